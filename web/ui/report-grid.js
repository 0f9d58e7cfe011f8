// Each player's mark for each word, with what they typed.

/** @import { Attempt, AttemptMark } from "../generated/api.js" */
/** @typedef {{heading: HTMLElement, attempts: Attempt[]}} GridRow */

import { rich, say } from "../core/messages.js";
import { h, icon } from "./dom.js";
import { withCommas } from "./report-table.js";
import { loadStyles } from "./styles.js";

loadStyles("report-grid");

/** As many as fit across a sheet of paper. More words make another table. */
const MOST_COLUMNS = 24;
/** On a laptop, headings of this many letters in all need not stand on end. */
const LEVEL_LETTERS = 96;

const CROSS = "M6 6l12 12M18 6L6 18";
/** Each mark has a shape of its own, for a grey printout and for those who see no colour. @type {Partial<Record<AttemptMark, string>>} */
const SHAPES = {
  found: "M5 13l4.5 4.5L19 7",
  helped: "M12 5.5a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13",
  not_reached: "M10 12h4",
};

/** @param {AttemptMark} mark */
export function markSign(mark) {
  const sign = icon(SHAPES[mark] ?? CROSS);
  sign.classList.add("mark-sign", mark);
  sign.removeAttribute("aria-hidden");
  sign.setAttribute("role", "img");
  sign.setAttribute("aria-label", say("report_sign", { mark }));
  return sign;
}

/** What each sign means. @param {AttemptMark[]} marks */
export function markKey(marks) {
  const items = marks.map((mark) => h("li", {}, markSign(mark), say("report_sign", { mark })));
  // A screen reader says each sign's meaning in its place.
  return h("ul", { class: "mark-key", "aria-hidden": "true" }, items);
}

/** @param {Attempt} attempt */
const hasDetails = ({ mark, typed, heard }) => mark === "missed" || typed.length > 0 || heard;

/** A word, with what was typed for it and any help. @param {string} word @param {Attempt} attempt @param {string} lang */
export function wordDetails(word, { mark, typed, heard, corrected }, lang) {
  const remarks = [
    heard && say("report_heard"),
    mark === "missed" && typed.length === 0 && say("report_shown"),
    corrected && say("report_corrected"),
  ];
  const details = [
    ...typed.map((text) => [h("bdi", { class: "typed", lang }, text)]),
    ...remarks.flatMap((remark) => (remark ? [[h("span", "quiet", remark)]] : [])),
  ];
  const bold = h("b", {}, h("bdi", { lang }, word));
  if (details.length === 0) return [bold];
  return rich("report_word_typed", { word: bold, typed: h("span", {}, withCommas(details)) });
}

/** @param {string[]} words @param {GridRow[]} rows @param {string} language */
export function reportGrid(words, rows, language) {
  const size = Math.ceil(words.length / Math.ceil(words.length / MOST_COLUMNS));
  const tables = [];
  for (let first = 0; first < words.length; first += size) {
    const part = words.slice(first, first + size);
    const label = say("report_grid", { first: first + 1, last: first + part.length });
    const group = { class: "marks-grid", role: "group", tabindex: 0, "aria-label": label };
    tables.push(h("div", group, table(part, first, rows, language)));
  }
  return tables;
}

/** @param {string[]} words @param {number} first Their place among all the words. @param {GridRow[]} rows @param {string} lang */
function table(words, first, rows, lang) {
  /** Copying a cell is quicker than making one, and there may be thousands. @type {Partial<Record<AttemptMark, Node>>} */
  const cells = {};
  /** @param {Attempt} attempt */
  function cell({ mark }) {
    cells[mark] ??= h("td", mark, markSign(mark));
    return cells[mark].cloneNode(true);
  }

  /** @param {GridRow} row */
  function body({ heading, attempts }) {
    const own = attempts.slice(first, first + words.length);
    const details = own.flatMap((it, index) =>
      hasDetails(it) ? h("li", {}, wordDetails(words[index], it, lang)) : [],
    );
    const found = attempts.filter(({ mark }) => mark === "found").length;
    const name = h("th", { scope: "row" }, heading.cloneNode(true));
    const score = h("td", "score", say("report_score", { found, count: attempts.length }));
    const typed = h("td", { colspan: words.length + 2 }, h("ul", {}, details));
    return h(
      "tbody",
      {},
      h("tr", {}, name, score, own.map(cell)),
      details.length > 0 && h("tr", "details", typed),
    );
  }

  const longest = Math.max(...words.map((word) => word.length));
  const heads = [
    h("th", { scope: "col" }, say("report_who")),
    h("th", { scope: "col" }, say("report_first_time")),
    ...words.map((word) => h("th", { scope: "col" }, h("span", { lang }, word))),
  ];
  const isLevel = words.length * (longest + 1) <= LEVEL_LETTERS;
  const element = h(
    "table",
    isLevel ? "few-words" : "",
    h("thead", {}, h("tr", {}, heads)),
    rows.map(body),
  );
  element.style.setProperty("--columns", String(words.length));
  return element;
}
