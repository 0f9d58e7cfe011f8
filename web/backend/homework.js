// A pupil's requests. They go straight to the server, so that nothing reaches the device's profile.

/** @import { HomeworkView, NumberedMove, PupilHome } from "../generated/api.js" */
import { say } from "../core/messages.js";
import { requestOnce } from "./http-request.js";
import { part } from "./lookups.js";
import { isRefusal, Refusal } from "./refusal.js";
import { freeSeat, isSeatFree, reserveSeat, seated, takeSeat } from "./seat.js";

const RETRY_MS = 1_500;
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

function nextChance() {
  return new Promise((resolve) => {
    const timer = setTimeout(go, RETRY_MS);
    addEventListener("online", go);
    function go() {
      clearTimeout(timer);
      removeEventListener("online", go);
      resolve(undefined);
    }
  });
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
  for (;;) {
    signal?.throwIfAborted();
    try {
      return await send();
    } catch (error) {
      signal?.throwIfAborted();
      if (!isRefusal(error, "unreachable") || isWrongCode(error)) throw error;
      onStalled(error);
    }
    await nextChance();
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
  hasUnsentMove = false;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /** @param {Waiter} [waiter] With none it is tried once. @returns {Promise<PupilHome>} */
  async home(waiter) {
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
   * It is delivered even if its screen is left. Its number keeps a second try from counting twice.
   * @param {string} game @param {NumberedMove} move @param {Waiter["onStalled"]} onStalled
   * @returns {Promise<HomeworkView>}
   */
  async play(game, move, onStalled) {
    /** @param {unknown} why */
    const stalled = (why) => {
      this.hasUnsentMove = true;
      onStalled(why);
    };
    try {
      return await this.#ask(
        { onStalled: stalled },
        "POST",
        `/api/games/${part(game)}/moves`,
        move,
      );
    } finally {
      this.hasUnsentMove = false;
    }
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
