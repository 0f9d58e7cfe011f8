/** @import { RoomMessage, RoomRequest } from "../generated/api.js" */

import { say } from "../core/messages.js";
import { clearNotice, showNotice } from "../ui/notice.js";
import { refusal } from "./http-request.js";
import { inLocale } from "./lookups.js";

const FIRST_DELAY_MS = 300;
const LONGEST_DELAY_MS = 5_000;
/** The server speaks at least every 15 seconds. */
const LONGEST_SILENCE_MS = 40_000;
const LONGEST_WAIT_MS = 10_000;
const RATE_LIMITED_MS = 1_000;

const lost = () => say("page_trying_again", { reason: say("page_connection_lost") });
const refused = () => say("page_trying_again", { reason: say("rooms_socket_refused") });

/**
 * @typedef {object} Job
 * @property {() => RoomRequest | null} build Called when its turn comes. Null drops it.
 * @property {string} [text] As first sent, so that a repeat is the same.
 * @property {(value?: unknown) => void} resolve
 * @property {(error: Error) => void} reject
 */

/** A room's WebSocket: one request at a time, in order, across any number of drops. */
export class RoomSocket {
  /** @type {Job[]} */
  #queue = [];
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {number | undefined} */
  #since;
  /** Whether this socket has brought its first update. */
  #ready = false;
  #awaitingAnswer = false;
  #failures = 0;
  #timers = { retry: 0, silence: 0, answer: 0 };
  #path;
  #listener;
  #signal;

  /**
   * @param {string} path The room's, in the API.
   * @param {import("./types.js").RoomListener} listener
   * @param {AbortSignal} signal Closes it for good.
   */
  constructor(path, listener, signal) {
    this.#path = path;
    this.#listener = listener;
    this.#signal = signal;
    // After a sleep a dead socket can look open, and the page's clocks are behind.
    const wake = () => document.hidden || this.#connect();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", () => this.#connect(), { signal });
    signal.addEventListener("abort", () => {
      this.#hangUp();
      [lost(), refused()].forEach(clearNotice);
    });
    this.#connect();
  }

  /** Rejects with the server's sentence if it refuses. @param {Job["build"]} build */
  request(build) {
    return new Promise((resolve, reject) => {
      this.#queue.push({ build, resolve, reject });
      this.#sendNext();
    });
  }

  #connect() {
    this.#hangUp();
    const query = this.#since === undefined ? "" : `?since=${this.#since}`;
    const origin = location.origin.replace(/^http/, "ws");
    this.#socket = new WebSocket(origin + inLocale(`${this.#path}/socket${query}`));
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => this.#drop();
    this.#timers.silence = setTimeout(() => this.#drop(), LONGEST_WAIT_MS);
  }

  #hangUp() {
    Object.values(this.#timers).forEach(clearTimeout);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#ready = false;
    this.#awaitingAnswer = false;
  }

  #drop() {
    if (!this.#ready) this.#diagnose();
    if (this.#ready || this.#failures === 0) showNotice(lost(), { lasting: true });
    this.#hangUp();
    const delay = Math.min(FIRST_DELAY_MS * 2 ** this.#failures++, LONGEST_DELAY_MS);
    // Spread out, so that a class does not come back all in one instant.
    this.#timers.retry = setTimeout(() => this.#connect(), delay * (0.5 + Math.random() / 2));
  }

  /** A browser does not say why a handshake failed, but a plain request does. */
  async #diagnose() {
    const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
    const reply = await fetch(inLocale(this.#path), { cache: "no-store", signal }).catch(
      () => null,
    );
    const gone = reply?.status === 404 && (await reply.json().catch(() => null))?.error;
    if (this.#ready || this.#signal.aborted) return;
    if (gone) this.#listener.gone(gone);
    else showNotice(reply?.ok && this.#failures > 3 ? refused() : lost(), { lasting: true });
  }

  /** @param {RoomMessage} message */
  #receive(message) {
    clearTimeout(this.#timers.silence);
    this.#timers.silence = setTimeout(() => this.#drop(), LONGEST_SILENCE_MS);
    if (message.type === "update") {
      if (!this.#ready) [lost(), refused()].forEach(clearNotice);
      this.#ready = true;
      this.#since = message.number;
      // A server whose database is down may greet, then close at the first request.
      if (this.#queue.length === 0) this.#failures = 0;
      this.#listener.update(message);
    } else if (message.type === "done" || message.type === "error") this.#answered(message);
    this.#sendNext();
  }

  /** @param {Extract<RoomMessage, {type: "done" | "error"}>} answer */
  #answered(answer) {
    clearTimeout(this.#timers.answer);
    this.#failures = 0;
    if (answer.type === "error" && answer.status === 429) {
      this.#timers.answer = setTimeout(() => {
        this.#awaitingAnswer = false;
        this.#sendNext();
      }, RATE_LIMITED_MS);
      return;
    }
    this.#awaitingAnswer = false;
    const job = this.#queue.shift();
    if (answer.type === "done") job?.resolve();
    else job?.reject(refusal(answer.status, answer.error, answer.code));
  }

  #sendNext() {
    while (this.#ready && !this.#awaitingAnswer && this.#queue.length > 0) {
      const job = this.#queue[0];
      job.text ??= JSON.stringify(job.build());
      if (job.text === "null") this.#queue.shift()?.resolve();
      else {
        this.#awaitingAnswer = true;
        this.#socket?.send(job.text);
        this.#timers.answer = setTimeout(() => this.#drop(), LONGEST_WAIT_MS);
      }
    }
  }
}
