import { h, unseen } from "../ui/dom.js";
import { counted } from "../ui/forms.js";

/**
 * @typedef {{word: string, points: number, blanks: number[], common: boolean}} Solution
 * @typedef {{summary: string, details: import("../ui/dom.js").Child[]}} Results
 */

/** @param {{words: Solution[], total: number}} answer @returns {Results} */
export function wordResults({ words, total }) {
  if (total === 0) return { summary: "No words.", details: [] };
  const groups = [...new Set(words.map(({ word }) => word.length))].map((length) => {
    const items = words.filter(({ word }) => word.length === length).map(solution);
    return h(
      "div",
      "word-group",
      h("h2", "eyebrow", counted(length, "letter")),
      h("ul", "words", items),
    );
  });
  const key = h(
    "p",
    "footnote",
    h("b", {}, "Bold"),
    " is common · ",
    h("u", {}, "underlined"),
    " is a blank",
  );
  const cut = total > words.length ? `, of which the longest ${words.length} are shown` : "";
  return { summary: `${counted(total, "word")}${cut}.`, details: [key, ...groups] };
}

/** @param {Solution} solution */
function solution({ word, points, blanks, common }) {
  const letters = [...word].map((letter, index) =>
    blanks.includes(index) ? h("u", {}, letter) : letter,
  );
  const played = blanks.map((index) => `, blank as ${word[index].toUpperCase()}`).join("");
  return h(
    "li",
    common ? "word" : "word rare",
    letters,
    h("small", {}, ` ${points}`),
    unseen(` points${common ? "" : ", rare"}${played}`),
  );
}

/** @param {{phrases: string[], complete: boolean}} answer @returns {Results} */
export function phraseResults({ phrases, complete }) {
  const found = phrases.length > 0 ? counted(phrases.length, "phrase") : "No phrases";
  const items = phrases.map((phrase) => h("li", "word", phrase));
  return {
    summary: complete ? `${found}.` : `${found} so far. Narrow the search to see the rest.`,
    details: [items.length > 0 && h("ul", "words", items)],
  };
}
