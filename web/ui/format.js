/** @import { WordSource } from "../core/types.js" */

import { numberLocale } from "../core/locale.js";
import { h } from "./dom.js";

/** @param {number} seconds */
export function mmss(seconds) {
  const parts = [Math.floor(seconds / 60), seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : String(number));

/** The arguments of a message that shows a count, with its thousands set apart. @param {number} count */
export const counted = (count) => ({ count, figure: count.toLocaleString(numberLocale()) });

/** The same for `unseenWords`, which then shows the number alone. @param {number} count */
export const bareCount = (count, shown = String(count)) => ({ count, figure: new Text(shown) });

/** A tile's capital. Greek's own rules would drop its accent, and ß would become two. @param {string} tile @param {string} language */
export const capital = (tile, language) =>
  tile === "ß" ? tile : language === "el" ? tile.toUpperCase() : tile.toLocaleUpperCase(language);

/** The styles' capitals would drop a Greek accent, and make two letters of ß. @param {string} letter */
export const face = (letter) =>
  /\p{sc=Greek}/u.test(letter) ? h("span", { lang: "" }, letter) : letter.replace("ß", "ẞ");

/** Tiles as a screen reader should say them: one by one. @param {string[]} tiles @param {string} language */
export const spelled = (tiles, language) => tiles.map((it) => capital(it, language)).join(", ");

/** A clue as one line. A screen reader says a picture's name. @param {(string | null | undefined)[]} parts */
export const clueText = (...parts) => parts.filter(Boolean).join(" ");

/** A word may be "constructor". @template Value @param {Record<string, Value> | undefined} table @param {string} word */
export const lookUp = (table, word) =>
  table && Object.hasOwn(table, word) ? table[word] : undefined;

/** A word as it is really written. @param {string} word @param {WordSource} view */
export const spelling = (word, { spellings }) => lookUp(spellings, word) ?? word;

/** The tiles of a word, a pattern or a row of this view. @param {string} text @param {WordSource} view */
export const tilesOf = (text, { cuts }) => lookUp(cuts, text) ?? [...text];

/** A word's tiles with its own capitals and accents, where those go one to a tile. @param {string} word @param {WordSource} view */
export function writtenTiles(word, view) {
  const tiles = tilesOf(word, view);
  const written = spelling(word, view).match(/[\p{L}\p{N}]\p{M}*/gu);
  return written?.length === tiles.length && !lookUp(view.cuts, word) ? written : tiles;
}

/**
 * Gives an element the direction of a rack's script, and as `--fit` the share of the usual type
 * size at which letters have room for their marks.
 * @template {HTMLElement} Some @param {Some} element @param {string[]} tiles
 */
export function suitScript(element, tiles) {
  const longest = Math.max(...tiles.map((tile) => [...tile].length));
  element.style.setProperty("--fit", longest > 3 ? "0.72" : longest > 1 ? "0.85" : "1");
  // From Hebrew to Arabic. A list in such a script may have any alphabet.
  const dir = /^[\u0590-\u08ff]/.test(tiles[0]) ? "rtl" : "ltr";
  if (element.dir !== dir) element.dir = dir;
  return element;
}
