// The browser's own storage, which may be full or switched off. Nothing depends on it.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @param {Store} store @param {string} key @returns {any} Null if nothing was kept. */
export function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Store} store @param {string} key @param {unknown} value Null forgets it. */
export function keep(store, key, value) {
  try {
    if (value === null) window[store].removeItem(key);
    else window[store].setItem(key, JSON.stringify(value));
  } catch {}
}
