// Only the type checker reads this file.

/**
 * @typedef {object} Stage What a room's page shows for a while: the lobby, a race, the results.
 * @property {HTMLElement} element
 * @property {() => void} [draw] Called at once, and after every update.
 * @property {() => void} [enter] Called when the element is on the page.
 */

export {};
