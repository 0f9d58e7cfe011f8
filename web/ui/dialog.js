import { say } from "../core/messages.js";
import { h } from "./dom.js";
import { raiseNotice, report } from "./notice.js";

/** Fired on the document when a dialog covers the page, which is its `detail`. */
export const COVERED = "wordtwirl:covered";

/** Counts the screens that have been left. */
let screens = 0;

/**
 * Opens a modal dialog, which leaves the page when it closes.
 * @param {string} title @param {import("./dom.js").Child[]} content
 */
export function openDialog(title, ...content) {
  const dialog = openDuringPlay(title, ...content);
  document.dispatchEvent(new CustomEvent(COVERED, { detail: dialog }));
  return dialog;
}

/** The same, but it pauses no game. @param {string} title @param {import("./dom.js").Child[]} content */
export function openDuringPlay(title, ...content) {
  const dialog = h("dialog", { "aria-label": title }, h("h2", {}, title), content);
  dialog.addEventListener("close", () => {
    raiseNotice();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  raiseNotice();
  return dialog;
}

/** @param {HTMLDialogElement} dialog @param {string} title */
export function retitle(dialog, title) {
  dialog.setAttribute("aria-label", title);
  dialog.querySelector("h2")?.replaceChildren(title);
}

/**
 * Opens a dialog that has to be fetched, unless its screen has gone by then.
 * @template Loaded @param {Promise<Loaded>} loading @param {(loaded: Loaded) => unknown} open
 */
export function openOnceLoaded(loading, open) {
  const askedOn = screens;
  loading.then((loaded) => askedOn === screens && open(loaded)).catch(report);
}

/** A screen is being left. */
export function closeDialogs() {
  screens++;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Asks before something that cannot be undone. The way out has the focus.
 * @param {string} question @param {string} label @param {() => unknown} act
 * @param {{warning?: string, refusal?: string}} [words]
 */
export function confirmFirst(question, label, act, { warning, refusal = say("page_cancel") } = {}) {
  const close = () => dialog.close();
  const agree = () => {
    close();
    act();
  };
  const dialog = openDuringPlay(
    question,
    warning && h("p", "quiet", warning),
    h(
      "div",
      "replies",
      h("button", { type: "button", class: "button", onclick: close }, refusal),
      h("button", { type: "button", class: "button primary", onclick: agree }, label),
    ),
  );
  return dialog;
}
