import { byId, h } from "./dom.js";

/** Fired on the document when a dialog covers the page. */
export const COVERED = "wordtwirl:covered";

/**
 * Opens a modal dialog, which leaves the page when it closes.
 * @param {string} title @param {import("./dom.js").Child[]} content
 */
export function openDialog(title, ...content) {
  const dialog = openDuringPlay(title, ...content);
  document.dispatchEvent(new Event(COVERED));
  return dialog;
}

/** The same, but it pauses no game. @param {string} title @param {import("./dom.js").Child[]} content */
export function openDuringPlay(title, ...content) {
  const dialog = h("dialog", { "aria-label": title }, h("h2", {}, title), content);
  dialog.addEventListener("close", () => {
    document.body.append(byId("notice"));
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
