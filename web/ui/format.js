/** @param {number} seconds */
export function mmss(seconds) {
  const parts = [Math.floor(seconds / 60), seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : String(number));

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${count} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;

/** Letters as a screen reader should say them: one by one. @param {string} letters @param {string} language */
export const spelled = (letters, language) => [...letters.toLocaleUpperCase(language)].join(", ");

/** A word as it is really written. @param {string} word @param {import("../core/types.js").View} view */
export const spelling = (word, { spellings }) =>
  Object.hasOwn(spellings, word) ? spellings[word] : word;
