/** @import { View } from "../core/types.js" */
/** @import { Room, RoomEvent, Tally } from "./types.js" */
import { Connection } from "./connection.js";

/** What the games' screens read, but only a view over HTTP has. */
const SOLO_ONLY = { score_to_beat: null, board: null, takes_corrections: false };

/** A room as this page last heard of it, and the way to ask things of it. */
export class RoomClient {
  /** @type {number | null} */
  seat = null;
  removed = false;
  /** Whether someone with no seat has chosen to look on. The address keeps it over a reload. */
  looksOn = new URLSearchParams(location.search).has("watch");
  /** The server's sentence, once the room has closed. @type {string | null} */
  gone = null;
  /** Those of the latest update. @type {RoomEvent[]} */
  events = [];
  /** When the room's clock was read, by `performance.now`. A tally does not move it. */
  heardAt = performance.now();
  /** @type {View | undefined} */
  #view;

  /** @param {Room & {link: string}} invite @param {() => void} changed @param {AbortSignal} signal */
  constructor(invite, changed, signal) {
    /** @type {Room} */
    this.room = invite;
    this.link = invite.link;
    this.path = `/api/rooms/${invite.code}`;
    this.changed = changed;
    this.connection = new Connection(
      this.path,
      {
        update: ({ seat, removed, events, room, tally, view }) => {
          Object.assign(this, { seat, removed, events });
          if (room) Object.assign(this, { room, heardAt: performance.now() });
          if (tally) this.room = withTally(this.room, tally);
          if (view) this.#view = { ...SOLO_ONLY, ...view };
          changed();
        },
        gone: (why) => {
          this.gone = why;
          changed();
        },
      },
      signal,
    );
  }

  /** The player's own game in the latest race. */
  get view() {
    return this.seat !== null && this.#view?.race === this.room.race ? this.#view : null;
  }

  /** The race's time left now, if it has a clock. */
  get remainingMs() {
    const left = this.room.remaining_ms;
    return left === null ? null : Math.max(0, left - (performance.now() - this.heardAt));
  }

  get isHost() {
    return this.seat !== null && this.seat === this.room.host;
  }

  get me() {
    return this.member(this.seat);
  }

  /** @param {number | null | undefined} seat */
  member(seat) {
    return this.room.members.find((member) => member.seat === seat);
  }

  /** @param {string} type @param {object} [fields] */
  ask(type, fields) {
    return this.connection.request(() => ({ type, ...fields }));
  }

  /** @param {boolean} looksOn */
  lookOn(looksOn) {
    this.looksOn = looksOn;
    history.replaceState(null, "", location.pathname + (looksOn ? "?watch" : ""));
    this.events = [];
    this.changed();
  }
}

/** @param {Room} room @param {Tally} tally @returns {Room} */
function withTally(room, { standings, claims }) {
  const rows = standings.flatMap(([seat, rank, score, words]) => {
    const known = room.standings.find((standing) => standing.seat === seat);
    return known ? { ...known, rank, score, words } : [];
  });
  return { ...room, standings: rows, claims };
}
