// The shapes that the server sends. Only the type checker reads this file.

/**
 * @typedef {"unscramble" | "warp" | "sprint" | "hunt"} GameName
 * @typedef {{move: string, word?: string, level?: string}} Move
 * @typedef {{word: string, points: number, bonus?: boolean}} Find
 * @typedef {{name: string, score: number, at: string}} Score
 * @typedef {string | number | null} Choice
 */

/**
 * @typedef {object} View
 * @property {string} id
 * @property {number} seq
 * @property {GameName} game
 * @property {"playing" | "paused" | "between" | "over"} phase
 * @property {string} outcome
 * @property {string | null} result
 * @property {number} score
 * @property {number} gain
 * @property {string} message
 * @property {string} letters
 * @property {number | null} remaining_ms
 * @property {number | null} total_ms
 * @property {number | null} next_ms
 * @property {string[]} allowed
 * @property {string[] | null} answers
 * @property {string | null} original
 * @property {string | null} hint
 * @property {number} hints_left
 * @property {string | null} level
 * @property {string | null} category
 * @property {number} streak
 * @property {number} round
 * @property {number | null} rounds
 * @property {{word: string, right: boolean, points: number}[]} history
 * @property {string[]} slots
 * @property {Find[]} found
 * @property {{word: string, by: string}[]} taken Rivals' claims, in a race.
 * @property {number} [race]
 * @property {{length: number, found: number, possible: number}[]} counts
 * @property {string | null} rank
 * @property {{name: string, needs: number} | null} next_rank
 * @property {Find[]} missed
 * @property {number | null} high_score
 * @property {string | null} board
 * @property {number | null} qualifies
 * @property {string} language
 * @property {Record<string, string>} spellings
 * @property {string | null} unknown_word
 * @property {boolean} takes_corrections
 * @property {{length: number, meaning: string}[]} clues
 * @property {{letter: string, length: number, left: number}[]} initials
 * @property {string | null} daily
 * @property {string | null} share
 * @property {number | null} score_to_beat
 * @property {boolean} practice
 * @property {string | null} code
 */

/**
 * @typedef {{date: string, found: number, possible: number}} Day
 * @typedef {{streak: number, days: Day[]}} Calendar
 * @typedef {import("../play/shell.js").Parts} Parts
 * @typedef {Pick<import("../play/session.js").Session, "send" | "refresh" | "close">} Mover
 */

/**
 * @typedef {object} Occasion A game that its screen has already opened: a daily, practice, a race.
 * @property {View} view
 * @property {() => void} next What the ending's button does, since there is no playing again.
 * @property {(parts: Parts, shell: import("../play/shell.js").Shell) => Parts} [adapt]
 * @property {(onView: import("../play/session.js").OnView) => Mover} [session] In place of HTTP.
 */

/**
 * @typedef {object} Stats
 * @property {number} games
 * @property {number} won
 * @property {number | null} high_score
 * @property {number} total_score
 * @property {number} words_found
 * @property {number} words_possible
 * @property {number} bonus_words
 * @property {number} best_streak
 * @property {string | null} longest_word
 * @property {number} played_ms
 */

/**
 * @typedef {"no_repeats" | "statistics" | "block_words" | "tick_sound" | "end_sound"} Switch
 * @typedef {Record<Switch, boolean> & Partial<Record<GameName, Record<string, Choice>>> & {hunt: {packs: string[]}}} Settings
 */

/**
 * @typedef {object} Player
 * @property {string | null} name
 * @property {Settings} settings
 * @property {Record<GameName, Stats>} stats
 * @property {{id: string, game: GameName}[]} games
 * @property {{never: string[], accept: string[]}} corrections
 * @property {boolean} solver
 * @property {number} cards_due
 * @property {string | null} share_url
 */

/**
 * @typedef {{name: string, words: number, language: string}} Pack
 * @typedef {{packs: Pack[], languages: {code: string, name: string}[]}} ListChoices
 */

/**
 * @typedef {object} List
 * @property {string} id
 * @property {number} words
 * @property {string} language
 * @property {GameName[]} games
 * @property {string | null} share_url
 */

/**
 * @typedef {object} Reading What the server made of an uploaded list.
 * @property {string[]} sample
 * @property {number} blocked
 * @property {number} skipped
 * @property {string[]} skipped_examples
 * @property {boolean} looks_foreign
 */

export {};
