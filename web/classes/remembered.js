// The classes whose keys this device holds.

/** @import { Remembered } from "./types.js" */
import { keep, recall } from "../core/storage.js";

/** Stands in for storage that is full or switched off. @type {Remembered[] | null} */
let unstored = null;

/** @returns {Remembered[]} */
export const rememberedClasses = () => unstored ?? recall("localStorage", "classes") ?? [];

/** @param {string} id */
export const remembered = (id) => rememberedClasses().find((it) => it.id === id);

/** Whether the keys will outlast this page. */
export const isStored = () => unstored === null;

/** @param {Remembered[]} all */
function store(all) {
  keep("localStorage", "classes", all.length > 0 ? all : null);
  const isKept = JSON.stringify(recall("localStorage", "classes") ?? []) === JSON.stringify(all);
  unstored = isKept ? null : all;
}

/** @param {Remembered} entry */
export function remember(entry) {
  const others = rememberedClasses().filter(({ id }) => id !== entry.id);
  store([...others, entry].sort((a, b) => a.name.localeCompare(b.name) || (a.id < b.id ? -1 : 1)));
}

/** @param {string} id */
export const forget = (id) => store(rememberedClasses().filter((it) => it.id !== id));

/** The keys that this page has made. @type {Set<string>} */
const madeHere = new Set();

/** A key that the teacher has yet to keep. @param {string} id @param {string} name @param {string} key */
export function rememberNew(id, name, key) {
  madeHere.add(key);
  remember({ id, name, key, isUnsaved: true });
}

/** @param {string} key */
export const wasMadeHere = (key) => madeHere.has(key);
