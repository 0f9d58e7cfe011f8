// Changes the screens' language in an open page. A reload would lose a game that is only in memory.

import { PATIENCE_MS } from "../backend/news.js";
import { locale, setLocale } from "../core/locale.js";
import { prepareMessages } from "../core/messages.js";
import { redraw } from "../core/router.js";
import { assetAddress } from "../core/site.js";

/** Counts the switches, of which only the latest is made. */
let switches = 0;

/**
 * Whether all of a locale's files can be had: a few in the browser's own cache are not enough.
 * @param {string} code @returns {Promise<"available" | "offline" | "outdated">}
 */
async function availability(code) {
  // The service worker leaves this mark once it holds them all.
  const mark = self.caches?.match(assetAddress(`messages/${code}`));
  if (await mark?.catch(() => null)) return "available";
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const asked = fetch(import.meta.url, { method: "HEAD", cache: "no-store", signal });
  const reply = await asked.catch(() => null);
  return reply?.ok ? "available" : reply?.status === 404 ? "outdated" : "offline";
}

/** Before any message is loaded: keeps to a locale that is held, if this one cannot be had. @param {string} held */
export async function fallBackTo(held) {
  if ((await availability(locale())) !== "available") setLocale(held);
}

/**
 * Anything but "done" leaves the screens as they were.
 * @param {string} code
 * @param {() => void} [onSwitch] Called just before the change, if it is made.
 * @returns {Promise<"done" | "overtaken" | "offline" | "outdated">}
 */
export async function switchLocale(code, onSwitch) {
  const own = ++switches;
  const isNew = code !== locale();
  if (isNew) {
    const state = await availability(code);
    if (state !== "available") return state;
    if (
      !(await prepareMessages(code).then(
        () => true,
        () => false,
      ))
    )
      return "offline";
  }
  if (own !== switches) return "overtaken";
  onSwitch?.();
  if (isNew) {
    setLocale(code);
    redrawUnlessBusy();
  }
  return "done";
}

/** Text that is half written, or a question that is open, stays until its screen is left. */
export function redrawUnlessBusy() {
  const isWriting = [...document.querySelectorAll("textarea")].some(
    ({ value, defaultValue }) => value !== defaultValue,
  );
  if (!isWriting && !document.querySelector("dialog[open]:not(.settings)")) redraw();
}
