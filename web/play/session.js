/** @import { View } from "../core/types.js" */
/** @import { Move } from "../generated/api.js" */
/** @import { Listener } from "./types.js" */

import { backend } from "../backend/index.js";
import { isRefusal } from "../backend/refusal.js";
import { report } from "../ui/notice.js";
import { Outbox, stillTakes } from "./outbox.js";

/** Games whose moves this page is already delivering. */
const opened = new Set();

/** One game in the backend. */
export class Session {
  /** Requests go one at a time, so that an older view never follows a newer. @type {Promise<unknown>} */
  #last = Promise.resolve();
  #deadline = 0;
  /** @type {Listener | null} */
  #listener;
  #view;
  #outbox;

  /** @param {View} view @param {Listener} listener */
  constructor(view, listener) {
    this.#view = view;
    this.#listener = listener;
    this.#outbox = new Outbox(view.id, {
      view: () => this.#view,
      deliver: (move) => this.#inTurn(() => this.#play(move)),
      onWaiting: (words) => this.#listener?.onWaiting(words),
    });
    this.#watchDeadline();
    if (!opened.has(view.id)) this.#outbox.restore();
    opened.add(view.id);
  }

  /** @param {Move} move @param {boolean} [isDraft] */
  send(move, isDraft) {
    this.#outbox.add(move, isDraft);
  }

  refresh() {
    this.#inTurn(() => this.#fetch()).catch(report);
  }

  /** Stops reporting views. Moves already made are still delivered. */
  close() {
    this.#listener = null;
    clearTimeout(this.#deadline);
  }

  /** @template Answer @param {() => Promise<Answer>} request */
  #inTurn(request) {
    const answer = this.#last.then(request);
    this.#last = answer.catch(() => {});
    return answer;
  }

  async #fetch() {
    this.#accept(await backend.view(this.#view.id), null);
  }

  /** @param {import("./outbox.js").BoundMove} move */
  async #play(move) {
    while (stillTakes(this.#view, move)) {
      const { id, seq, round } = this.#view;
      try {
        this.#accept(await backend.play(id, { ...move, seq: seq + 1 }), move);
        return this.#view.outcome !== "refused";
      } catch (error) {
        if (!isRefusal(error, "conflict")) throw error;
        // The clock or another tab has moved: catch up, and see whether the move still holds.
        await this.#fetch();
        if (this.#view.seq === seq && this.#view.round === round) throw error;
      }
    }
    return false;
  }

  /** @param {View} view @param {Move | null} move */
  #accept(view, move) {
    this.#view = view;
    if (!this.#listener) return;
    this.#watchDeadline();
    this.#listener.onView(view, move);
  }

  #watchDeadline() {
    clearTimeout(this.#deadline);
    const { next_ms } = this.#view;
    if (next_ms !== null) this.#deadline = setTimeout(() => this.refresh(), next_ms);
  }
}
