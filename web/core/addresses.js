// The server names an unfinished game, but not the link's options, which "Play again" needs.

import { keep, recall } from "./storage.js";

const KEPT = 20;

/** @returns {[id: string, address: string][]} */
const all = () => recall("localStorage", "addresses") ?? [];

/** @param {string} id */
export const addressOf = (id) => new Map(all()).get(id);

/** @param {string} id @param {string} address */
export function keepAddress(id, address) {
  keep("localStorage", "addresses", [...new Map(all()).set(id, address)].slice(-KEPT));
}
