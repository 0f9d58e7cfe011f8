// Words the catalogue's messages. src/server/pages/messages.rs compiles them from locales/.

/** @import { Messages } from "../generated/messages.js" */
import { Refusal } from "../backend/refusal.js";
import { byId } from "../ui/dom.js";
import { loadStyles } from "../ui/styles.js";
import { locale } from "./locale.js";
import { assetAddress, reloadIfReplaced } from "./site.js";

/**
 * @typedef {keyof Messages<never>} MessageId
 * @typedef {string | Part[]} Pattern
 * @typedef {string | [name: string] | [name: string, variants: {[key: string]: Pattern}, otherwise: string]} Part
 * @typedef {Record<string, string | number | boolean | Node>} Arguments
 * @typedef {{patterns: Map<string, Pattern>, files: Map<string, Promise<void>>, plurals: Intl.PluralRules}} Catalogue
 */

/** By locale. @type {Record<string, Catalogue>} */
const catalogues = {};
/** The files that were ever asked for. @type {Set<string>} */
const inUse = new Set();
/** @type {Set<string>} */
const failures = new Set();

function catalogue(code = locale()) {
  catalogues[code] ??= {
    patterns: new Map(),
    files: new Map(),
    plurals: new Intl.PluralRules(code),
  };
  return catalogues[code];
}

/** @param {string[]} names Files of locales/en/pages/, or `../NAME` for one that the terminal shares. */
export function loadMessages(...names) {
  for (const name of names) inUse.add(name);
  return load(locale(), names);
}

/** Fetches another locale's copy of every file that is in use. @param {string} code */
export async function prepareMessages(code) {
  // A screen may ask for more meanwhile.
  for (let loaded = 0; loaded < inUse.size; ) loaded = (await load(code, [...inUse])).length;
}

/** @param {string} code @param {string[]} names */
function load(code, names) {
  const { files } = catalogue(code);
  for (const name of names) if (!files.has(name)) files.set(name, fetchFile(code, name));
  return Promise.all(names.map((name) => files.get(name)));
}

/**
 * Fetches a module's messages beside it, and waits for its styles. No module may word any message
 * while it is being imported.
 * @template Module @param {Promise<Module>} module @param {string[]} names
 */
export async function withMessages(module, ...names) {
  try {
    const [loaded] = await Promise.all([module, loadMessages(...names)]);
    await loadStyles();
    return loaded;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // A browser may remember that a module failed, and not ask for it again until a reload.
    const isRetry = failures.has(String(error)) && navigator.userActivation?.isActive;
    failures.add(String(error));
    await reloadIfReplaced(isRetry);
    throw notLoaded(error);
  }
}

/** @template {MessageId} Id @param {Id} id @param {Messages<string | number>[Id]} given */
export const say = (id, ...given) => word(find(id), ...given).join("");

/**
 * A message that has elements among its arguments, as text and those elements in order.
 * @template {MessageId} Id @param {Id} id @param {Messages<string | number | Node>[Id]} given
 */
export const rich = (id, ...given) => word(find(id), ...given);

/** A message that only some games have. @param {string} id */
export const sayIfAny = (id) =>
  catalogue().patterns.has(id) ? word(find(id)).join("") : undefined;

/** @param {string} code @param {string} name */
async function fetchFile(code, name) {
  const { files, patterns } = catalogue(code);
  try {
    const address = assetAddress(`messages/${code}/pages/${name}.json`);
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    for (const [id, pattern] of Object.entries(await response.json())) patterns.set(id, pattern);
  } catch (error) {
    // The next screen that needs it tries again.
    files.delete(name);
    await reloadIfReplaced();
    throw notLoaded(error);
  }
}

/** Its sentence is in the page, since it may be the messages that are missing. @param {unknown} cause */
function notLoaded(cause) {
  console.warn(cause);
  return new Refusal("other", byId("screen").dataset.notLoaded ?? "");
}

/** @param {string} id */
function find(id) {
  const { patterns } = catalogue();
  // The console's error fails a test, and a player still sees something.
  if (!patterns.has(id)) console.error(`The message ${id} is not loaded.`);
  return patterns.get(id) ?? id;
}

/** @param {Pattern} pattern @param {Arguments} given */
function word(pattern, given = {}) {
  /** @type {(string | Node)[]} */
  const parts = [];
  for (const part of resolve(pattern, given)) {
    if (part instanceof Node) parts.push(part);
    else parts.push(typeof parts.at(-1) === "string" ? `${parts.pop()}${part}` : String(part));
  }
  return parts;
}

/** @param {Pattern} pattern @param {Arguments} given @returns {Arguments[string][]} */
function resolve(pattern, given) {
  if (typeof pattern === "string") return [pattern];
  return pattern.flatMap((part) => {
    if (typeof part === "string") return part;
    const value = given[part[0]];
    if (part.length === 1) return value;
    const [, variants, otherwise] = part;
    const exact = typeof value === "boolean" ? (value ? "yes" : "no") : String(value);
    const plural = typeof value === "number" ? catalogue().plurals.select(value) : exact;
    const key = [exact, plural].find((it) => Object.hasOwn(variants, it)) ?? otherwise;
    return resolve(variants[key], given);
  });
}
