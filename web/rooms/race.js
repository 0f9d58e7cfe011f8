/** @import { Parts, View } from "../core/types.js" */
/** @import { Shell } from "../play/shell.js" */
import { mount as hunt } from "../games/hunt.js";
import { mount as sprint } from "../games/sprint.js";
import { mount as warp } from "../games/warp.js";
import { total } from "../play/finds.js";
import { h } from "../ui/dom.js";
import { confirmFirst } from "./parts.js";
import { RaceSession } from "./race-session.js";
import { roomButton } from "./room-dialog.js";
import { leaders, standingsList } from "./standings.js";

const IN_STRIP = 3;
const IN_COLUMN = 12;
const RACE_MOVES = ["guess", "shuffle", "skip", "hint"];

/** @type {import("../play/hud.js").Meters} The games' own would count rivals' words as found. */
const CLAIM_METERS = {
  Score: (view) => view.score,
  Yours: (view) => view.found.length,
  Left: (view) => total(view, "possible") - total(view, "found"),
};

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

  /** @param {Parts} parts @param {Shell} shell @returns {Parts} */
  function adapt(parts, shell) {
    const quit = () =>
      confirmFirst("Give up this race?", "Give up now", () => shell.send({ move: "quit" }));
    const keys = Object.entries(parts.keys).filter(([, does]) => !does.includes("pause"));
    return {
      ...parts,
      meters: claim ? CLAIM_METERS : parts.meters,
      choosers: undefined,
      side: game === "sprint" ? undefined : parts.side,
      tools: [...(parts.tools ?? []), room.element],
      actions: [
        { label: "Give up", move: "quit", run: quit },
        ...parts.actions.filter(({ move }) => RACE_MOVES.includes(move ?? "")),
      ],
      keys: Object.fromEntries(keys),
    };
  }

  /** @type {import("../core/types.js").Occasion} */
  const occasion = {
    view,
    adapt,
    next() {},
    session(onView) {
      session = new RaceSession(client, view, onView);
      return session;
    },
  };
  const visit = { root, params: new URLSearchParams(), signal, start: false, occasion };
  return {
    element: h("div", "race", strip.element, root, column.element),
    enter: () => ({ sprint, warp, hunt })[game](visit),
    draw() {
      const { standings } = client.room;
      session?.refresh();
      strip.show(leaders(standings, client.seat, IN_STRIP), client.seat);
      column.show(leaders(standings, client.seat, IN_COLUMN), client.seat);
      room.draw();
    },
  };
}
