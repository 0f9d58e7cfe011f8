// What the games put on their end screens.

/** @import { View } from "../core/types.js" */
/** @import { Child } from "../ui/dom.js" */

import { rich, say } from "../core/messages.js";
import { h, unseenWords } from "../ui/dom.js";
import { signed } from "../ui/format.js";
import { wordButton } from "./word-button.js";

/**
 * @typedef {object} Summary
 * @property {string} title
 * @property {string} line
 * @property {Child[]} details
 * @property {string} [again] The button's label.
 * @property {boolean} [scoreless]
 * @property {number | null} [stars]
 * @property {boolean} [isPerfect] It is celebrated like a win.
 * @property {boolean} [isMilestone] It is celebrated more.
 * @property {Child} [reward] Shown above the buttons.
 * @property {{label: string, path: string}} [leave] The way out, if not to the home page.
 */

/** A titled list of words; nothing if there are none. @param {string} title @param {HTMLElement[]} words */
export function wordGroup(title, words) {
  if (words.length === 0) return null;
  return h("div", "word-group", h("h3", "eyebrow", title), h("ul", "words", words));
}

/**
 * One answer. Styles give the found ones a tick, so that colour is not the only sign.
 * @param {string} word @param {View} view
 * @param {{found: boolean, original?: boolean, note?: string}} marks
 */
export function answer(word, view, { found, original = false, note }) {
  const after = [original && "**", note && h("small", {}, note)];
  const button = wordButton(word, view, { after });
  return h(
    "li",
    `word ${found ? "found" : "missed"}${original ? " original" : ""}`,
    unseenWords(rich(original ? "play_original_answer" : "play_answer", { word: button, found })),
  );
}

/** The title of a game of one rack. @param {View} view */
export function rackTitle({ result, rank }) {
  if (result === "won") return say("play_found_all");
  return rank ? say("play_well_played") : say("play_game_over");
}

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
