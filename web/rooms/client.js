/** @import { View } from "../core/types.js" */
/** @import { Room, RoomEvent } from "./types.js" */
import { Connection } from "./connection.js";

/** A room as this page last heard of it, and the way to ask things of it. */
export class RoomClient {
  /** @type {number | null} */
  seat = null;
  removed = false;
  /** Whether someone with no seat has chosen to look on. */
  looksOn = false;
  /** The server's sentence, once the room has closed. @type {string | null} */
  gone = null;
  /** Those of the latest update. @type {RoomEvent[]} */
  events = [];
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
        update: ({ seat, removed, events, room = this.room, view = this.#view }) => {
          Object.assign(this, { seat, removed, events, room });
          this.#view = view;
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
    this.events = [];
    this.changed();
  }
}
