/** @import { Day } from "../generated/api.js" */

import { factsOf } from "../core/catalogue.js";
import { fetchCalendar, written } from "../core/dates.js";
import { rich, say } from "../core/messages.js";
import { inSite } from "../core/site.js";
import { DEFAULT_LANGUAGE } from "../generated/specs.js";
import { dropdown } from "../ui/choosers.js";
import { fill, h, unseen, unseenWords } from "../ui/dom.js";
import { bareCount } from "../ui/format.js";

const DAY_MS = 86_400_000;

/**
 * A month of dailies at a time, each with its progress.
 * @param {string} language @param {string} today @param {string} [shown]
 */
export async function pastDays(language, today, shown) {
  const { days } = await fetchCalendar(language, today);
  const { first_daily } = factsOf(language);
  const played = new Map(days.map((day) => [day.date, day]));
  // A player who has travelled west may have opened tomorrow's.
  const dates = datesFrom(
    first_daily,
    [first_daily, today, ...played.keys()].sort().at(-1) ?? today,
  );
  const months = dates.filter((date) => date === first_daily || date.endsWith("-01")).reverse();
  const chooser = dropdown(
    {
      label: say("daily_month"),
      choices: months.map((it) => [it, written(it, { month: "long", year: "numeric" })]),
    },
    draw,
  );
  const grid = h("ol", "month");

  /** @param {string} first */
  function draw(first) {
    chooser.show(first);
    const cells = dates
      .filter((date) => date.startsWith(first.slice(0, 8)))
      .map((date) => cell(date, language, played.get(date), date === shown));
    cells[0].style.gridColumnStart = String(new Date(first).getUTCDay() || 7);
    fill(grid, cells);
  }

  draw(months.find((first) => first <= (shown ?? today)) ?? first_daily);
  const weekdays = [...say("daily_weekdays")].map((letter) => h("span", {}, letter));
  const heads = h("div", { class: "month eyebrow", "aria-hidden": "true" }, weekdays);
  return h("div", {}, chooser.element, heads, grid);
}

/** Steps in UTC, where no day is short. @param {string} start @param {string} last */
function datesFrom(start, last) {
  const first = Date.parse(start);
  return Array.from({ length: (Date.parse(last) - first) / DAY_MS + 1 }, (_, index) =>
    new Date(first + index * DAY_MS).toISOString().slice(0, 10),
  );
}

/** @param {string} date @param {string} language @param {Day | undefined} day @param {boolean} current */
function cell(date, language, day, current) {
  const progress = day && bareCount(day.possible, `${day.found}/${day.possible}`);
  const number = written(date, { day: "numeric" });
  const named = language === DEFAULT_LANGUAGE ? "" : `&language=${language}`;
  const link = {
    href: inSite(`/daily?date=${date}${named}`),
    class: day?.found ? (day.found === day.possible ? "complete" : "begun") : null,
    "aria-current": current && "date",
  };
  const month = unseen(` ${written(date, { month: "long" })}`);
  const words = progress && h("small", {}, unseenWords(rich("page_words", progress)));
  return h("li", {}, h("a", link, number, month, words));
}
