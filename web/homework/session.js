/** @import { HomeworkView, Move } from "../generated/api.js" */

import { isRefusal } from "../backend/refusal.js";
import { say } from "../core/messages.js";
import { report } from "../ui/notice.js";
import { Voice } from "./voice.js";

/** An answer that takes longer is worth a word. */
export const SLOW_MS = 700;

/**
 * @typedef {object} Sitting A pupil at one piece of homework.
 * @property {import("../backend/homework.js").Pupil} pupil
 * @property {AbortSignal} signal Aborted when they leave it.
 * @property {(view: HomeworkView) => void} onOver
 * @property {(error: unknown) => boolean} onRefused Says whether that has ended the sitting.
 */

/**
 * Homework on the server, as the shell plays it. Unlike other games it takes one move at a time.
 */
export class HomeworkSession {
  /** @type {import("../play/types.js").Listener | null} */
  #listener = null;
  #isBusy = false;
  /** Why a move has had no answer yet, once that is worth saying. */
  #delay = "";
  /** The word in hand, once it has been heard. @type {string | null} */
  #heard = null;
  #view;
  #sitting;
  #voice;

  /** @param {HomeworkView} view @param {Sitting} sitting */
  constructor(view, sitting) {
    this.#view = view;
    this.#sitting = sitting;
    this.#voice = new Voice(view.language, () => this.tell(this.#view.message), sitting.signal);
  }

  get homework() {
    return this.#view.homework;
  }

  get isLastWord() {
    return this.#view.phase === "over";
  }

  /** The view for the shell. The last word stays on show like any other, until the pupil moves on. @returns {HomeworkView} */
  get shown() {
    const view = { ...this.#view, gain: 0 };
    if (this.isLastWord) {
      const result = view.outcome === "correct" ? "right" : "wrong";
      return { ...view, phase: "between", result, allowed: ["next"] };
    }
    const allowed = view.allowed.filter((move) => move !== "hint" || this.#voice.isThere);
    return { ...view, allowed: this.#delay ? [] : allowed };
  }

  /** @param {import("../play/types.js").Listener} listener */
  attach(listener) {
    this.#listener = listener;
    return this;
  }

  close() {
    this.#listener = null;
  }

  /** Puts a sentence in the verdict's place. @param {string} message */
  tell(message) {
    this.#listener?.onView({ ...this.shown, message: this.#delay || message }, null);
  }

  /** @param {Move} move */
  async send(move) {
    if (this.isLastWord) return this.#sitting.onOver(this.#view);
    if (this.#isBusy) return;
    this.#isBusy = true;
    const timer = setTimeout(() => this.#wait(this.#delay || say("homework_moment")), SLOW_MS);
    const show = await this.#deliver(move).catch((error) => () => this.#fail(error));
    clearTimeout(timer);
    [this.#isBusy, this.#delay] = [false, ""];
    if (this.#listener) show();
  }

  /** Only the first hearing of a word is a move. */
  hear() {
    if (this.#heard) return this.#speak(this.#heard);
    this.#voice.wake();
    this.send({ move: "hint" });
  }

  /** Catches up with another device or tab. */
  async refresh() {
    if (this.#isBusy || this.isLastWord) return;
    const view = await this.#sitting.pupil.view(this.#view.id).catch(this.#sitting.onRefused);
    if (typeof view === "boolean" || this.#isBusy || !this.#listener) return;
    if (view.seq > this.#view.seq) this.#catchUp(view);
  }

  /** @param {Move} move @returns {Promise<() => void>} A function that shows what came of it. */
  async #deliver(move) {
    const { pupil, signal } = this.#sitting;
    const { id, seq, round } = this.#view;
    const onStalled = () => this.#wait(say("homework_waiting"));
    try {
      const view = await pupil.play(id, { ...move, seq: seq + 1, round }, onStalled);
      return () => this.#accept(view, move);
    } catch (error) {
      if (!isRefusal(error, "conflict")) throw error;
      // The move is not made again: it may be the one that has counted.
      const view = await pupil.view(id, { signal, onStalled });
      return () => this.#catchUp(view);
    }
  }

  /** @param {HomeworkView} view @param {Move} move */
  #accept(view, move) {
    this.#take(view);
    this.#listener?.onView(this.shown, move);
    if (!view.homework.speak) return;
    this.#heard = view.homework.speak;
    this.#speak(this.#heard);
  }

  /** @param {HomeworkView} view */
  #catchUp(view) {
    if (view.phase === "over") return this.#sitting.onOver(view);
    const skipsAWord = view.phase === "between" && this.#view.phase === "between";
    this.#take(view);
    // The tiles and boxes spell an answer only when its round ends.
    if (skipsAWord) this.#listener?.onView({ ...this.shown, phase: "playing" }, null);
    this.tell(say("homework_moved_on"));
  }

  /** @param {HomeworkView} view */
  #take(view) {
    if (view.round !== this.#view.round) this.#heard = null;
    this.#view = view;
  }

  /** @param {string} delay */
  #wait(delay) {
    if (delay === this.#delay) return;
    this.#delay = delay;
    this.tell(delay);
  }

  /** @param {unknown} error */
  #fail(error) {
    if (this.#sitting.onRefused(error)) return;
    this.tell("");
    report(error);
  }

  /** @param {string} word */
  #speak(word) {
    this.tell(say("homework_heard"));
    this.#voice.speak(word, () => this.tell(say("homework_voice_failed")));
  }
}
