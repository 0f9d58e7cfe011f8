/** @import { View } from "../core/types.js" */
/** @import { RoomEvent, RoomRequest, RoomView, Tally } from "../generated/api.js" */

/** What the games' screens read, but only a game of one's own has. */
const SOLO_ONLY = {
  id: "race",
  high_score: null,
  board: null,
  qualifies: null,
  takes_corrections: false,
  daily: null,
  share: null,
  practice: false,
  code: null,
  score_to_beat: null,
};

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
  /** @type {(View & {race: number}) | undefined} */
  #view;

  /** @param {import("../backend/types.js").RoomAccess} access @param {() => void} changed @param {AbortSignal} signal */
  constructor(access, changed, signal) {
    /** @type {RoomView} */
    this.room = access.invite;
    this.link = access.invite.link;
    this.access = access;
    this.changed = changed;
    this.connection = access.connect(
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

  /** @param {RoomRequest} request */
  ask(request) {
    return this.connection.request(() => request);
  }

  /** @param {boolean} looksOn */
  lookOn(looksOn) {
    this.looksOn = looksOn;
    history.replaceState(null, "", location.pathname + (looksOn ? "?watch" : ""));
    this.events = [];
    this.changed();
  }
}

/** @param {RoomView} room @param {Tally} tally @returns {RoomView} */
function withTally(room, { standings, claims }) {
  const rows = standings.flatMap(([seat, rank, score, words]) => {
    const known = room.standings.find((standing) => standing.seat === seat);
    return known ? { ...known, rank, score, words } : [];
  });
  return { ...room, standings: rows, claims };
}
