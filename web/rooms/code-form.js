import { say } from "../core/messages.js";
import { go } from "../core/router.js";
import { h } from "../ui/dom.js";
import { labelled } from "../ui/forms.js";

/** Asks for a room's code. @param {string} [value] @param {string} [fault] Why that one failed. */
export function codeForm(value, fault) {
  const input = h("input", {
    type: "text",
    class: "code-input",
    value,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    "aria-invalid": fault && "true",
    "aria-describedby": fault && "fault",
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    // A whole link may have been pasted.
    const code = input.value.trim().split("/").filter(Boolean).at(-1);
    if (code) go(`/rooms/${encodeURIComponent(code)}`, { replace: Boolean(fault) });
  };
  return h(
    "form",
    { class: "sheet", onsubmit },
    h("h2", {}, say("rooms_join_heading")),
    h(
      "div",
      "row",
      labelled(say("rooms_code"), input),
      h("button", "button primary", say("rooms_find")),
    ),
    fault && h("p", { id: "fault", class: "note bad", role: "alert" }, fault),
  );
}
