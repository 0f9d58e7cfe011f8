/** @import { View } from "../core/types.js" */
/** @import { Move } from "../generated/api.js" */
import { keep, recall } from "../core/storage.js";

/** Games whose moves this page is already delivering. */
const opened = new Set();

/** Keeps a game's unanswered moves over a reload. @param {string} game @param {View} view What the first one follows. @param {Move[]} moves */
export function keepUnsent(game, { seq, round }, moves) {
  keep("sessionStorage", `moves ${game}`, moves.length > 0 ? { seq, round, moves } : null);
}

/** The moves that an earlier page did not deliver. @param {string} game @param {View} view @returns {Move[]} */
export function takeUnsent(game, view) {
  if (opened.has(game)) return [];
  opened.add(game);
  const kept = recall("sessionStorage", `moves ${game}`);
  keepUnsent(game, view, []);
  // The first may have arrived, with only its answer lost.
  return kept?.round === view.round ? kept.moves.slice(view.seq > kept.seq ? 1 : 0) : [];
}
