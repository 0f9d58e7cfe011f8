import { fill, h } from "./dom.js";
import { sentence } from "./notice.js";

/**
 * The parts of a form that is sent once at a time, and keeps what was typed if it is refused.
 * @param {string} label @param {() => Promise<unknown>} act
 */
export function submitter(label, act) {
  const fault = h("p", { class: "note bad", role: "alert" });
  const button = h("button", "button primary", label);
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (button.hasAttribute("aria-disabled")) return;
    fill(fault);
    // A disabled button would drop the keyboard's focus.
    button.setAttribute("aria-disabled", "true");
    await act().catch((error) => fill(fault, sentence(error)));
    button.removeAttribute("aria-disabled");
  }
  return { button, fault, onsubmit };
}
