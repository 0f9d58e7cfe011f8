// A pupil's requests. They go straight to the server, so that nothing reaches the device's profile.

/** @import { HomeworkView, NumberedMove, PupilHome } from "../generated/api.js" */
import { say } from "../core/messages.js";
import { backOff, requestOnce } from "./http-request.js";
import { part } from "./lookups.js";
import { isRefusal, Refusal } from "./refusal.js";
import { freeSeat, isSeatFree, keepUnsent, reserveSeat, seated, takeSeat, unsent } from "./seat.js";

/** The server takes its time over codes from an address that has sent many wrong ones. */
const SIGN_IN_MS = 20_000;

/**
 * @typedef {object} Waiter Whoever waits for a request.
 * @property {AbortSignal} [signal] Ends the tries.
 * @property {(why: unknown) => void} onStalled Called after each try that got no answer.
 */

/** Signing in and out take turns, so that the last one asked for sets the cookie. @type {Promise<unknown>} */
let lastSigning = Promise.resolve();
let signingOut = new AbortController();

/** @template Answer @param {() => Promise<Answer>} send */
function inTurn(send) {
  const answer = lastSigning.then(send);
  lastSigning = answer.catch(() => {});
  return answer;
}

/** @param {unknown} error @param {string[]} codes */
export const hasCode = (error, ...codes) =>
  error instanceof Refusal && codes.includes(error.code ?? "");

/** @param {unknown} error */
export const isWrongCode = (error) => hasCode(error, "no_such_code", "too_many_codes");

/**
 * Tries until the server accepts or refuses.
 * @template Answer @param {() => Promise<Answer>} send @param {Waiter} waiter
 */
async function insist(send, { signal, onStalled }) {
  const nextTry = backOff();
  for (;;) {
    signal?.throwIfAborted();
    try {
      return await send();
    } catch (error) {
      signal?.throwIfAborted();
      if (!isRefusal(error, "unreachable") || isWrongCode(error)) throw error;
      onStalled(error);
    }
    await nextTry();
  }
}

/** Whoever had the device loses it at once. @param {string} code @param {Required<Waiter>} waiter */
export function signIn(code, waiter) {
  const { signal } = waiter;
  signingOut.abort();
  reserveSeat();
  async function send() {
    signal.throwIfAborted();
    reserveSeat();
    if (isSeatFree()) throw new Refusal("other", say("homework_needs_cookies"));
    /** @type {PupilHome} */
    const home = await requestOnce("POST", "/api/pupil", { code }, { timeoutMs: SIGN_IN_MS });
    signal.throwIfAborted();
    takeSeat(home.id);
    return home;
  }
  return insist(() => inTurn(send), waiter);
}

/** Has the server forget whoever has left the seat, unless the next pupil comes first. @param {Waiter["onStalled"]} onStalled */
export function signOut(onStalled) {
  signingOut.abort();
  signingOut = new AbortController();
  const send = async () => isSeatFree() && requestOnce("DELETE", "/api/pupil");
  return insist(() => inTurn(send), { signal: signingOut.signal, onStalled });
}

/** What one pupil asks for. Once another has the device, nothing is sent and no answer is given. */
export class Pupil {
  /** A move has been tried, and has not got through. */
  hasUnsentMove;
  /** The move that an earlier page left unsent. */
  #owed;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.#owed = unsent(id);
    this.hasUnsentMove = Boolean(this.#owed);
  }

  /** @param {Waiter} [waiter] With none it is tried once. @returns {Promise<PupilHome>} */
  async home(waiter) {
    if (waiter) await this.#sendOwed(waiter);
    const home = await this.#ask(waiter, "GET", "/api/pupil");
    // Two tabs signed two pupils in at one moment.
    if (home.id !== this.id) freeSeat();
    this.#checkSeat();
    takeSeat(this.id);
    return home;
  }

  /** Starts or resumes. @param {string} assignment @param {Waiter} waiter @returns {Promise<HomeworkView>} */
  open(assignment, waiter) {
    return this.#ask(waiter, "POST", `/api/assignments/${part(assignment)}/games`);
  }

  /** @param {string} game @param {Waiter} [waiter] With none it is tried once. @returns {Promise<HomeworkView>} */
  view(game, waiter) {
    return this.#ask(waiter, "GET", `/api/games/${part(game)}`);
  }

  /**
   * It is delivered even if its screen is left or reloaded. Its number keeps a second try from counting twice.
   * @param {string} game @param {NumberedMove} move @param {Waiter["onStalled"]} onStalled
   * @returns {Promise<HomeworkView>}
   */
  async play(game, move, onStalled) {
    /** @param {unknown} why */
    const stalled = (why) => {
      this.hasUnsentMove = true;
      onStalled(why);
    };
    const forget = keepUnsent({ pupil: this.id, game, move });
    try {
      return await this.#ask(
        { onStalled: stalled },
        "POST",
        `/api/games/${part(game)}/moves`,
        move,
      );
    } finally {
      this.hasUnsentMove = false;
      // If the seat is changing hands, that settles what stays.
      if (seated() === this.id) forget();
    }
  }

  /** @param {Waiter} waiter */
  async #sendOwed({ signal, onStalled }) {
    if (!this.#owed) return;
    /** @param {unknown} why */
    const stalled = (why) => signal?.aborted || onStalled(why);
    // It may have counted already. Any other refusal meets the next request too, which explains it.
    await this.play(this.#owed.game, this.#owed.move, stalled).catch(() => {});
    this.#owed = null;
  }

  /** @param {Waiter | undefined} waiter @param {string} method @param {string} path @param {unknown} [body] */
  #ask(waiter, method, path, body) {
    const send = async () => {
      this.#checkSeat();
      return requestOnce(method, path, body).finally(() => this.#checkSeat());
    };
    return waiter ? insist(send, waiter) : send();
  }

  #checkSeat() {
    if (seated() !== this.id)
      throw new Refusal("not_found", say("homework_handed_on"), "handed_on");
  }
}
