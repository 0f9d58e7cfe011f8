/** @import { View } from "../core/types.js" */
/** @import { Move } from "../generated/api.js" */
/** @import { Listener } from "../play/types.js" */

import { isRefusal } from "../backend/refusal.js";
import { Outbox, stillTakes } from "../play/outbox.js";

/** A game whose moves go over a room's socket, and whose views come unasked. */
export class RaceSession {
  /** The move on its way, to be paired with the view that it causes. @type {{seq: number, move: Move} | null} */
  #sent = null;
  /** @type {Listener | null} */
  #listener;
  #client;
  #shown;
  #outbox;

  /** @param {import("./client.js").RoomClient} client @param {View} view @param {Listener} listener */
  constructor(client, view, listener) {
    this.#client = client;
    this.#shown = view;
    this.#listener = listener;
    this.#outbox = new Outbox(`${client.room.code} ${view.race} ${client.seat}`, {
      view: () => this.#shown,
      deliver: (move) => this.#play(move),
      onWaiting: (words) => this.#listener?.onWaiting(words),
    });
    this.#outbox.restore();
    // A newer view may have come while the shell was opening.
    queueMicrotask(() => this.refresh());
  }

  /** @param {Move} move @param {boolean} [isDraft] */
  send(move, isDraft) {
    this.#outbox.add(move, isDraft);
  }

  /** Passes on the room's latest view, if it is new. */
  refresh() {
    const { view } = this.#client;
    if (!view || view === this.#shown || view.phase === "over") return;
    const caused = view.seq === this.#sent?.seq && view.seq !== this.#shown.seq;
    const move = caused ? this.#sent?.move : undefined;
    this.#shown = view;
    this.#listener?.onView(view, move ?? null);
  }

  close() {
    this.#listener = null;
  }

  /** @param {import("../play/outbox.js").BoundMove} move @returns {Promise<boolean>} */
  async #play(move) {
    let seq = 0;
    /** @returns {import("../generated/api.js").RoomRequest | null} */
    const build = () => {
      const { view } = this.#client;
      if (!view || view.race !== this.#shown.race || !stillTakes(view, move)) return null;
      seq = view.seq + 1;
      this.#sent = { seq, move };
      return { type: "move", race: view.race, seq, ...move };
    };
    try {
      await this.#client.connection.request(build);
      return seq > 0 && this.#client.view?.outcome !== "refused";
    } catch (error) {
      if (!isRefusal(error, "conflict")) throw error;
      // Either the word or the race has just ended, or another tab took this turn.
      return (this.#client.view?.seq ?? 0) >= seq && this.#play(move);
    }
  }
}
