// Who had trouble with which word. Races and homework both report with it.

/** @import { Attempt, AttemptMark } from "../generated/api.js" */
/** @typedef {{name: string, attempts: Attempt[], non_words: string[]}} Player */

import { rich, say } from "../core/messages.js";
import { h } from "./dom.js";
import { loadStyles } from "./styles.js";

loadStyles("report");

/** The marks that count against a word. @type {AttemptMark[]} */
const TROUBLE = ["missed", "given_up", "stuck"];
/** @type {AttemptMark[]} */
const SHOWN = [...TROUBLE, "not_reached"];

/** @param {(string | Node)[][]} items */
export const withCommas = (items) => items.flatMap((item) => [", ", ...item]).slice(1);

/** @param {string[]} all @param {string} language */
const listed = (all, language) =>
  h("span", { lang: language }, withCommas(all.map((word) => [h("bdi", "typed", word)])));

/**
 * A row for each word, which names who has each of these marks, and what they typed.
 * @param {string} heading Of the words' column.
 * @param {{word: string, count: string, attempts: (Attempt & {name: string})[]}[]} words
 * @param {AttemptMark[]} marks @param {string} language
 */
export function troubleTable(heading, words, marks, language) {
  /** @param {Attempt & {name: string}} attempt */
  function person({ name, mark, typed, ms }) {
    const who = h("bdi", {}, name);
    if (typed.length > 0) return rich("report_who_typed", { who, typed: listed(typed, language) });
    if (mark !== "stuck" || ms === null) return [who];
    return rich("report_who_stuck", { who, seconds: Math.ceil(ms / 1000) });
  }

  /** @param {AttemptMark} mark @param {(Attempt & {name: string})[]} attempts */
  function group(mark, attempts) {
    const people = attempts.filter((it) => it.mark === mark).map(person);
    const isEveryone = people.length === attempts.length && people.every((it) => it.length === 1);
    const names = h("span", {}, isEveryone ? say("report_everyone") : withCommas(people));
    return people.length > 0 && h("p", {}, h("b", {}, say("report_mark", { mark })), " ", names);
  }

  const rows = words.map(({ word, count, attempts }) => {
    const groups = marks.map((mark) => group(mark, attempts));
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("span", { lang: language }, word), h("small", {}, count)),
      h("td", {}, groups),
    );
  });
  const heads = [heading, say("report_who")].map((head) =>
    h("th", { scope: "col", class: "eyebrow" }, head),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
}

/** A race's report. The hardest words come first. @param {{words: string[], players: Player[], language: string}} report */
export function reportTable({ words, players, language }) {
  const tallies = words.map((word, index) => {
    const attempts = players.map(({ name, attempts }) => ({ name, ...attempts[index] }));
    const asked = attempts.filter(({ mark }) => mark !== "not_reached").length;
    const missed = attempts.filter(({ mark }) => TROUBLE.includes(mark)).length;
    return { word, attempts, asked, missed, count: say("report_count", { missed, asked }) };
  });
  const rows = tallies
    .filter(({ asked, missed }) => missed > 0 || (asked > 0 && asked < players.length))
    .sort((a, b) => b.missed - a.missed);
  const undealt = tallies.filter(({ asked }) => asked === 0).map(({ word }) => word);
  const nonWords = players
    .filter(({ non_words }) => non_words.length > 0)
    .map(({ name, non_words }) =>
      rich("report_who_typed", { who: h("bdi", {}, name), typed: listed(non_words, language) }),
    );
  const summary =
    rows.length > 0
      ? troubleTable(say("report_not_found"), rows, SHOWN, language)
      : undealt.length < words.length && h("p", "quiet", say("report_no_trouble"));
  return h(
    "div",
    { class: "missed-words", role: "group", tabindex: 0, "aria-label": say("report_table") },
    summary,
    words.length === 0 && h("p", "quiet", say("report_no_players")),
    undealt.length > 0 &&
      h("p", {}, h("b", {}, say("report_undealt")), " ", listed(undealt, language)),
    nonWords.length > 0 &&
      h("p", {}, h("b", {}, say("report_not_words")), " ", withCommas(nonWords)),
  );
}
