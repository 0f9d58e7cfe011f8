/** @import { View } from "../core/types.js" */
/** @import { Summary } from "./ending.js" */

import { rich, say, withMessages } from "../core/messages.js";
import { inSite } from "../core/site.js";
import { openOnceLoaded } from "../ui/dialog.js";
import { announce, fill, h } from "../ui/dom.js";
import { face, suitScript, writtenTiles } from "../ui/format.js";
import { animate, pop } from "../ui/motion.js";
import { starRow } from "../ui/stars.js";
import { loadStyles } from "../ui/styles.js";
import { confetti } from "./confetti.js";

loadStyles("ending", "stars");

/** The end screen's frame: title, final score, and the way to the next game. */
export class EndScreen {
  element = h("section", { class: "ending", "aria-label": say("play_result"), hidden: true });
  /** The high score while this game was still open. @type {number | null} */
  #toBeat = null;

  #again = h("button", { type: "button", class: "button primary" });

  /** @param {() => void} playAgain  */
  constructor(playAgain) {
    this.#again.addEventListener("click", playAgain);
  }

  /** @param {View} view */
  hide(view) {
    this.element.hidden = true;

    this.#toBeat = view.high_score;
  }

  /** @param {View} view @param {Summary} summary */
  show(view, summary) {
    const { title, line, details, again = say("play_again"), scoreless, stars } = summary;
    const { label, path } = summary.leave ?? { label: say("play_all_games"), path: "/" };
    // Not the score itself, which may hold words that count for no high score.
    const best = !scoreless && this.#toBeat !== null && (view.high_score ?? 0) > this.#toBeat;
    const count = view.score;
    const score = h("p", "final", rich("page_points", { count, figure: h("strong", {}, count) }));
    const verdict = challengeVerdict(view);
    this.#again.textContent = again;
    const card = h(
      "div",
      "result",
      stars ? risingStars(stars) : null,
      view.result === "won" && trophy(view),
      h("h2", {}, title),
      !scoreless && score,
      verdict && h("p", "beaten", verdict),
      h("p", "quiet", best && h("strong", "good", say("play_high_score"), " "), line),
      summary.reward,
      h("div", "actions", this.#again, h("a", { class: "button", href: inSite(path) }, label)),
      view.code && challengeButton(view.code),
    );
    const hasBeaten = view.score > (view.score_to_beat ?? Infinity);
    if (view.result === "won" || summary.isPerfect || best || hasBeaten) {
      confetti(card, summary.isMilestone ? 90 : 36);
    }
    fill(this.element, card, h("div", "ending-details", details));
    this.element.hidden = false;
    pop(score);
    const earned = stars ? say("play_with_stars", { count: stars, line }) : line;
    const spoken = { title, line: verdict ?? earned };
    announce(scoreless ? say("play_ended", spoken) : say("play_ended_with", { ...spoken, count }));
  }

  /** Lets Enter play again. */
  offerAgain() {
    if (!document.querySelector("dialog[open]")) this.#again.focus({ preventScroll: true });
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
    openOnceLoaded(withMessages(import("./invite.js"), "share"), (it) => it.invite(code));
  return h("button", { type: "button", class: "button invite", onclick }, say("play_invite"));
}

/** They land one after another. @param {number} count */
function risingStars(count) {
  const row = starRow(count);
  row.querySelectorAll(".lit").forEach((star, index) => {
    const frames = { scale: [0, 1.35, 1], rotate: ["-90deg", "10deg", "0deg"] };
    animate(star, frames, 700, 150 + index * 220);
  });
  return row;
}

/** The dealt word takes a bow. @param {View} view */
function trophy(view) {
  const tiles = writtenTiles(view.original ?? "", view).map((letter, index) => {
    const tile = h("span", "tile", face(letter));
    const frames = { translate: ["0 0", "0 -40%", "0 0"], rotate: ["0turn", "1turn"] };
    animate(tile, frames, 900, index * 60);
    return tile;
  });
  const row = h("div", { class: "trophy", lang: view.language, "aria-hidden": "true" }, tiles);
  row.style.setProperty("--letters", String(tiles.length));
  return suitScript(row, view.tiles);
}
