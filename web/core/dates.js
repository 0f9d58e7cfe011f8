// Dates are YYYY-MM-DD, which sort as text.

import { request } from "./api.js";

/** The date on the device's own calendar. */
export function localDate(now = new Date()) {
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** A bare date parses as UTC, so it is written in UTC. @param {string} date @param {Intl.DateTimeFormatOptions} parts */
export const written = (date, parts) =>
  new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/** @returns {Promise<import("./types.js").Calendar>} */
export const fetchCalendar = (today = localDate()) => request("GET", `/api/daily?date=${today}`);
