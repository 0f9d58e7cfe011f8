/** @import { View } from "../core/types.js" */
/** @import { Parts } from "../play/types.js" */

import { GAMES } from "../core/catalogue.js";
import { say, withMessages } from "../core/messages.js";
import { GAME_SCREENS } from "../games/index.js";
import { RACED } from "../generated/specs.js";
import { total } from "../play/finds.js";
import { loadPlaying } from "../play/shell.js";
import { h } from "../ui/dom.js";
import { RaceSession } from "./race-session.js";
import { roomButton } from "./room-dialog.js";
import { leaders, standingsList } from "./standings.js";

const IN_STRIP = 3;
const IN_COLUMN = 12;
const RACE_MOVES = ["guess", "shuffle", "skip", "hint"];

/** @type {Map<string, import("../core/router.js").Screen>} */
const screens = new Map();

/** The clock does not wait for a download, so every game that may be raced comes with the room. */
export const loadRacedGames = () =>
  Promise.all([
    withMessages(loadPlaying()),
    ...RACED.map(async (game) => screens.set(game, await GAME_SCREENS[game]())),
  ]);

/** The games' own would count rivals' words as found. @returns {Parts["meters"]} */
const claimMeters = () => [
  [say("play_score"), (view) => view.score],
  [say("rooms_yours"), (view) => view.found.length],
  [say("rooms_left"), (view) => total(view, "possible") - total(view, "found")],
];

/**
 * A game's usual screen, with the standings beside it.
 * @param {import("./client.js").RoomClient} client @param {AbortSignal} signal
 * @returns {import("./types.js").Stage}
 */
export function race(client, signal) {
  const view = /** @type {View} */ (client.view);
  const { game, claim } = client.room.setup;
  const root = h("div", "track");
  const strip = standingsList("strip");
  const column = standingsList("beside");
  const room = roomButton(client);
  /** @type {RaceSession | undefined} */
  let session;

  /** @param {Parts} parts @returns {Parts} */
  function adapt(parts) {
    const asks = { question: say("rooms_give_up_question"), label: say("rooms_give_up_confirm") };
    return {
      ...parts,
      meters: claim ? claimMeters() : parts.meters,
      choosers: undefined,
      side: GAMES[game].one_rack ? parts.side : undefined,
      tools: [...(parts.tools ?? []), room.element],
      actions: [
        { label: say("play_give_up"), move: "quit", asks },
        ...parts.actions.filter(({ move }) => RACE_MOVES.includes(move ?? "")),
      ],
      keys: parts.keys.filter(({ move }) => !move || RACE_MOVES.includes(move)),
    };
  }

  /** @type {import("../play/types.js").Mode} */
  const mode = {
    view,
    adapt,
    next() {},
    session(listener) {
      session = new RaceSession(client, view, listener);
      return session;
    },
  };
  const visit = { root, params: new URLSearchParams(), signal, start: false, mode };
  return {
    element: h("div", "race", strip.element, root, column.element),
    enter: () => screens.get(game)?.mount(visit),
    draw() {
      const { standings } = client.room;
      session?.refresh();
      strip.show(leaders(standings, client.seat, IN_STRIP), client.seat);
      column.show(leaders(standings, client.seat, IN_COLUMN), client.seat);
      room.draw();
    },
  };
}
