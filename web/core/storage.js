// The browser's own storage, which may be full or switched off. Nothing depends on it.

import { ROOT } from "./site.js";

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** Sites in folders of one origin share its storage. */
const PREFIX = ROOT.slice(1);

/** @param {Store} store @param {string} key @returns {any} Null if nothing was kept. */
export function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Store} store @param {string} key @param {unknown} value Null forgets it. */
export function keep(store, key, value) {
  try {
    if (value === null) window[store].removeItem(PREFIX + key);
    else window[store].setItem(PREFIX + key, JSON.stringify(value));
  } catch {}
}
