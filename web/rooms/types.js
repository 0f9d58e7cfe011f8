// What the server sends about a room. Only the type checker reads this file.

/**
 * @typedef {"sprint" | "warp" | "hunt"} RaceGame
 * @typedef {import("../core/types.js").Choice} Choice
 * @typedef {{seat: number, name: string, watches: boolean, away: boolean}} Member
 * @typedef {{seat: number, name: string, rank: number, score: number, words: number, done: boolean}} Standing
 * @typedef {{event: string, seat?: number, word?: string}} RoomEvent
 */

/**
 * @typedef {object} Setup
 * @property {RaceGame} game
 * @property {Choice} timer
 * @property {Choice} category
 * @property {Choice} length
 * @property {boolean} claim
 * @property {boolean} own_list
 * @property {string} [deal_from]
 */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {"lobby" | "countdown" | "racing" | "results"} phase
 * @property {number} race
 * @property {Setup} setup
 * @property {number | null} host
 * @property {Member[]} members
 * @property {Standing[]} standings
 * @property {string | null} cannot_start
 * @property {number | null} starts_in_ms
 * @property {number | null} remaining_ms
 * @property {number | null} total_ms
 * @property {string | null} letters
 * @property {string} language
 * @property {number | null} possible
 * @property {{word: string, by: string}[]} claims
 */

/**
 * @typedef {object} Tally Sent in place of the room when only scores have changed.
 * @property {[seat: number, rank: number, score: number, words: number][]} standings Best first.
 * @property {Room["claims"]} claims
 */

/**
 * @typedef {object} Update
 * @property {number} number
 * @property {RoomEvent[]} events
 * @property {number | null} seat
 * @property {boolean} removed
 * @property {Room} [room]
 * @property {Tally} [tally]
 * @property {import("../core/types.js").View} [view]
 */

/**
 * @typedef {object} Report
 * @property {string[]} words
 * @property {{name: string, marks: ("found" | "missed" | "taken")[]}[]} players
 */

/**
 * @typedef {object} Stage What a room's page shows for a while: the lobby, a race, the results.
 * @property {HTMLElement} element
 * @property {() => void} [draw] Called at once, and after every update.
 * @property {() => void} [enter] Called when the element is on the page.
 */

export {};
