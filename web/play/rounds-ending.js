// What the games of rounds put on their end screens.

/** @import { View } from "../core/types.js" */
/** @import { Summary } from "./ending.js" */

import { say } from "../core/messages.js";
import { h } from "../ui/dom.js";
import { signed } from "../ui/format.js";
import { answer, wordGroup } from "./ending.js";

/** The view as one round had it: "its" and "it's" are two entries of one word. @param {View["history"][number]} round @param {View} view */
export const viewOfRound = ({ word, spelling, meaning }, view) =>
  spelling
    ? { ...view, spellings: { [word]: spelling }, meanings: { [word]: meaning ?? "" } }
    : view;

/** Each round's word, beside its clue if a list gave one. @param {View} view @param {boolean} withPoints */
export function roundsPlayed(view, withPoints) {
  const hasClues = view.history.some((round) => round.meaning);
  const words = view.history.map((round) => {
    const { word, anagram, meaning, right: found, points } = round;
    const marks = { found, note: found && withPoints ? signed(points) : undefined };
    // A clue belongs to the entry, not to another word of its letters.
    const item =
      anagram && !meaning
        ? answer(anagram, view, marks)
        : answer(word, viewOfRound(round, view), marks);
    if (!hasClues) return item;
    const chip = h("div", item.className, [...item.childNodes]);
    return h("li", "clued-word", chip, h("p", { dir: "auto" }, meaning));
  });
  return wordGroup(say("play_your_words"), words);
}

/** The ending of a game of rounds. @param {View} view @returns {Summary} */
export function roundsSummary(view) {
  const { history } = view;
  const right = history.filter((round) => round.right).length;
  const line = say("play_solved", { right, count: history.length });
  const isPerfect = right > 0 && right === history.length;
  let title = right > 0 ? say("play_well_played") : say("play_game_over");
  if (isPerfect) title = say("play_perfect");
  else if (view.result === "timeout") title = say("play_time_up");
  return { title, line, isPerfect, details: [roundsPlayed(view, true)] };
}
