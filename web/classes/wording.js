// Names, titles and dates as the teacher's views write them.

import { localDate, written } from "../core/dates.js";
/** @import { Assignment, Pupil } from "../generated/api.js" */
import { locale } from "../core/locale.js";
import { say } from "../core/messages.js";

/** Of a class or of homework. */
export const LONGEST_TITLE = 60;

export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @param {string} date */
export function day(date) {
  const year = date.slice(0, 4) === localDate().slice(0, 4) ? undefined : "numeric";
  return written(date, { weekday: "short", day: "numeric", month: "short", year });
}

/** @param {Assignment} assignment */
export const titleOf = ({ title, due }) => title || say("classes_untitled", { date: day(due) });

/** The zone is named only if the day ends at another moment there. @param {Assignment} assignment */
export const dueLine = ({ due, due_at, zone }) =>
  Math.abs(Date.parse(`${due}T23:59:59`) - due_at) < 60_000
    ? say("classes_due_on", { date: day(due) })
    : say("classes_due_in_zone", { date: day(due), zone });

/** @param {Iterable<string>} items */
export const listed = (items) => new Intl.ListFormat(locale()).format(items);

/** Facts side by side. @param {(string | false)[]} all */
export const facts = (...all) => all.filter(Boolean).join(" · ");

/** @param {string[]} names */
export function sharedNames(names) {
  const folded = names.map((name) => name.toLowerCase());
  return new Set(
    names.filter((_, at) => folded.some((it, other) => it === folded[at] && other !== at)),
  );
}

/**
 * Tells pupils of one name apart by the start of the code on their cards.
 * @param {Pupil[]} pupils @returns {(pupil: {id: string, name: string}) => string}
 */
export function namer(pupils) {
  const shared = sharedNames(pupils.map(({ name }) => name));
  const codes = new Map(pupils.map(({ id, code }) => [id, code]));
  return ({ id, name }) => {
    const letters = shared.has(name) && codes.get(id)?.slice(0, 3);
    return letters ? say("classes_namesake", { name, letters }) : name;
  };
}
