import { say } from "../core/messages.js";
import { pastedCode } from "../core/pasted-code.js";
import { go } from "../core/router.js";
import { h } from "../ui/dom.js";
import { codeInput, labelled } from "../ui/forms.js";

/** Asks for a list's code. @param {string} [value] One that has failed. */
export function listCodeForm(value) {
  const input = codeInput(value);
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const code = pastedCode(input.value);
    if (code) go(`/lists/${encodeURIComponent(code)}`, { replace: Boolean(value) });
  };
  const open = h("button", "button", say("lists_open"));
  return h(
    "form",
    { class: "sheet", onsubmit },
    h("div", "row", labelled(say("lists_code"), input), open),
  );
}
