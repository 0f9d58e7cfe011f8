import { loadMessages, say } from "../core/messages.js";
import { clearNotice, showNotice } from "../ui/notice.js";
import { toJson } from "./json.js";
import { inLocale } from "./lookups.js";
import { PATIENCE_MS, tellConnection } from "./news.js";
import { Refusal } from "./refusal.js";

const TIMEOUT_MS = 10_000;
const UPLOAD_TIMEOUT_MS = 120_000;
const FIRST_DELAY_MS = 300;
/** A game's clock may be running, and a browser does not notice every connection's return. */
const LONGEST_DELAY_MS = 2_000;
// 502 and 504 come from a proxy whose server is restarting.
const WORTH_RETRYING = [429, 502, 503, 504];
/** @type {Record<number, import("./refusal.js").Kind>} */
const KINDS = { 400: "invalid", 404: "not_found", 409: "conflict" };

/** @param {number} status @param {string} message @param {string} [code] */
export const refusal = (status, message, code) =>
  new Refusal(KINDS[status] ?? "other", message, code);

/**
 * @typedef {object} Manner
 * @property {boolean} [asFile] The answer is to be saved, or holds seeds, which parsing would round.
 * @property {string} [bearer] A class's key.
 * @property {number} [timeoutMs]
 * @property {boolean} [keepalive]
 * @property {string} [key] Tells the server that a request is one that it may have had.
 */

/** Names one request, however often it is sent. */
export const newToken = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Shows the retries of the requests begun since `hush`. */
let audience = { notice: "" };

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Cuts every retry's wait short. */
let nextReconnection = reconnection();

/** @returns {Promise<void>} */
async function reconnection() {
  await new Promise((resolve) => addEventListener("online", resolve, { once: true }));
  nextReconnection = reconnection();
}

/** Gives a function that waits for a request's next try, a little longer each time. */
export function backOff() {
  let [delay, reconnected] = [FIRST_DELAY_MS, nextReconnection];
  return async (leastMs = 0) => {
    await Promise.all([Promise.race([pause(delay), reconnected]), leastMs && pause(leastMs)]);
    [delay, reconnected] = [Math.min(delay * 2, LONGEST_DELAY_MS), nextReconnection];
  };
}

/** Requests under way go on in silence, since the player has turned to something else. */
export function hush() {
  clearNotice(audience.notice);
  audience = { notice: "" };
}

/**
 * Sends the same request until the server accepts or refuses it.
 * @param {string} method @param {string} path @param {unknown} [body] @param {Manner} [manner]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, manner) {
  const own = audience;
  const key = manner?.key ?? newToken();
  const nextTry = backOff();
  let notice;
  for (;;) {
    const reply = await attempt(method, path, body, { ...manner, key });
    if (reply && !WORTH_RETRYING.includes(reply.status)) {
      if (notice) clearNotice(notice);
      return dataOf(reply);
    }
    const reason = await sentenceOf(reply);
    if (own === audience) {
      notice = own.notice = say("page_trying_again", { reason });
      showNotice(notice, { lasting: true });
    }
    await nextTry(reply?.waitMs);
  }
}

/** One try, with no notice. @type {typeof request} */
export async function requestOnce(method, path, body, manner) {
  const reply = await attempt(method, path, body, { timeoutMs: PATIENCE_MS, ...manner });
  const isAnswered = reply && !WORTH_RETRYING.includes(reply.status);
  tellConnection(!isAnswered);
  if (!isAnswered) throw new Refusal("unreachable", await sentenceOf(reply), reply?.data?.code);
  return dataOf(reply);
}

/**
 * Posts a file's own bytes, once: a server may refuse a large one by hanging up.
 * @param {string} path @param {Blob} file @returns {Promise<any>}
 */
export async function upload(path, file) {
  const reply = await attempt("POST", path, file, { timeoutMs: UPLOAD_TIMEOUT_MS });
  if (!reply) throw new Refusal("unreachable", say("page_not_sent"));
  return dataOf(reply);
}

/** @param {{status: number, data: any}} reply */
async function dataOf(reply) {
  if (reply.status >= 400) throw refusal(reply.status, await sentenceOf(reply), reply.data?.code);
  return reply.data;
}

/**
 * One try; null if no whole answer came.
 * @param {string} method @param {string} path @param {unknown} body @param {Manner} [manner]
 */
async function attempt(method, path, body, manner) {
  const { asFile, bearer, keepalive, key, timeoutMs = TIMEOUT_MS } = manner ?? {};
  const isJson = body !== undefined && !(body instanceof Blob);
  try {
    const response = await fetch(inLocale(path), {
      method,
      body: isJson ? toJson(body) : body,
      keepalive,
      headers: {
        ...(isJson && { "Content-Type": "application/json" }),
        ...(bearer && { Authorization: `Bearer ${bearer}` }),
        ...(key && { "Idempotency-Key": key }),
      },
      cache: "no-store",
      signal: AbortSignal.timeout(timeoutMs),
    });
    const { status, headers } = response;
    const hasData = /json|csv/.test(headers.get("Content-Type") ?? "");
    // A hotel's network answers every address with a page of its own.
    if (status === 200 && !hasData) return null;
    const data = hasData ? await (asFile && response.ok ? response.blob() : response.json()) : null;
    return { status, data, waitMs: Number(headers.get("Retry-After")) * 1000 || 0 };
  } catch {
    return null;
  }
}

/** @param {{status: number, data: {error?: string} | null} | null} reply */
async function sentenceOf(reply) {
  // The first request sets out beside the messages, and may fail before they come.
  await loadMessages("page");
  if (!reply) return say("page_connection_lost");
  const text = reply.data?.error ?? say("page_server_error", { status: reply.status });
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}
