/** @import { Described, FoundPhrases, FoundWords } from "../generated/api.js" */

import { rich, say } from "../core/messages.js";
import { h, unseen, unseenWords } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { loadStyles } from "../ui/styles.js";

loadStyles("ending");

/** @typedef {{summary: string, details: import("../ui/dom.js").Child[]}} Results */

/** @param {FoundWords} answer @returns {Results} */
export function wordResults({ words, total }) {
  if (total === 0) return { summary: say("solver_no_words"), details: [] };
  const groups = [...new Set(words.map(({ word }) => word.length))].map((length) => {
    const items = words.filter(({ word }) => word.length === length).map(solution);
    return h(
      "div",
      "word-group",
      h("h2", "eyebrow", say("page_letters", counted(length))),
      h("ul", "words", items),
    );
  });
  const bold = h("b", {}, say("solver_bold"));
  const underlined = h("u", {}, say("solver_underlined"));
  const key = h("p", "footnote", rich("solver_marks", { bold, underlined }));
  const summary =
    total > words.length
      ? say("solver_words_cut", { ...counted(total), shown: words.length })
      : say("solver_words_found", counted(total));
  return { summary, details: [key, ...groups] };
}

/** @param {Described} solution */
function solution({ word, points, blanks, common }) {
  const letters = [...word].map((letter, index) =>
    blanks.includes(index) ? h("u", {}, letter) : letter,
  );
  const figure = h("small", {}, ` ${points}`);
  const notes = blanks.map((index) =>
    say("solver_blank_as", { letter: word[index].toUpperCase() }),
  );
  if (!common) notes.unshift(say("solver_rare"));
  return h(
    "li",
    common ? "word" : "word rare",
    letters,
    unseenWords(rich("page_points", { count: points, figure })),
    notes.length > 0 && unseen(`, ${notes.join(", ")}`),
  );
}

/** @param {FoundPhrases} answer @returns {Results} */
export function phraseResults({ phrases, complete }) {
  const items = phrases.map((phrase) => h("li", "word", phrase));
  return {
    summary: say(
      complete ? "solver_phrases_found" : "solver_phrases_so_far",
      counted(phrases.length),
    ),
    details: [items.length > 0 && h("ul", "words", items)],
  };
}
