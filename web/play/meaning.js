/** @import { WordSource } from "../core/types.js" */

import { backend } from "../backend/index.js";
import { fill, h } from "../ui/dom.js";
import { lookUp, spelling } from "../ui/format.js";
import { sentence } from "../ui/notice.js";

/** Whether the dictionary could have it: no phrase, and no other script. @param {string} word @param {WordSource} view */
const isEnglish = (word, view) =>
  view.language === "en" && !/\P{sc=Latin}/u.test(spelling(word, view));

/**
 * The clue that the player's list has for a word, or else its meaning, filled in when it arrives.
 * Only English has those.
 * @param {string} word @param {WordSource} view
 */
export function meaning(word, view) {
  const clue = lookUp(view.meanings, word);
  if (clue) return h("div", "meaning", h("p", { dir: "auto" }, clue));
  if (!isEnglish(word, view)) return null;
  const element = h("div", { class: "meaning", "aria-live": "polite" });
  backend.define(word).then(
    ({ lines }) => fill(element, lines.map(line)),
    (error) => fill(element, h("p", "bad", sentence(error))),
  );
  return element;
}

/** Sets the part of speech apart. @param {string} text */
function line(text) {
  const [, part, gloss] = text.match(/^(\w+): (.*)/) ?? [];
  return h("p", {}, part ? [h("i", "quiet", part), " ", gloss] : text);
}
