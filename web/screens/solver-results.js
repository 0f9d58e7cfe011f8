/** @import { Described, FoundPhrases, FoundWords } from "../generated/api.js" */

import { rich, say } from "../core/messages.js";
import { h, unseen, unseenWords } from "../ui/dom.js";
import { capital, counted } from "../ui/format.js";
import { loadStyles } from "../ui/styles.js";

loadStyles("ending");

/** @typedef {{summary: string, details: import("../ui/dom.js").Child[]}} Results */

/** @param {FoundWords} answer @param {string} language @returns {Results} */
export function wordResults({ words, total }, language) {
  if (total === 0) return { summary: say("solver_no_words"), details: [] };
  const groups = [...new Set(words.map(({ word }) => word.length))].map((length) => {
    const items = words
      .filter(({ word }) => word.length === length)
      .map((it) => solution(it, language));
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

/** @param {Described} solution @param {string} language */
function solution({ word, spelling, points, blanks, common }, language) {
  let place = 0;
  const letters = [...(spelling ?? word)].map((letter) => {
    const first = place;
    // ß and œ take two tiles.
    const isOneTile = letter.toLowerCase().normalize("NFD")[0] === word[place]?.normalize("NFD")[0];
    place += isOneTile ? 1 : 2;
    return blanks.some((index) => index >= first && index < place) ? h("u", {}, letter) : letter;
  });
  const figure = h("small", {}, ` ${points}`);
  const notes = blanks.map((index) =>
    say("solver_blank_as", { letter: capital(word[index], language) }),
  );
  if (!common) notes.unshift(say("solver_rare"));
  return h(
    "li",
    common ? "word" : "word rare",
    h("span", { lang: language }, letters),
    unseenWords(rich("page_points", { count: points, figure })),
    notes.length > 0 && unseen(`, ${notes.join(", ")}`),
  );
}

/** @param {FoundPhrases} answer @param {string} language @returns {Results} */
export function phraseResults({ phrases, complete }, language) {
  const items = phrases.map((phrase) => h("li", { class: "word", lang: language }, phrase));
  return {
    summary: say(
      complete ? "solver_phrases_found" : "solver_phrases_so_far",
      counted(phrases.length),
    ),
    details: [items.length > 0 && h("ul", "words", items)],
  };
}
