import { LOCALE } from "../core/messages.js";

/** @param {number} seconds */
export function mmss(seconds) {
  const parts = [Math.floor(seconds / 60), seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : String(number));

/** The arguments of a message that shows a count, with its thousands set apart. @param {number} count */
export const counted = (count) => ({ count, figure: count.toLocaleString(LOCALE) });

/** The same for `unseenWords`, which then shows the number alone. @param {number} count */
export const bareCount = (count, shown = String(count)) => ({ count, figure: new Text(shown) });

/** Letters as a screen reader should say them: one by one. @param {string} letters @param {string} language */
export const spelled = (letters, language) => [...letters.toLocaleUpperCase(language)].join(", ");

/** A word as it is really written. @param {string} word @param {import("../core/types.js").View} view */
export const spelling = (word, { spellings }) =>
  Object.hasOwn(spellings, word) ? spellings[word] : word;
