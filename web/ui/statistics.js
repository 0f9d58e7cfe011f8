/** @import { GameKind, Totals } from "../generated/api.js" */

import { say } from "../core/messages.js";
import { resetStats } from "../core/player.js";
import { h } from "./dom.js";
import { mmss } from "./format.js";
import { report } from "./notice.js";

/** @param {Totals} stats */
export function statsList(stats) {
  const rows = [
    [say("statistics_games"), stats.games],
    [say("statistics_won"), stats.won],
    [say("statistics_high_score"), stats.high_score ?? "–"],
    [say("statistics_average"), stats.games ? Math.round(stats.total_score / stats.games) : "–"],
    [say("statistics_found"), `${stats.words_found} / ${stats.words_possible}`],
    [say("statistics_bonus"), stats.bonus_words],
    [say("statistics_longest"), stats.longest_word?.toUpperCase() ?? "–"],
    [say("statistics_time"), mmss(Math.round(stats.played_ms / 1000))],
  ];
  return h(
    "dl",
    "statistics",
    rows.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
}

/** Asks twice, since a reset cannot be undone. @param {GameKind} game @param {string} label */
export function resetButton(game, label) {
  const question = say("statistics_press_again");
  const button = h("button", { type: "button", class: "button", "aria-live": "polite" }, label);
  button.addEventListener("click", () => {
    if (button.textContent !== question) {
      button.textContent = question;
      return;
    }
    resetStats(game).then(() => {
      button.textContent = say("statistics_were_reset");
    }, report);
  });
  button.addEventListener("blur", () => {
    button.textContent = label;
  });
  return button;
}
