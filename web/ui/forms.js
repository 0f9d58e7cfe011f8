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
  const onclick = () => input.click();
  return [h("button", { type: "button", class: "button", onclick }, label), input];
}

/** @param {string} label @param {HTMLElement} control */
export const labelled = (label, control) => h("label", "stacked", h("span", {}, label), control);

/** @param {string} label @param {HTMLInputElement} box */
export const ticked = (label, box) => h("label", "tick", box, h("span", {}, label));

/** @param {unknown} error */
export const sentence = (error) => (error instanceof Error ? error.message : String(error));
