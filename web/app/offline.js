// Has the service worker hold the release, and says on the home page how far that has got.

import { LOCALE_CHANGED, locale } from "../core/locale.js";
import { say } from "../core/messages.js";
import { onPlayerChange, wordsLanguage } from "../core/player.js";
import { HAS_SERVER, inSite, RELEASE, ROOT } from "../core/site.js";
import { keep } from "../core/storage.js";
import { outdate, takeOverIfIdle } from "./takeover.js";

const FIRST_DELAY_MS = 1_000;
const LONGEST_DELAY_MS = 120_000;
/** An installed app may stay open for weeks. */
const UPDATE_EVERY_MS = 3_600_000;
const SCRIPT = inSite("/service-worker.js");
/** As in service-worker.js. */
const PARTS = `wordtwirl ${ROOT} parts`;

/** What this page needs besides the files that all languages share. */
const ownParts = () => [`messages/${locale()}`, `data/${wordsLanguage()}`];

/** @type {"unknown" | "saving" | "broken" | "ready"} */
let state = "unknown";
let canPlay = false;
let percent = 0;
let delay = FIRST_DELAY_MS;
let retry = 0;
let triedAt = 0;

export function showOffline() {
  const note = document.getElementById("offline");
  if (!note || !canPlay) return;
  note.dataset.state = state;
  note.textContent = state === "unknown" ? "" : say("offline_state", { state, percent });
}

/** @param {typeof state} next */
function become(next) {
  state = next;
  showOffline();
}

/** @param {boolean} engineRuns Without it nothing is promised, but a new release may mend it. */
export function watchOffline(engineRuns) {
  canPlay = engineRuns;
  new BroadcastChannel(`wordtwirl ${ROOT} news`).onmessage = ({ data }) => {
    if (data.release) return data.release === RELEASE || outdate();
    percent = data.percent;
    // A new release comes quietly, since the old one plays meanwhile.
    if (state !== "ready") become("saving");
  };
  navigator.serviceWorker.addEventListener("controllerchange", hold);
  addEventListener("online", hold);
  let parts = String(ownParts());
  function holdNewParts() {
    if (parts === String(ownParts())) return;
    parts = String(ownParts());
    become("unknown");
    hold();
  }
  onPlayerChange(holdNewParts);
  document.addEventListener(LOCALE_CHANGED, holdNewParts);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    if (Date.now() - triedAt > UPDATE_EVERY_MS) hold();
    else takeOverIfIdle();
  });
  return hold();
}

async function hold() {
  clearTimeout(retry);
  triedAt = Date.now();
  if (await tryToHold().catch(() => false)) return;
  if (state === "saving") become("broken");
  clearTimeout(retry);
  retry = setTimeout(hold, delay);
  delay = Math.min(delay * 2, LONGEST_DELAY_MS);
}

/** Checks the release that is held, then fetches any newer one. False if a download broke. */
async function tryToHold() {
  const parts = ownParts();
  const wanted = await caches.open(PARTS);
  await Promise.all(parts.map((part) => wanted.put(ROOT + part, new Response())));
  const workers = navigator.serviceWorker;
  const known = await workers.getRegistration(ROOT);
  // Another site's worker may have a scope above this one.
  const held = known?.scope === location.origin + ROOT && known.active ? known : undefined;
  const isWhole = !held?.active || (await check(held.active, held.waiting, parts));
  const registration = held ?? (await workers.register(SCRIPT, { updateViaCache: "none" }));
  if (held) await held.update().catch(() => leaveIfGone(held));
  const { installing } = registration;
  if (installing)
    await new Promise((changed) => installing.addEventListener("statechange", changed));
  await takeOverIfIdle();
  return isWhole && installing?.state !== "redundant";
}

/**
 * Has the workers fetch what they lack, and says whether they now have every file.
 * @param {ServiceWorker} active @param {ServiceWorker | null} waiting @param {string[]} parts
 */
async function check(active, waiting, parts) {
  const [data, next] = await Promise.all([ask(active), waiting && ask(waiting)]);
  // The next release needs the parts too. Once it has taken over, the last one's no longer matter.
  const isWhole =
    next?.ownRelease === RELEASE ? next.isWhole : data.isWhole && (next?.isWhole ?? true);
  // If the player has chosen another language meanwhile, a later check answers for that.
  if (String(parts) === String(ownParts())) {
    if (isWhole) keep("localStorage", "held locale", locale());
    become(isWhole ? "ready" : "broken");
  }
  const answersReloads = navigator.serviceWorker.controller === active && !data.isFromDisk;
  if (answersReloads && data.release !== RELEASE) await outdate();
  return isWhole;
}

/** @param {ServiceWorker} worker @returns {Promise<{isWhole: boolean, release: string, ownRelease: string, isFromDisk: boolean}>} */
function ask(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("check", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** On one's own machine, the port may since have gone to another program. @param {ServiceWorkerRegistration} held */
async function leaveIfGone(held) {
  if (!HAS_SERVER || !["localhost", "127.0.0.1"].includes(location.hostname)) return;
  const script = await fetch(SCRIPT, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (script?.status === 404 && (await held.unregister())) await outdate();
}
