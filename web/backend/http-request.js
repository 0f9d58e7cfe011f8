import { loadMessages, say } from "../core/messages.js";
import { clearNotice, showNotice } from "../ui/notice.js";
import { Refusal } from "./refusal.js";

const TIMEOUT_MS = 10_000;
const UPLOAD_TIMEOUT_MS = 120_000;
const FIRST_DELAY_MS = 300;
const LONGEST_DELAY_MS = 5_000;
// 502 and 504 come from a proxy whose server is restarting.
const WORTH_RETRYING = [429, 502, 503, 504];
/** @type {Record<number, import("./refusal.js").Kind>} */
const KINDS = { 400: "invalid", 404: "not_found", 409: "conflict" };

/** @param {number} status @param {string} message @param {string} [code] */
export const refusal = (status, message, code) =>
  new Refusal(KINDS[status] ?? "other", message, code);

/**
 * Sends the same request until the server accepts or refuses it.
 * @param {string} method @param {string} path @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  const json = body === undefined ? undefined : JSON.stringify(body);
  let notice;
  for (let delay = FIRST_DELAY_MS; ; delay = Math.min(delay * 2, LONGEST_DELAY_MS)) {
    const reply = await attempt(method, path, json);
    if (reply && !WORTH_RETRYING.includes(reply.status)) {
      if (notice) clearNotice(notice);
      if (reply.status < 400) return reply.data;
      throw refusal(reply.status, await sentenceOf(reply), reply.data?.code);
    }
    const reason = await sentenceOf(reply);
    notice = say("page_trying_again", { reason });
    showNotice(notice, { lasting: true });
    await new Promise((resolve) => setTimeout(resolve, Math.max(delay, reply?.waitMs ?? 0)));
  }
}

/**
 * Posts a file's own bytes, once: a server may refuse a large one by hanging up.
 * @param {string} path @param {Blob} file @returns {Promise<any>}
 */
export async function upload(path, file) {
  const reply = await attempt("POST", path, file);
  if (!reply) throw new Error(say("page_not_sent"));
  if (reply.status >= 400) throw refusal(reply.status, await sentenceOf(reply), reply.data?.code);
  return reply.data;
}

/**
 * One try; null if no whole answer came.
 * @param {string} method @param {string} path @param {string | Blob | undefined} body
 */
async function attempt(method, path, body) {
  try {
    const response = await fetch(path, {
      method,
      body,
      headers: typeof body === "string" ? { "Content-Type": "application/json" } : {},
      cache: "no-store",
      signal: AbortSignal.timeout(body instanceof Blob ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS),
    });
    const { status, headers } = response;
    const text = await response.text();
    const data = text && headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : null;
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
