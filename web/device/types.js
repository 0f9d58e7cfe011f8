// What the page and the engine's Worker say to each other. Only the type checker reads this file.

/**
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 * @typedef {[key: string[], json: string]} Row
 * @typedef {[key: string[], json: string | null]} Change Null removes the row.
 * @typedef {"full" | "refused" | "unreadable" | "newer" | "damaged"} StorageFault Only after the
 *   last, which is about some rows, is new play still stored.
 * @typedef {"unsupported" | "download" | "crashed"} Failure
 */

/**
 * @typedef {object} Reply One of these, as src/device/mod.rs gives it.
 * @property {{answer: any, changes: Change[]}} [done]
 * @property {{kind: import("../backend/refusal.js").Kind, code?: string, error: string}} [refused]
 * @property {string[][]} [needs_rows]
 * @property {string} [needs_words] A language's code, as are the rest.
 * @property {string} [needs_meanings]
 * @property {string} [needs_journey]
 * @property {string} [needs_usage]
 */

/**
 * @typedef {object} Need One of a language's downloads.
 * @property {"words" | "meanings" | "journey" | "usage"} part
 * @property {string} language
 * @property {boolean} [persist] Whether to outwait a broken connection, however long.
 */

/** @typedef {{language: string, locale: string}} Opening What the Worker fetches before any job. */

/**
 * @typedef {object} Job
 * @property {string} request As JSON, so that a seed keeps all its digits.
 * @property {string} locale Of the answer's sentences.
 * @property {string} [language] Of the words, if not the player's own.
 * @property {number} [now] In place of the clock's time.
 * @property {Bytes} [file]
 * @property {boolean} [ranks] Whether the device has boards of its own.
 * @property {boolean} [trial] Gives the answer, and keeps nothing.
 * @property {object} [reading] The file is a word list, which must first be read in this way.
 * @property {boolean} [forReader] The request is for the reader's module, and needs no rows.
 */

/**
 * @typedef {{reply: Reply, file: Bytes}} Outcome
 * @typedef {{share: number, isRetrying: boolean}} Progress
 */

/**
 * @typedef {object} Report From the Worker. With an `id`, it ends that job; job 0 is the start.
 * @property {number} [id]
 * @property {Outcome} [outcome]
 * @property {Failure} [failure]
 * @property {string} [lacks] With that: the language whose words could not be downloaded.
 * @property {boolean} [isEmpty] At the start: nothing of the player's is stored.
 * @property {StorageFault} [fault]
 * @property {Progress | null} [progress] Null once nothing is being downloaded.
 */

export {};
