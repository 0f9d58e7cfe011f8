import { assetAddress } from "../core/site.js";
import { h } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Fetches style sheets that only some screens need, and waits for all that were ever asked for.
 * A module calls it without `await`, and `withMessages` waits: before version 27, Safari lets a
 * second importer use a module that is still waiting at its top level.
 * @param {string[]} names
 */
export function loadStyles(...names) {
  for (const name of names) if (!sheets.has(name)) sheets.set(name, link(name));
  return Promise.all(sheets.values());
}

/** @param {string} name */
function link(name) {
  const href = assetAddress(`css/${name}.css`);
  // A screen without its styles is better than none.
  return new Promise((done) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });
}
