import { say } from "../core/messages.js";
import { pastedCode } from "../core/pasted-code.js";
import { go } from "../core/router.js";
import { h } from "../ui/dom.js";
import { codeInput, labelled } from "../ui/forms.js";

/** Asks for a room's code. @param {string} [value] @param {string} [fault] Why that one failed. */
export function codeForm(value, fault) {
  const input = codeInput(value);
  if (fault) {
    input.setAttribute("aria-invalid", "true");
    input.setAttribute("aria-describedby", "fault");
  }
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const code = pastedCode(input.value);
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
