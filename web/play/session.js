/** @import { View } from "../core/types.js" */
/** @import { Move } from "../generated/api.js" */
/** @import { OnView } from "./types.js" */

import { backend } from "../backend/index.js";
import { isRefusal } from "../backend/refusal.js";
import { report } from "../ui/notice.js";
import { keepUnsent, takeUnsent } from "./outbox.js";

/** @typedef {{move: Move | null, replaceable?: boolean}} Job A null move only fetches the view. */

/** One game in the backend. Requests go one at a time, in order, so that typing never waits. */
export class Session {
  /** The first is under way. @type {Job[]} */
  #queue = [];
  #closed = false;
  #deadline = 0;
  #view;
  #onView;

  /** @param {View} view @param {OnView} onView */
  constructor(view, onView) {
    this.#view = view;
    this.#onView = onView;
    this.#watchDeadline();
    for (const move of takeUnsent(view.id, view)) this.send(move);
  }

  /** @param {Move} move @param {boolean} [replaceable] The next move may take its place in line. */
  send(move, replaceable = false) {
    if (this.#queue.length > 1 && this.#queue.at(-1)?.replaceable) this.#queue.pop();
    this.#add({ move, replaceable });
  }

  refresh() {
    this.#add({ move: null });
  }

  /** Stops reporting views. Moves already made are still delivered. */
  close() {
    this.#closed = true;
    clearTimeout(this.#deadline);
  }

  /** @param {Job} job */
  async #add(job) {
    this.#queue.push(job);
    this.#keep();
    if (this.#queue.length > 1) return;
    while (this.#queue.length > 0) {
      const { move } = this.#queue[0];
      await (move ? this.#play(move) : this.#fetch()).catch(report);
      this.#queue.shift();
      this.#keep();
    }
  }

  #keep() {
    const moves = this.#queue.flatMap(({ move }) => move ?? []);
    keepUnsent(this.#view.id, this.#view, moves);
  }

  async #fetch() {
    this.#accept(await backend.view(this.#view.id), null);
  }

  /** @param {Move} move */
  async #play(move) {
    const { id, round } = this.#view;
    // A move that waited in line may have been overtaken by the end of its round.
    while (this.#view.allowed.includes(move.move) && this.#view.round === round) {
      try {
        const body = { ...move, seq: this.#view.seq + 1 };
        this.#accept(await backend.play(id, body), move);
        return;
      } catch (error) {
        if (!isRefusal(error, "conflict")) throw error;
        // Another tab has moved: catch up, then make the move again.
        const { seq } = this.#view;
        await this.#fetch();
        if (this.#view.seq === seq) throw error;
      }
    }
  }

  /** @param {View} view @param {Move | null} move */
  #accept(view, move) {
    this.#view = view;
    if (this.#closed) return;
    this.#watchDeadline();
    this.#onView(view, move);
  }

  #watchDeadline() {
    clearTimeout(this.#deadline);
    const { next_ms } = this.#view;
    if (next_ms !== null) this.#deadline = setTimeout(() => this.refresh(), next_ms);
  }
}
