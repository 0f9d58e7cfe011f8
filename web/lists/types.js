// What the parts of a list's editor hand each other. Only the type checker reads this file.

/** @import { Preview } from "../generated/api.js" */

/**
 * @typedef {[spelling: string, clue: string]} Row Replaced when it is edited, and never changed.
 * @typedef {Partial<Record<"shape" | "column" | "clue_column" | "encoding" | "sheet", string>>} Overrides
 * @typedef {Omit<Preview, "rows" | "marks">} Report
 */

/**
 * All that the player has put into the editor. Each change makes another, and Undo goes back one.
 * @typedef {object} Draft
 * @property {string} text What was typed or pasted.
 * @property {{name: string, bytes: ArrayBuffer} | null} file It stands in for the text.
 * @property {Overrides} overrides How to read either.
 * @property {string} language "" is the default.
 * @property {Report | null} report What the reader made of either.
 * @property {Row[]} rows
 * @property {boolean} isEdited The rows are the list now, whatever they were read from.
 */

export {};
