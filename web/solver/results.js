/** @import { Described, FoundMatches, FoundWords } from "../generated/api.js" */

import { rich, say } from "../core/messages.js";
import { h, unseen, unseenWords } from "../ui/dom.js";
import { capital, counted } from "../ui/format.js";
import { withHooks } from "../ui/hooks.js";

/** @typedef {{summary: string, details: import("../ui/dom.js").Child[]}} Results */

/** @param {FoundWords} answer @param {{language: string, hooks: boolean}} query @returns {Results} */
export function wordResults({ words, total }, { language, hooks }) {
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
  return { summary, details: [key, hooks && h("p", "footnote", say("hooks_key")), ...groups] };
}

/** @param {Described} solution @param {string} language */
function solution({ word, spelling, points, blanks, common, front, back }, language) {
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
    withHooks(h("span", { lang: language }, letters), { front, back }, language),
    unseenWords(rich("page_points", { count: points, figure })),
    notes.length > 0 && unseen(`, ${notes.join(", ")}`),
  );
}

/** @param {FoundMatches} answer @param {string} language @returns {Results} */
export function matchResults({ matches, total, complete }, language) {
  const items = matches.map(({ text, common }) =>
    h(
      "li",
      common ? "word" : "word rare",
      h("span", { lang: language }, text),
      !common && unseen(`, ${say("solver_rare")}`),
    ),
  );
  const found =
    total > matches.length
      ? say("solver_matches_cut", { figure: counted(total).figure, shown: matches.length })
      : say("solver_matches", counted(total));
  const summary = complete ? found : `${found} ${say("solver_matches_late")}`;
  return { summary, details: [items.length > 0 && h("ul", "words", items)] };
}
