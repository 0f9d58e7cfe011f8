/** @import { GameKind, Totals } from "../generated/api.js" */

import { titleOf } from "../core/catalogue.js";
import { say } from "../core/messages.js";
import { resetStats, wordsLanguage } from "../core/player.js";
import { confirmFirst } from "./dialog.js";
import { h } from "./dom.js";
import { capital, mmss } from "./format.js";
import { report, showNotice } from "./notice.js";

/** @param {Totals} stats */
export function statsList(stats, language = wordsLanguage()) {
  return figures([
    [say("statistics_games"), stats.games],
    [say("statistics_won"), stats.won],
    [say("statistics_high_score"), stats.high_score ?? "–"],
    [say("statistics_average"), stats.games ? Math.round(stats.total_score / stats.games) : "–"],
    [say("statistics_found"), `${stats.words_found} / ${stats.words_possible}`],
    [say("statistics_bonus"), stats.bonus_words],
    [say("statistics_longest"), inCapitals(stats.longest_word, language)],
    [say("statistics_time"), duration(stats.played_ms)],
  ]);
}

/** What can be added up over different games. @param {Totals[]} all */
export function overallList(all) {
  /** @param {"games" | "words_found" | "bonus_words" | "played_ms"} field */
  const sum = (field) => all.reduce((total, stats) => total + stats[field], 0);
  const [longest] = all.flatMap((it) => it.longest_word ?? []).sort((a, b) => b.length - a.length);
  return figures([
    [say("statistics_games"), sum("games")],
    [say("statistics_found"), sum("words_found")],
    [say("statistics_bonus"), sum("bonus_words")],
    [say("statistics_time"), duration(sum("played_ms"))],
    [say("statistics_longest"), inCapitals(longest)],
  ]);
}

/** @param {string | null | undefined} word */
function inCapitals(word, lang = wordsLanguage()) {
  return word
    ? h("span", { lang }, [...word].map((letter) => capital(letter, lang)).join(""))
    : "–";
}

/** @param {number} ms */
function duration(ms) {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 60) return mmss(Math.round(ms / 1000));
  return say("statistics_hours", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** @param {[name: string, value: string | number | Node][]} rows */
function figures(rows) {
  return h(
    "dl",
    "statistics",
    rows.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
}

/** @param {GameKind} game @param {string} label */
export function resetButton(game, label) {
  const reset = () => resetStats(game).then(() => showNotice(say("statistics_were_reset")), report);
  const question = say("statistics_reset_question", { game: titleOf(game) });
  const warning = say("statistics_reset_warning");
  const onclick = () => confirmFirst(question, say("statistics_reset"), reset, { warning });
  return h("button", { type: "button", class: "button", onclick }, label);
}
