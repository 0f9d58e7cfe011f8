import { say } from "../core/messages.js";

/** How to play, in two sentences. @param {import("../generated/api.js").GameKind} game */
export const introOf = (game) => [say(`${game}_aim`), say(`${game}_tip`)];
