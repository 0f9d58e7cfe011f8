import { byId } from "./dom.js";

const SHOWN_MS = 8_000;
let timer = 0;

/** @param {string} text @param {{lasting?: boolean}} [options] */
export function showNotice(text, { lasting = false } = {}) {
  const notice = byId("notice");
  // A modal dialog covers and silences everything outside it.
  const host = document.querySelector("dialog[open]") ?? document.body;
  if (notice.parentElement !== host) host.append(notice);
  if (notice.textContent !== text) notice.textContent = text;
  clearTimeout(timer);
  if (!lasting) timer = setTimeout(clearNotice, SHOWN_MS, text);
}

/** Takes down this notice, but not one that has replaced it. @param {string} text */
export function clearNotice(text) {
  if (byId("notice").textContent === text) byId("notice").textContent = "";
}

/** @param {unknown} error */
export const report = (error) => showNotice(error instanceof Error ? error.message : String(error));
