import { withMessages } from "../core/messages.js";

/**
 * Fetches each game's screen. No other shared file names a game.
 * @type {Record<import("../generated/api.js").GameKind, import("../core/router.js").Route["load"]>}
 */
export const GAME_SCREENS = {
  unscramble: () => withMessages(import("./unscramble.js"), "play", "unscramble"),
  warp: () => withMessages(import("./warp.js"), "play", "warp"),
  sprint: () => withMessages(import("./sprint.js"), "play", "sprint", "leaderboard"),
  hunt: () => withMessages(import("./hunt.js"), "play", "hunt", "statistics"),
  weave: () => withMessages(import("./weave.js"), "play", "weave"),
};
