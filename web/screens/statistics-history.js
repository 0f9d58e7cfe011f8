// What was played over time: a chart, and the same as a table.

/** @import { ActiveDay } from "../generated/api.js" */

import { written } from "../core/dates.js";
import { numberLocale } from "../core/locale.js";
import { rich, say } from "../core/messages.js";
import { barChart } from "../ui/chart.js";
import { segments } from "../ui/choosers.js";
import { fill, h } from "../ui/dom.js";

/** Enough for twelve months, the present one included. */
export const DAYS = 366;
const MEASURES = /** @type {const} */ (["words", "games", "score"]);

/**
 * How many bars each has, how much of a date they share, and how they are named.
 * @type {Record<string, {bars: number, shared: number, tick: Intl.DateTimeFormatOptions, label: Intl.DateTimeFormatOptions}>}
 */
const PERIODS = {
  week: {
    bars: 7,
    shared: 10,
    tick: { weekday: "short" },
    label: { day: "numeric", month: "long" },
  },
  month: {
    bars: 30,
    shared: 10,
    tick: { day: "numeric", month: "short" },
    label: { day: "numeric", month: "long" },
  },
  year: {
    bars: 12,
    shared: 7,
    tick: { month: "short" },
    label: { month: "long", year: "numeric" },
  },
};

/** These outlast the screen, so that another game's chart can be compared. */
let period = "month";
/** @type {(typeof MEASURES)[number]} */
let measure = "words";

export function historySheet() {
  /** @type {ActiveDay[]} */
  let days = [];
  const title = h("h2");
  const total = h("p", { class: "chart-total quiet", role: "status" });
  const picture = h("div", "chart-frame");
  const table = h("table");
  const details = h("details", {}, h("summary", {}, say("chart_table")), table);
  const periods = segments(
    {
      label: say("chart_period"),
      choices: Object.keys(PERIODS).map((it) => [it, say("chart_period_choice", { period: it })]),
    },
    (chosen) => {
      period = chosen;
      draw();
    },
  );
  const measures = segments(
    {
      label: say("chart_measure"),
      choices: MEASURES.map((it) => [it, say("chart_measure_choice", { measure: it })]),
    },
    (chosen) => {
      measure = chosen;
      draw();
    },
  );

  function draw() {
    periods.show(period);
    measures.show(measure);
    const spans = spansOf(days);
    const bars = spans.map((span) => ({ ...span, value: span[measure] }));
    const best = bars.reduce((most, bar) => (bar.value >= most.value ? bar : most));
    const played = spans.filter(({ games }) => games > 0).reverse();
    const sum = bars.reduce((all, { value }) => all + value, 0);
    const description = say("chart_picture", { figure: figure(best.value), when: best.label });
    fill(title, say("chart_heading", { measure }));
    fill(total, rich("chart_total", { period, figure: h("strong", {}, figure(sum)) }));
    fill(
      picture,
      played.length > 0 ? barChart(bars, description) : h("p", "quiet", say("chart_empty")),
    );
    details.hidden = played.length === 0;
    const heads = [
      say("chart_when"),
      ...MEASURES.map((it) => say("chart_measure_choice", { measure: it })),
    ];
    const rows = played.map((span) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, span.label),
        MEASURES.map((it) => h("td", {}, figure(span[it]))),
      ),
    );
    const head = h(
      "tr",
      {},
      heads.map((it) => h("th", { scope: "col" }, it)),
    );
    fill(table, h("thead", {}, head), h("tbody", {}, rows));
  }

  const choosers = h("div", "chart-choosers", periods.element, measures.element);
  return {
    element: h("section", "sheet history", title, total, picture, choosers, details),
    /** @param {ActiveDay[]} latest */
    show(latest) {
      days = latest;
      draw();
    },
  };
}

/** @param {number} number */
const figure = (number) => number.toLocaleString(numberLocale());

/** The chosen period's days or months, each with its sums. @param {ActiveDay[]} days */
function spansOf(days) {
  const { bars, shared, tick, label } = PERIODS[period];
  const names = [...new Set(days.map(({ date }) => date.slice(0, shared)))].slice(-bars);
  return names.map((name) => {
    const own = days.filter(({ date }) => date.startsWith(name));
    const [words, games, score] = MEASURES.map((it) => own.reduce((sum, day) => sum + day[it], 0));
    const { date } = own[0];
    return { tick: written(date, tick), label: written(date, label), words, games, score };
  });
}
