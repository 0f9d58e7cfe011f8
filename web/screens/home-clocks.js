// A game's clock may run on after it is left. When it runs out, the game counts like any other.

import { backend } from "../backend/index.js";
import { player, refreshPlayer } from "../core/player.js";
import { report } from "../ui/notice.js";

/** Lets the deadline pass by the backend's clock too. */
const MARGIN_MS = 100;
const LONGEST_WAIT_MS = 86_400_000;

/** The games that each visit to the home page is watching. @type {WeakMap<AbortSignal, Set<string>>} */
const watched = new WeakMap();

/** @param {AbortSignal} signal */
export function watchClocks(signal) {
  const ids = watched.get(signal) ?? new Set();
  watched.set(signal, ids);

  /** @param {string} id @param {number} waitMs */
  function watch(id, waitMs) {
    const look = () => signal.aborted || settle(id).catch(report);
    setTimeout(look, Math.min(waitMs + MARGIN_MS, LONGEST_WAIT_MS));
  }

  /** @param {string} id */
  async function settle(id) {
    // One that cannot be opened says why when the player asks for it.
    const view = await backend.view(id).catch(() => null);
    if (!view) return;
    if (view.next_ms !== null) return watch(id, view.remaining_ms ?? view.next_ms);
    if (view.qualifies) await backend.enterScore({ id, name: "" });
    await refreshPlayer();
  }

  for (const { id, deadline } of player.games) {
    if (deadline && !ids.has(id)) watch(id, deadline - Date.now());
    if (deadline) ids.add(id);
  }
}
