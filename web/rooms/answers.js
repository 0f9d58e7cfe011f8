/** @import { View } from "../core/types.js" */

import { GAMES } from "../core/catalogue.js";
import { rich, say } from "../core/messages.js";
import { answer, wordGroup } from "../play/ending.js";
import { answersByLength } from "../play/finds.js";
import { roundsSummary } from "../play/rounds-ending.js";
import { wordButton } from "../play/word-button.js";
import { h, unseenWords } from "../ui/dom.js";
import { loadStyles } from "../ui/styles.js";

loadStyles("ending");

/** A player's own words after a race. Each opens its meaning. @param {View} view */
export function ownAnswers(view) {
  const groups = !GAMES[view.game].one_rack
    ? roundsSummary(view).details
    : view.taken.length > 0
      ? byClaim(view)
      : answersByLength(view);
  const hasMeanings = view.has_meanings || Object.keys(view.meanings).length > 0;
  const hint = hasMeanings && h("p", "note quiet", say("rooms_choose_word"));
  return [h("h2", {}, say("rooms_answers")), hint, ...groups];
}

/** @param {View} view */
function byClaim(view) {
  const claimed = new Set([...view.found, ...view.taken].map(({ word }) => word));
  const own = view.found.map(({ word }) => answer(word, view, { found: true }));
  const rivals = view.taken.map(({ word, by }) => {
    const after = unseenWords(rich("play_claimed_by", { name: h("small", {}, by) }));
    return h("li", "word taken", wordButton(word, view, { after }));
  });
  const left = (view.answers ?? [])
    .filter((word) => !claimed.has(word))
    .map((word) => answer(word, view, { found: false }));
  return [
    wordGroup(say("rooms_yours"), own),
    wordGroup(say("rooms_rivals"), rivals),
    wordGroup(say("rooms_unclaimed"), left),
  ];
}
