// Takes words that are in no kept list to the worksheet's screen.

/** @import { Draft } from "../lists/types.js" */
import { go } from "../core/router.js";

/** @type {{title: string, words: Draft} | undefined} */
let waiting;

/** @param {string} title @param {Draft} words */
export function openWorksheet(title, words) {
  waiting = { title, words };
  go("/worksheet");
}

/** They are given once. */
export function takeHandedOver() {
  const taken = waiting;
  waiting = undefined;
  return taken;
}
