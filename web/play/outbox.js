/** @import { View } from "../core/types.js" */
/** @import { Move, NumberedMove } from "../generated/api.js" */
import { say } from "../core/messages.js";
import { keep, recall } from "../core/storage.js";
import { report, showNotice } from "../ui/notice.js";

/**
 * @typedef {Move & Pick<NumberedMove, "options">} MadeMove
 * @typedef {MadeMove & {round?: number}} BoundMove With the round that was on show when it was made.
 * @typedef {BoundMove & {isDraft?: boolean, isOverdue?: boolean}} Waiting
 */

/**
 * @typedef {object} Carrier
 * @property {() => View} view The latest.
 * @property {(move: BoundMove) => Promise<boolean>} deliver False if it came too late to count.
 * @property {(words: string[] | null) => void} onWaiting The overdue guesses; null if no move is overdue.
 */

const OVERDUE_MS = 700;

/** Whether a move that has waited in line can still be made. @param {View} view @param {BoundMove} move */
export const stillTakes = (view, { move, round = view.round }) =>
  view.allowed.includes(move) && view.round === round;

/** @param {Waiting} move */
const wordOf = (move) => (move.move === "guess" && !move.isDraft ? move.word : "");

/** A game's moves, delivered one at a time so that typing never waits, and kept over a reload. */
export class Outbox {
  /** The first is under way. @type {Waiting[]} */
  #line = [];
  /** The view's `seq` when the first set out. */
  #seq = 0;
  #counted = "";
  /** @type {Set<string>} */
  #late = new Set();
  #key;
  #carrier;

  /** @param {string} game @param {Carrier} carrier */
  constructor(game, carrier) {
    this.#key = `moves ${game}`;
    this.#carrier = carrier;
  }

  /** Takes on the moves that an earlier page did not deliver. */
  restore() {
    const kept = recall("sessionStorage", this.#key);
    this.#keep();
    // The first may have arrived, with only its answer lost.
    for (const move of kept?.moves.slice(Number(this.#carrier.view().seq > kept.seq)) ?? []) {
      this.#join({ round: kept.round, ...move });
    }
  }

  /** @param {MadeMove} move @param {boolean} [isDraft] The next move may take its place in line. */
  add(move, isDraft) {
    if (this.#line.length > 1 && this.#line.at(-1)?.isDraft) this.#line.pop();
    const round = move.move === "quit" ? undefined : this.#carrier.view().round;
    const made = { ...move, round, isDraft };
    /** A player who gets no answer tries again, and must not pay twice. @param {Waiting} it */
    const isRepeat = (it) =>
      it.isOverdue && it.move === made.move && it.round === round && wordOf(it) === wordOf(made);
    if (isDraft || !this.#line.some(isRepeat)) this.#join(made);
  }

  /** @param {Waiting} move */
  #join(move) {
    this.#line.push(move);
    setTimeout(() => {
      move.isOverdue = true;
      this.#tell();
    }, OVERDUE_MS);
    if (this.#line.length > 1) this.#keep();
    else this.#deliverAll();
  }

  async #deliverAll() {
    this.#late.clear();
    while (this.#line.length > 0) {
      this.#seq = this.#carrier.view().seq;
      this.#keep();
      const { isDraft, isOverdue, ...move } = this.#line[0];
      const word = wordOf(this.#line[0]);
      await this.#carrier.deliver(move).then((counts) => this.#note(word, counts), report);
      this.#line.shift();
      this.#tell();
    }
    this.#keep();
  }

  /** @param {string} word @param {boolean} counts */
  #note(word, counts) {
    if (counts) this.#counted = word;
    else if (word && word !== this.#counted) {
      const words = [...this.#late.add(word)].join(", ");
      showNotice(say("play_too_late", { words }));
    }
  }

  #tell() {
    const overdue = this.#line.filter((it) => it.isOverdue);
    this.#carrier.onWaiting(overdue.length > 0 ? overdue.map(wordOf).filter(Boolean) : null);
  }

  #keep() {
    const moves = this.#line;
    keep("sessionStorage", this.#key, moves.length > 0 ? { seq: this.#seq, moves } : null);
  }
}
