/** @import { View } from "../core/types.js" */

import { backend } from "../backend/index.js";
import { fill, h } from "../ui/dom.js";
import { sentence } from "../ui/forms.js";

/** A word's meaning, filled in when it arrives. Only English has any. @param {string} word @param {View} view */
export function meaning(word, view) {
  if (view.language !== "en") return null;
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
