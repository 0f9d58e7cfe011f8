/** @import { WordSource } from "../core/types.js" */
/** @import { Definition } from "../generated/api.js" */
/** @import { Child } from "../ui/dom.js" */

import { backend } from "../backend/index.js";
import { rich } from "../core/messages.js";
import { fill, h } from "../ui/dom.js";
import { lookUp, spelling } from "../ui/format.js";
import { sentence } from "../ui/notice.js";

/** @param {string} word @param {WordSource} view */
export const isOneWord = (word, view) => !/[^\p{L}\p{M}]/u.test(spelling(word, view));

/**
 * The clue that the player's list has for a word, or else what the dictionary has, filled in when
 * it arrives.
 * @param {string} word @param {WordSource} view @param {Child[]} [otherwise] Shown if there is neither.
 */
export function meaning(word, view, otherwise = []) {
  const clue = lookUp(view.meanings, word);
  if (clue) return h("div", "meaning", h("p", { dir: "auto" }, clue));
  if (!view.has_dictionary || !isOneWord(word, view)) {
    return otherwise.length > 0 ? h("div", "meaning", otherwise) : null;
  }
  const element = h("div", { class: "meaning", "aria-live": "polite" });
  backend.define(word, view.language).then(
    (definition) => {
      const known = describe(definition, view).filter(Boolean);
      fill(element, known.length > 0 ? known : otherwise);
    },
    (error) => fill(element, view.has_meanings ? h("p", "bad", sentence(error)) : otherwise),
  );
  return element;
}

/** @param {Definition} definition @param {WordSource} view */
function describe({ word, accepted, picture, spellings, senses, form, lines }, view) {
  const isExplained = senses.length > 0 || Boolean(form);
  // Where most words have a meaning, it is worth saying that this one has none.
  const hasLines = isExplained || (accepted && view.has_meanings && !picture);
  const others = hasLines ? [] : spellings.filter((it) => it !== spelling(word, view));
  const words = h("b", { lang: view.language }, others.join(", "));
  return [
    picture && h("p", "picture", picture),
    ...(hasLines ? lines.map(meaningLine) : []),
    others.length > 0 && h("p", {}, rich("page_same_tiles", { words })),
  ];
}

/** Sets the part of speech apart. @param {string} text */
export function meaningLine(text) {
  const [, part, gloss] = text.match(/^(\p{L}+)\s?: (.*)/u) ?? [];
  return h("p", {}, part ? [h("i", "quiet", part), " ", gloss] : text);
}
