// What the pages add to the types in generated/. Only the type checker reads this file.

/** @import { GameView, Settings } from "../generated/api.js" */

/**
 * @typedef {GameView & {race?: number}} View
 * @typedef {Pick<View, "language" | "spellings" | "has_dictionary" | "has_meanings"> & Partial<View>} WordSource Enough to show a word.
 * @typedef {string | number | null} Choice An option's value. Null leaves it to the game.
 * @typedef {{[Key in keyof Settings]: Settings[Key] extends boolean ? Key : never}[keyof Settings]} Switch
 */

export {};
