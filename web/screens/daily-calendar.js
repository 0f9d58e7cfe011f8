/** @import { Day } from "../generated/api.js" */
import { fetchCalendar, written } from "../core/dates.js";
import { rich, say } from "../core/messages.js";
import { inSite } from "../core/site.js";
import { dropdown } from "../ui/choosers.js";
import { fill, h, unseen, unseenWords } from "../ui/dom.js";
import { bareCount } from "../ui/format.js";

const FIRST_DATE = "2026-01-01";
const DAY_MS = 86_400_000;

/** A month of dailies at a time, each with its progress. @param {string} today @param {string} [shown] */
export async function pastDays(today, shown) {
  const { days } = await fetchCalendar(today);
  const played = new Map(days.map((day) => [day.date, day]));
  // A player who has travelled west may have opened tomorrow's.
  const dates = datesUpTo([FIRST_DATE, today, ...played.keys()].sort().at(-1) ?? today);
  const months = dates.filter((date) => date.endsWith("-01")).reverse();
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
      .map((date) => cell(date, played.get(date), date === shown));
    cells[0].style.gridColumnStart = String(new Date(first).getUTCDay() || 7);
    fill(grid, cells);
  }

  draw(months.find((first) => first <= (shown ?? today)) ?? FIRST_DATE);
  const weekdays = [...say("daily_weekdays")].map((letter) => h("span", {}, letter));
  const heads = h("div", { class: "month eyebrow", "aria-hidden": "true" }, weekdays);
  return h("div", {}, chooser.element, heads, grid);
}

/** Steps in UTC, where no day is short. @param {string} last */
function datesUpTo(last) {
  const first = Date.parse(FIRST_DATE);
  return Array.from({ length: (Date.parse(last) - first) / DAY_MS + 1 }, (_, index) =>
    new Date(first + index * DAY_MS).toISOString().slice(0, 10),
  );
}

/** @param {string} date @param {Day | undefined} day @param {boolean} current */
function cell(date, day, current) {
  const progress = day && bareCount(day.possible, `${day.found}/${day.possible}`);
  const number = written(date, { day: "numeric" });
  const link = {
    href: inSite(`/daily?date=${date}`),
    class: day?.found ? (day.found === day.possible ? "complete" : "begun") : null,
    "aria-current": current && "date",
  };
  const month = unseen(` ${written(date, { month: "long" })}`);
  const words = progress && h("small", {}, unseenWords(rich("page_words", progress)));
  return h("li", {}, h("a", link, number, month, words));
}
