import { Refusal } from "../backend/refusal.js";
import { say } from "../core/messages.js";
import { byId } from "./dom.js";

const SHOWN_MS = 8_000;
/** The refusals that are worded for whoever writes a client. */
const FOR_PROGRAMMERS = /^(malformed_|no_such_route|device_request_unreadable)/;
let timer = 0;

/** @param {string} text @param {{lasting?: boolean}} [options] */
export function showNotice(text, { lasting = false } = {}) {
  const notice = byId("notice");
  if (notice.textContent !== text) notice.textContent = text;
  clearTimeout(timer);
  if (!lasting) timer = setTimeout(clearNotice, SHOWN_MS, text);
}

/** Moves the notice to the top dialog, which covers and silences everything outside it. */
export function raiseNotice() {
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  host.append(byId("notice"));
}

/** Takes down this notice, but not one that has replaced it. @param {string} text */
export function clearNotice(text) {
  if (byId("notice").textContent === text) byId("notice").textContent = "";
}

/** What to tell the player. An exception's own text goes only to the console. @param {unknown} error */
export function sentence(error) {
  const isRefused = error instanceof Refusal;
  if (isRefused && !FOR_PROGRAMMERS.test(error.code ?? "")) return error.message;
  console.warn(error);
  return say(isRefused ? "page_not_understood" : "page_failed");
}

/** @param {unknown} error */
export const report = (error) => showNotice(sentence(error));
