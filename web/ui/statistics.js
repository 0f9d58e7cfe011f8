/** @import { GameName, Stats } from "../core/types.js" */
import { resetStats } from "../core/player.js";
import { h } from "./dom.js";
import { mmss } from "./format.js";
import { report } from "./notice.js";

/** @param {Stats} stats */
export function statsList(stats) {
  const rows = {
    Games: stats.games,
    Won: stats.won,
    "High score": stats.high_score ?? "–",
    "Average score": stats.games ? Math.round(stats.total_score / stats.games) : "–",
    "Words found": `${stats.words_found} / ${stats.words_possible}`,
    "Bonus words": stats.bonus_words,
    "Longest word": stats.longest_word?.toUpperCase() ?? "–",
    "Time played": mmss(Math.round(stats.played_ms / 1000)),
  };
  const row = (/** @type {[string, string | number]} */ [name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value));
  return h("dl", "statistics", Object.entries(rows).map(row));
}

/** Asks twice, since a reset cannot be undone. @param {GameName} game @param {string} label */
export function resetButton(game, label) {
  const question = "Press again to reset";
  const button = h("button", { type: "button", class: "button", "aria-live": "polite" }, label);
  button.addEventListener("click", () => {
    if (button.textContent !== question) {
      button.textContent = question;
      return;
    }
    resetStats(game).then(() => {
      button.textContent = "Statistics were reset";
    }, report);
  });
  button.addEventListener("blur", () => {
    button.textContent = label;
  });
  return button;
}
