// Which pupil has this device. The server's cookie signs them in, but only the server can remove
// that one. So the pages also ask for this cookie, and can hand a tablet on with no connection.

import { keep, recall } from "../core/storage.js";

/** @typedef {{pupil: string, game: string, move: import("../generated/api.js").NumberedMove}} Unsent */

const UNSENT = "homework move";
const COOKIE = "wordtwirl_seat";
/** As long as the server's. */
const SEATED_SECONDS = 90 * 24 * 60 * 60;
/** In place of a pupil's id, while a code is on its way. */
const RESERVED = "-";
const RESERVED_SECONDS = 30;

const tabs = new BroadcastChannel("wordtwirl seat");

const read = () => document.cookie.match(`(?:^|; )${COOKIE}=([^;]+)`)?.[1];

/** @param {string} value @param {number} seconds */
function write(value, seconds) {
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store.
  document.cookie = `${COOKIE}=${value}; Path=/; Max-Age=${seconds}; SameSite=Lax`;
  // Another tab may get this before it can read the new cookie.
  tabs.postMessage(value);
}

/** The pupil's id. */
export const seated = () => (read() === RESERVED ? undefined : read());

/** Nobody has it, and no tab is signing anybody in. */
export const isSeatFree = () => !read();

/** Nothing of another pupil stays. @param {string} pupil */
export function takeSeat(pupil) {
  if (!unsent(pupil)) keep("localStorage", UNSENT, null);
  write(pupil, SEATED_SECONDS);
}

/** An unsent move stays for now, since the code may be its own pupil's. */
export const reserveSeat = () => write(RESERVED, RESERVED_SECONDS);

export function freeSeat() {
  keep("localStorage", UNSENT, null);
  write("", 0);
}

/** The move that the server has yet to answer. @param {string} pupil @returns {Unsent | null} */
export function unsent(pupil) {
  const kept = recall("localStorage", UNSENT);
  return kept?.pupil === pupil ? kept : null;
}

/** Keeps a move for as long as its pupil has the seat, and gives a function that forgets it. @param {Unsent} made */
export function keepUnsent(made) {
  if (made.pupil === seated()) keep("localStorage", UNSENT, made);
  return () => {
    // A later move may have taken its place.
    const isKept = JSON.stringify(unsent(made.pupil)) === JSON.stringify(made);
    if (isKept) keep("localStorage", UNSENT, null);
  };
}

/** Tells who has the seat, when another tab may have changed it. @param {(pupil?: string) => void} tell @param {AbortSignal} signal */
export function watchSeat(tell, signal) {
  tabs.addEventListener("message", ({ data }) => tell(data), { signal });
  // A tab that was frozen has heard nothing.
  document.addEventListener("visibilitychange", () => tell(seated()), { signal });
}
