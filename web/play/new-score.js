// A top-10 score is entered unless the player declines: under their last name, if they give none.

import { backend } from "../backend/index.js";
import { isRefusal } from "../backend/refusal.js";
import { withMessages } from "../core/messages.js";
import { refreshPlayer } from "../core/player.js";
import { keep, recall } from "../core/storage.js";
import { report } from "../ui/notice.js";

/** The games whose scores are owed, even if this tab is closed. @returns {string[]} */
const unentered = () => recall("localStorage", "unentered") ?? [];

/** @param {string} id @param {boolean} isOwed */
function note(id, isOwed) {
  const ids = [...unentered().filter((it) => it !== id), ...(isOwed ? [id] : [])];
  keep("localStorage", "unentered", ids.length > 0 ? ids : null);
}

/** Gives the rank. @param {string} id @param {string} name */
async function enter(id, name) {
  const { rank } = await backend.enterScore({ id, name });
  note(id, false);
  refreshPlayer().catch(report);
  return rank;
}

/** @param {string} id */
const enterUnnamed = (id) =>
  enter(id, "").catch((error) => {
    if (isRefusal(error, "conflict") || isRefusal(error, "not_found")) note(id, false);
    else report(error);
    return null;
  });

/** Enters those that an earlier page could not. */
export const enterOwedScores = () => unentered().forEach(enterUnnamed);

/**
 * @param {import("../core/types.js").View} view Of a game that qualifies.
 * @param {Promise<void>} seen When a name can be asked for.
 * @param {AbortSignal} signal
 * @returns {Promise<number | null>} The rank taken, if any.
 */
export function enterScore(view, seen, signal) {
  const { id } = view;
  if (recall("localStorage", "declined") === id) return Promise.resolve(null);
  if (unentered().includes(id)) return enterUnnamed(id);
  note(id, true);
  return new Promise((resolve) => {
    let isOpen = true;
    const enterAsItIs = () => {
      if (isOpen) resolve(enterUnnamed(id));
      isOpen = false;
    };
    signal.addEventListener("abort", enterAsItIs);
    addEventListener("pagehide", enterAsItIs, { signal });
    /** @param {string} name */
    async function save(name) {
      isOpen = false;
      resolve(
        await enter(id, name).catch((error) => {
          isOpen = true;
          throw error;
        }),
      );
    }
    function decline() {
      isOpen = false;
      note(id, false);
      keep("localStorage", "declined", id);
      resolve(null);
    }
    Promise.all([withMessages(import("./name-dialog.js"), "leaderboard"), seen])
      .then(([{ askName }]) => isOpen && askName(view, save, decline))
      .then(enterAsItIs, enterAsItIs);
  });
}
