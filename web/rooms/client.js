/** @import { View } from "../core/types.js" */
/** @import { RoomEvent, RoomRequest, RoomRole, RoomView, Tally } from "../generated/api.js" */

import { noteRoom } from "./own-rooms.js";

/** That of the one who made the room. */
const HOST_SEAT = 0;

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
  share_path: null,
  journey: null,
  score_to_beat: null,
};

/** A room as this page last heard of it, and the way to ask things of it. */
export class RoomClient {
  /** @type {number | null} */
  seat = null;
  removed = false;
  /** The number of this player's request for a seat, until it is answered. @type {number | undefined} */
  seatRequest;
  /** Whether this page is for onlookers, even if its player has a seat. The address keeps it. */
  looksOn = new URLSearchParams(location.search).has("watch");
  /** The server's sentence, once the room has closed. @type {string | null} */
  gone = null;
  /** Those of the latest update. @type {RoomEvent[]} */
  events = [];
  /** When the room's clock was read, by `performance.now`. A tally does not move it. */
  heardAt = performance.now();
  /** @type {(View & {race: number}) | undefined} */
  #view;
  /** Only for a host who has left. @type {RoomRole | undefined} */
  #hostedAs;
  #hasHeard = false;

  /** @param {import("../backend/types.js").RoomAccess} access @param {() => void} changed @param {AbortSignal} signal */
  constructor(access, changed, signal) {
    /** @type {RoomView} */
    this.room = access.invite;
    this.link = access.invite.link;
    this.access = access;
    this.changed = changed;
    this.connection = access.connect(
      {
        update: (update) => this.#takeIn(update),
        gone: (why) => {
          this.gone = why;
          noteRoom(this.room.code, false);
          changed();
        },
      },
      signal,
    );
  }

  /** @param {import("../generated/api.js").Update} update */
  #takeIn({ seat, removed, events, room, tally, view, seat_request, hosted_as }) {
    if (seat !== this.seat) this.#view = undefined;
    Object.assign(this, { seat, removed, events, seatRequest: seat_request });
    this.#hostedAs = hosted_as;
    if (room) Object.assign(this, { room, heardAt: performance.now() });
    if (room) noteRoom(room.code, seat !== null || hosted_as !== undefined);
    if (tally) this.room = withTally(this.room, tally);
    if (view) this.#view = { ...SOLO_ONLY, ...view };
    const isArriving = !this.#hasHeard;
    this.#hasHeard = true;
    if (isArriving && hosted_as) this.#resumeHosting();
    else this.changed();
  }

  /** A host who left and has come back is host again. If that is refused, they are at the door. */
  async #resumeHosting() {
    const role = this.#hostedAs;
    if (!role) return;
    const watch = role.watch || this.looksOn;
    await this.ask({ type: "join", name: role.name, watch }).catch(() => this.changed());
  }

  /** The seat whose words and place this page shows. */
  get shownSeat() {
    return this.looksOn ? null : this.seat;
  }

  /** The player's own game in the latest race. */
  get view() {
    return this.shownSeat !== null && this.#view?.race === this.room.race ? this.#view : null;
  }

  /** The race's time left now, if it has a clock. */
  get remainingMs() {
    const left = this.room.remaining_ms;
    return left === null ? null : Math.max(0, left - (performance.now() - this.heardAt));
  }

  get isHost() {
    return this.isHostSeat(this.seat);
  }

  /** @param {number | null} seat */
  isHostSeat(seat) {
    return seat === HOST_SEAT;
  }

  /** True of the host, or of whoever stands in while they are gone. */
  get startsRaces() {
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
    if (looksOn) this.#resumeHosting();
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
