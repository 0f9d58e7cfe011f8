/** @import { View } from "../core/types.js" */
/** @import { Move } from "../generated/api.js" */

import { isRefusal } from "../backend/refusal.js";
import { keepUnsent, takeUnsent } from "../play/outbox.js";
import { report } from "../ui/notice.js";

/** A game whose moves go over a room's socket, and whose views come unasked. */
export class RaceSession {
  /** The move on its way, to be paired with the view that it causes. @type {{seq: number, move: Move} | null} */
  #sent = null;
  /** Moves that no view has shown yet. @type {Set<Move>} */
  #unsent = new Set();
  #game;
  #client;
  #shown;
  #onView;

  /** @param {import("./client.js").RoomClient} client @param {View} view @param {import("../play/types.js").OnView} onView */
  constructor(client, view, onView) {
    this.#client = client;
    this.#shown = view;
    this.#onView = onView;
    this.#game = `${client.room.code} ${view.race} ${client.seat}`;
    for (const move of takeUnsent(this.#game, view)) this.send(move);
  }

  /** @param {Move} move */
  send(move) {
    this.#unsent.add(move);
    this.#keep();
    this.#play(move, this.#shown)
      .catch(report)
      .then(() => this.#keep(move));
  }

  /** Passes on the room's latest view, if it is new. */
  refresh() {
    const { view } = this.#client;
    if (!view || view === this.#shown || view.phase === "over") return;
    const caused = view.seq === this.#sent?.seq && view.seq !== this.#shown.seq;
    const move = caused ? this.#sent?.move : undefined;
    this.#shown = view;
    if (move) this.#keep(move);
    this.#onView(view, move ?? null);
  }

  close() {
    this.#onView = () => {};
  }

  /** @param {Move} [settled] One that need not be kept any longer. */
  #keep(settled) {
    if (settled) this.#unsent.delete(settled);
    keepUnsent(this.#game, this.#shown, [...this.#unsent]);
  }

  /** @param {Move} move @param {View} seen What the player was looking at. @returns {Promise<void>} */
  async #play(move, seen) {
    const { race, round } = seen;
    let seq = 0;
    /** @returns {import("../generated/api.js").RoomRequest | null} */
    const build = () => {
      const { view } = this.#client;
      // A move that waited in line may have been overtaken by the end of its round.
      if (!view?.allowed.includes(move.move) || view.race !== race || view.round !== round) {
        return null;
      }
      seq = view.seq + 1;
      this.#sent = { seq, move };
      return { type: "move", race: view.race, seq, ...move };
    };
    try {
      await this.#client.connection.request(build);
    } catch (error) {
      if (!isRefusal(error, "conflict")) throw error;
      // Either the race has just ended, or another tab took this turn.
      if ((this.#client.view?.seq ?? 0) >= seq) await this.#play(move, seen);
    }
  }
}
