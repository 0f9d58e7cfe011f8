import { GAME_NAMES } from "../core/catalogue.js";
import { player } from "../core/player.js";
import { pathOf, RELEASE } from "../core/site.js";
import { keep, recall } from "../core/storage.js";

const ASKED = "asked to persist";

// Browsers that decide by themselves say yes to an installed app.
addEventListener("appinstalled", () => navigator.storage?.persist?.());

/**
 * Asks the browser never to clear the player's data. Firefox shows a prompt, so this waits until
 * they come home with something to lose, and asks once for each release.
 */
export function askToPersist() {
  const hasPlayed = player.games.length > 0 || GAME_NAMES.some((it) => player.stats[it].games > 0);
  if (pathOf(location) !== "/" || !hasPlayed || recall("localStorage", ASKED) === RELEASE) return;
  keep("localStorage", ASKED, RELEASE);
  navigator.storage?.persist?.();
}
