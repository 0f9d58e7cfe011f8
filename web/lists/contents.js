// A list as the backend takes it.

/** @import { ListFile } from "../backend/types.js" */
/** @import { Draft, Row } from "./types.js" */

import { wordsLanguage } from "../core/player.js";
import { DEFAULT_LANGUAGE } from "../generated/specs.js";

/** @type {Draft} */
export const BLANK = {
  text: "",
  file: null,
  overrides: {},
  language: "",
  report: null,
  rows: [],
  isEdited: false,
};

/** A new list is taken to be in the player's own language. @returns {Draft} */
export const newDraft = () =>
  wordsLanguage() === DEFAULT_LANGUAGE ? BLANK : { ...BLANK, language: wordsLanguage() };

/** @param {Row} row */
export const isFilled = ([spelling, clue]) => Boolean(spelling.trim() || clue.trim());

/** @param {Draft} draft */
export const isEmpty = ({ isEdited, rows, file, text }) =>
  isEdited ? !rows.some(isFilled) : !file && !text.trim();

/** @param {Row[]} rows @param {string} language @returns {ListFile} */
export const tableFile = (rows, language) => ({
  file: new Blob([JSON.stringify(rows)]),
  reading: { table: true, language: language || undefined },
});

/** Until it is edited, the table is what its source reads as. @param {Draft} draft @returns {ListFile} */
export function listFile({ isEdited, rows, file, text, overrides, language }) {
  if (isEdited) return tableFile(rows, language);
  const reading = /** @type {ListFile["reading"]} */ (overrides);
  return {
    file: new Blob([file?.bytes ?? text]),
    reading: { ...reading, language: language || undefined },
  };
}

/** @param {Draft} one @param {Draft} other */
export function haveSameTable(one, other) {
  const [rows, others] = [one, other].map((draft) => draft.rows.filter(isFilled));
  return (
    one.isEdited === other.isEdited &&
    one.language === other.language &&
    rows.length === others.length &&
    rows.every(([spelling, clue], at) => spelling === others[at][0] && clue === others[at][1])
  );
}

/** @param {{rows: Row[], language: string}} list @returns {Draft} */
export const draftOf = ({ rows, language }) => ({ ...BLANK, rows, language, isEdited: true });
