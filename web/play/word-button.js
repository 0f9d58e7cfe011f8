/** @import { WordSource } from "../core/types.js" */

import { withMessages } from "../core/messages.js";
import { openOnceLoaded } from "../ui/dialog.js";
import { h, keepFocus } from "../ui/dom.js";
import { spelling } from "../ui/format.js";

/** @param {string} word @param {WordSource} view */
export const showCard = (word, view) =>
  openOnceLoaded(withMessages(import("./word-card.js"), "word-card"), (it) =>
    it.openCard(word, view),
  );

/**
 * A word in its real spelling, which opens its card.
 * @param {string} word As the view has it. @param {WordSource} view
 * @param {{after?: import("../ui/dom.js").Child[], crowded?: boolean}} [looks]
 *   On a touch screen a crowded word takes a tap, but its full-size button is in the hints.
 */
export function wordButton(word, view, { after = [], crowded = false } = {}) {
  const text = h("span", { lang: view.language, dir: "auto" }, spelling(word, view));
  const looks = { class: "word-button", onclick: () => showCard(word, view) };
  if (crowded && matchMedia("(pointer: coarse)").matches) return h("span", looks, text);
  const role = { type: "button", "aria-haspopup": "dialog", onmousedown: keepFocus };
  return h("button", { ...looks, ...role }, text, after);
}
