// The requests that a first paint may need, apart from the rest so that it loads no more.

import { locale } from "../core/locale.js";
import { LOCALES } from "../core/site.js";

/** The server answers in English unless a request names a locale. @param {string} path */
export const inLocale = (path) =>
  locale() === LOCALES[0] ? path : `${path}${path.includes("?") ? "&" : "?"}locale=${locale()}`;

export const part = encodeURIComponent;

/** @param {string} path @param {object} query What is false or empty is left out. */
export function withQuery(path, query = {}) {
  const text = String(new URLSearchParams(Object.entries(query).filter(([, value]) => value)));
  return path + (text && `?${text}`);
}

/**
 * @param {(path: string, query?: object) => Promise<any>} get
 * @returns {Pick<import("./types.js").Backend, "me" | "calendar" | "journey" | "challenge" | "board" | "listChoices" | "keptLists" | "list">}
 */
export const lookups = (get) => ({
  me: (language) => get("/api/me", { language }),
  calendar: (date, language) => get("/api/daily", { date, language }),
  journey: (language) => get("/api/journey", { language }),
  challenge: (code) => get(`/api/challenges/${part(code)}`),
  board: (game) => get("/api/highscores", { game }),
  listChoices: () => get("/api/lists"),
  keptLists: () => get("/api/me/lists"),
  list: (id) => get(`/api/lists/${part(id)}`),
});

/** When the device's today ends, in milliseconds since 1970. */
export const nextMidnight = () => new Date().setHours(24, 0, 0, 0);
