// A new release takes over only when every tab is at the home page, so never in a game or a room,
// nor over something half typed.

import { pathOf, RELEASE, ROOT } from "../core/site.js";

/** As in service-worker.js. */
const PREFIX = `wordtwirl ${ROOT} release `;

/** Lets go of this tab's lock, and resolves when that is done. @type {(() => Promise<unknown>) | undefined} */
let unlock;
let isOutdated = false;

const isIdle = () => pathOf(location) === "/" && !document.querySelector("dialog[open]");

/** A tab that is in use holds a lock, which the browser frees however the tab ends. */
export async function markTab() {
  const before = unlock;
  if (isIdle()) {
    unlock = undefined;
    await before?.();
  } else if (!unlock) {
    const idle = new Promise((resolve) => {
      unlock = () => {
        resolve(null);
        return held;
      };
    });
    // Safari rejects this when the page is left.
    const held = navigator.locks
      .request(PREFIX + RELEASE, { mode: "shared" }, () => idle)
      .catch(console.warn);
  }
}

/** The service worker now gives another release than this page's. */
export function outdate() {
  isOutdated = true;
  return takeOverIfIdle();
}

export async function takeOverIfIdle() {
  if (isOutdated && isIdle()) return location.reload();
  const { waiting } = (await navigator.serviceWorker.getRegistration(ROOT)) ?? {};
  const { held = [] } = await navigator.locks.query();
  if (isIdle() && !held.some(({ name }) => name?.startsWith(PREFIX))) {
    waiting?.postMessage("take over");
  }
}
