// Finds the key that opens a class: the link's, or the one that this device remembers.

/** @import { Remembered } from "./types.js" */
import { classAccess } from "../backend/classes.js";
import { newToken } from "../backend/http-request.js";
import { isRefusal } from "../backend/refusal.js";
import { say } from "../core/messages.js";
import { keep, recall } from "../core/storage.js";
import { showNotice } from "../ui/notice.js";
import { remember, remembered, rememberNew } from "./remembered.js";

/** A link's key waits here until the server has answered, so that a reload does not lose it. @type {{id: string, key: string} | null} */
let offered = recall("sessionStorage", "class link");

/** @param {typeof offered} link */
export function offerKey(link) {
  offered = link;
  keep("sessionStorage", "class link", link);
}

/** The key at the start of a fragment. A mail program may have put a full stop after it. @param {string} fragment */
export const keyIn = (fragment) => /^#?([\w-]+)/.exec(fragment)?.[1];

/** The address bar may be on the wall, and is printed at the foot of a page. @param {string} id */
export function takeKeyFromAddress(id) {
  if (!location.hash) return;
  const key = keyIn(location.hash);
  if (key) offerKey({ id, key });
  history.replaceState(history.state, "", location.pathname + location.search);
}

/** @param {unknown} error */
const nullIfRefused = (error) => (isRefusal(error, "not_found") ? null : Promise.reject(error));

/** @param {string} id @param {string} key */
async function tryKey(id, key) {
  const access = classAccess(id, key);
  const school = await access.read().catch(nullIfRefused);
  return school && { school, access, key };
}

/** The token is stored first, so that a lost answer or a closed tab cannot lock the teacher out. @param {Remembered} entry */
export async function replaceKey({ id, name, key, replacing = newToken() }) {
  remember({ id, name, key, replacing });
  const { teacher_key } = await classAccess(id, key).replaceKey(replacing);
  // The class may have been forgotten while the connection was down.
  if (remembered(id)) rememberNew(id, name, teacher_key);
}

/** @param {string} id */
async function tryRemembered(id) {
  const entry = remembered(id);
  const opened = entry && (await tryKey(id, entry.key));
  if (opened || !entry?.replacing) return opened;
  await replaceKey(entry).catch(nullIfRefused);
  return tryKey(id, remembered(id)?.key ?? entry.key);
}

/** The class, or why it did not open. A wrong link never displaces a key that works. @param {string} id */
export async function unlock(id) {
  const given = offered?.id === id ? offered.key : undefined;
  const byLink = given ? await tryKey(id, given) : null;
  const opened = byLink ?? (await tryRemembered(id));
  if (given) offerKey(null);
  const entry = remembered(id);
  if (!opened) return given || entry ? "refused" : "no_key";
  if (given && !byLink) showNotice(say("classes_old_link"));
  const { key, school } = opened;
  // Another tab may have forgotten the class, or replaced its key, in the meantime.
  if (entry?.key === key) remember({ ...entry, name: school.name });
  else if (byLink) remember({ id, name: school.name, key });
  return opened;
}
