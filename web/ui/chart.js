// A bar chart. Its places are percentages, so it fits any width without stretching its text.

import { numberLocale } from "../core/locale.js";
import { svg } from "./dom.js";

/** @typedef {{label: string, tick: string, value: number}} Bar `tick` is the short label under it. */

const TOP = 8;
const BASE = 88;
const LEFT = 11;
const MOST_TICKS = 7;
/** Under a phone's chart, in all its labels together. */
const MOST_LETTERS = 36;

/** @param {number} number */
const percent = (number) => `${number.toFixed(2)}%`;

/** The top of the scale: a round number, with a whole half. @param {number} most */
function ceiling(most) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(most, 1)));
  return unit * ([2, 4, 6, 8].find((it) => it * unit >= most) ?? 10);
}

/**
 * @param {Bar[]} bars Oldest first. @param {string} description
 * @param {number} today Its bar, from which the labels are counted.
 */
export function barChart(bars, description, today = bars.length - 1) {
  const top = ceiling(Math.max(...bars.map(({ value }) => value)));
  const heightOf = (/** @type {number} */ value) => ((BASE - TOP) * value) / top;
  const short = new Intl.NumberFormat(numberLocale(), { notation: "compact" });
  const rules = [0, top / 2, top].flatMap((value) => {
    const y = percent(BASE - heightOf(value));
    return [
      svg("line", { x1: percent(LEFT), x2: "100%", y1: y, y2: y }),
      svg("text", { x: percent(LEFT - 2), y, dy: 4, "text-anchor": "end" }, short.format(value)),
    ];
  });
  const width = (100 - LEFT) / bars.length;
  const usual = bars.length > 14 ? 7 : Math.ceil(bars.length / MOST_TICKS);
  const longest = Math.max(...bars.map(({ tick }) => tick.length));
  const every = Math.ceil(bars.length / usual) * longest > MOST_LETTERS ? 2 * usual : usual;
  const marks = bars.flatMap(({ label, tick, value }, at) => {
    const x = LEFT + at * width;
    const age = Math.abs(today - at);
    const height = heightOf(Math.max(value, 0));
    const box = {
      x: percent(x + width * 0.14),
      y: percent(BASE - height),
      width: percent(width * 0.72),
      height: percent(height),
      rx: 3,
    };
    const bar = svg(
      "rect",
      box,
      svg("title", {}, `${label}: ${value.toLocaleString(numberLocale())}`),
    );
    if (age % every > 0) return bar;
    // Under a narrow last bar, a centred label would run off the edge.
    const isTight = age === 0 && bars.length > 14;
    const place = { x: percent(isTight ? 100 : x + width / 2), y: "98%" };
    return [bar, svg("text", { ...place, "text-anchor": isTight ? "end" : "middle" }, tick)];
  });
  return svg("svg", { class: "chart", role: "img", "aria-label": description }, ...rules, ...marks);
}
