import { localDate } from "../core/dates.js";
import { say } from "../core/messages.js";
import { fill, h } from "../ui/dom.js";
import { labelled } from "../ui/forms.js";
import { day } from "./wording.js";

const DAY_MS = 86_400_000;
const FRIDAY = 5;

/** @param {string} date @param {number} days */
export const daysAfter = (date, days) =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** The first Friday that leaves pupils at least two evenings. */
export function comingFriday() {
  const earliest = daysAfter(localDate(), 2);
  return daysAfter(earliest, (FRIDAY - new Date(earliest).getUTCDay() + 7) % 7);
}

/** A due date, said again in words, since browsers order its numbers differently. @param {string} value */
export function dueField(value) {
  const box = h("input", {
    type: "date",
    required: true,
    min: "2000-01-01",
    max: "2999-12-31",
    "aria-describedby": "due-means",
    oninput: explain,
  });
  const means = h("p", { id: "due-means", class: "note quiet" });

  function explain() {
    if (!box.validity.valid) return fill(means);
    const date = day(box.value);
    const isPast = box.value < localDate();
    means.className = isPast ? "note bad" : "note quiet";
    fill(means, isPast ? say("classes_due_passed", { date }) : say("classes_due_means", { date }));
  }

  /** @param {string} date */
  function show(date) {
    box.value = date;
    explain();
  }

  show(value);
  return { element: h("div", "explained", labelled(say("classes_due"), box), means), box, show };
}
