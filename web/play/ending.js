// What the games put on their end screens.

/** @import { View } from "../core/types.js" */
/** @import { Child } from "../ui/dom.js" */

import { rich, say } from "../core/messages.js";
import { h, unseenWords } from "../ui/dom.js";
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
export function rackTitle({ result, found }) {
  if (result === "won") return say("play_found_all");
  return found.length > 0 ? say("play_well_played") : say("play_game_over");
}
