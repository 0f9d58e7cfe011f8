import { h } from "./dom.js";

/** A button that asks for a file. @param {string} label @param {(file: File) => void} use */
export function fileButton(label, use) {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // Emptied, so that the same file can be chosen again.
    input.value = "";
    if (file) use(file);
  });
  return [plainButton(label, () => input.click()), input];
}

/** One that sends no form. @param {string} label @param {() => unknown} onclick */
export const plainButton = (label, onclick, looks = "button") =>
  h("button", { type: "button", class: looks, onclick }, label);

/** A box for a room's or a list's code. @param {string} [value] */
export const codeInput = (value) =>
  h("input", {
    type: "text",
    class: "code-input",
    value,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
  });

/** @param {string} label @param {HTMLElement} control */
export const labelled = (label, control) => h("label", "stacked", h("span", {}, label), control);

/** @param {string} label @param {HTMLInputElement} box */
export const ticked = (label, box) => h("label", "tick", box, h("span", {}, label));
