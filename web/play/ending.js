/** @import { View } from "../core/types.js" */
/** @import { Child } from "../ui/dom.js" */

import { rich, say, withMessages } from "../core/messages.js";
import { inSite } from "../core/site.js";
import { announce, fill, h, unseenWords } from "../ui/dom.js";
import { signed, spelling } from "../ui/format.js";
import { animate, pop } from "../ui/motion.js";
import { report } from "../ui/notice.js";
import { wordButton } from "./word-button.js";

/**
 * @typedef {object} Summary
 * @property {string} title
 * @property {string} line
 * @property {Child[]} details
 * @property {string} [again] The button's label.
 * @property {boolean} [scoreless]
 */

/** Long enough that keys meant for the last word do not start the next game. */
const SETTLE_MS = 700;

/** The end screen's frame: title, final score, and the way to the next game. */
export class Ending {
  element = h("section", { class: "ending", "aria-label": say("play_result"), hidden: true });
  settled = false;
  /** The high score while this game was still open. @type {number | null} */
  #toBeat = null;
  #timer = 0;
  #again = h("button", { type: "button", class: "button primary" });

  /** @param {() => void} playAgain @param {AbortSignal} signal */
  constructor(playAgain, signal) {
    this.#again.addEventListener("click", playAgain);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** @param {View} view */
  hide(view) {
    clearTimeout(this.#timer);
    this.element.hidden = true;
    this.settled = false;
    this.#toBeat = view.high_score;
  }

  /** @param {View} view @param {Summary} summary @param {() => void} onSettled */
  show(view, { title, line, details, again = say("play_again"), scoreless }, onSettled) {
    const best = !scoreless && this.#toBeat !== null && view.score > Math.max(this.#toBeat, 0);
    const count = view.score;
    const score = h("p", "final", rich("page_points", { count, figure: h("strong", {}, count) }));
    const verdict = challengeVerdict(view);
    this.#again.textContent = again;
    fill(
      this.element,
      view.result === "won" && trophy(view),
      h("h2", {}, title),
      !scoreless && score,
      verdict && h("p", "beaten", verdict),
      h("p", "quiet", best && h("strong", "good", say("play_high_score"), " "), line),
      h(
        "div",
        "actions",
        this.#again,
        h("a", { class: "button", href: inSite("/") }, say("play_all_games")),
      ),
      view.code && challengeButton(view.code),
      details,
    );
    this.element.hidden = false;
    pop(score);
    const spoken = { title, line: verdict ?? line };
    announce(scoreless ? say("play_ended", spoken) : say("play_ended_with", { ...spoken, count }));
    this.#timer = setTimeout(() => {
      this.settled = true;
      if (!document.querySelector("dialog[open]")) this.#again.focus({ preventScroll: true });
      onSettled();
    }, SETTLE_MS);
  }
}

/** @param {View} view */
function challengeVerdict({ score, score_to_beat: target }) {
  if (target === null) return null;
  if (score === target) return say("play_challenge_tied", { count: target });
  return say(score > target ? "play_challenge_won" : "play_challenge_lost", { count: target });
}

/** @param {string} code */
function challengeButton(code) {
  const onclick = () =>
    withMessages(import("./invite.js"), "share").then((it) => it.invite(code), report);
  return h("button", { type: "button", class: "button invite", onclick }, say("play_invite"));
}

/** The dealt word takes a bow. @param {View} view */
function trophy(view) {
  const tiles = [...spelling(view.original ?? "", view)].map((letter, index) => {
    const tile = h("span", "tile", letter);
    const frames = { translate: ["0 0", "0 -40%", "0 0"], rotate: ["0turn", "1turn"] };
    animate(tile, frames, 900, index * 60);
    return tile;
  });
  return h("div", { class: "trophy", lang: view.language, "aria-hidden": "true" }, tiles);
}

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

/** The ending of a game of rounds. @param {string} title @param {View} view @returns {Summary} */
export function roundsSummary(title, view) {
  const { history } = view;
  const right = history.filter((round) => round.right).length;
  const words = history.map(({ word, right: found, points }) =>
    answer(word, view, { found, note: found ? signed(points) : undefined }),
  );
  const line = say("play_solved", { right, count: history.length });
  return { title, line, details: [wordGroup(say("play_your_words"), words)] };
}
