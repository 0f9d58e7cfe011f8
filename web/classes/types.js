// What the teacher's views hand each other. Only the type checker reads this file.

/**
 * A class that is open on one of its views.
 * @typedef {object} OpenClass
 * @property {import("../generated/api.js").SchoolClass} school As it was when the view opened.
 * @property {import("../backend/classes.js").ClassAccess} access
 * @property {string} key
 * @property {URLSearchParams} params
 * @property {AbortSignal} signal
 */

/**
 * A class that this device remembers.
 * @typedef {object} Remembered
 * @property {string} id
 * @property {string} name
 * @property {string} key
 * @property {boolean} [isUnsaved] The teacher has not yet said that the link is somewhere safe.
 * @property {string} [replacing] The token of a request for a new key, until that is answered.
 */

export {};
