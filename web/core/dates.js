// Dates are YYYY-MM-DD, which sort as text.

import { backend } from "../backend/index.js";
import { dateLocale } from "./locale.js";

/** The date on the device's own calendar. */
export function localDate(now = new Date()) {
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** A bare date parses as UTC, so it is written in UTC. @param {string} date @param {Intl.DateTimeFormatOptions} parts */
export const written = (date, parts) =>
  new Date(date).toLocaleDateString(dateLocale(), { ...parts, timeZone: "UTC" });

/** @param {string} [language] If not the player's own. */
export const fetchCalendar = (language, today = localDate()) => backend.calendar(today, language);
