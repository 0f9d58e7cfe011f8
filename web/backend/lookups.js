// The requests that a first paint may need, apart from the rest so that it loads no more.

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
  me: () => get("/api/me"),
  calendar: (date) => get("/api/daily", { date }),
  journey: () => get("/api/journey"),
  challenge: (code) => get(`/api/challenges/${part(code)}`),
  board: (game) => get("/api/highscores", { game }),
  listChoices: () => get("/api/lists"),
  keptLists: () => get("/api/me/lists"),
  list: (id) => get(`/api/lists/${part(id)}`),
});
