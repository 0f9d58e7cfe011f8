// Where the app is, and what it was made with. A Worker can import this too.
//
// A path such as "/daily?date=…" names a screen wherever the app is. An address is what the browser
// sees, which on a static site may be under a folder.

/**
 * @typedef {object} Given src/server/pages/release.rs fills it in.
 * @property {boolean} HAS_SERVER False on a static site.
 * @property {boolean} HAS_SOLVER
 * @property {string | null} SECURE_ORIGIN An https `--public-url`.
 * @property {string[]} LOCALES Of the screens, English first.
 * @property {string} RELEASE A hash of all the app's files.
 * @property {import("../generated/api.js").Me} NEW_PLAYER One with no data. Only on a static site.
 * @property {Record<string, string>} FIRST_CHAPTER Its name by locale, likewise.
 */

/** @type {Given} */
const given = JSON.parse("{{given}}");
export const {
  HAS_SERVER,
  HAS_SOLVER,
  SECURE_ORIGIN,
  RELEASE,
  LOCALES,
  NEW_PLAYER,
  FIRST_CHAPTER,
} = given;

/** Begins and ends with a slash. Other sites may share the origin, so stored names include it. */
export const ROOT = new URL("../../../", import.meta.url).pathname;

/** A path's address. @param {string} path */
export const inSite = (path) => ROOT + path.slice(1);

/** @param {string} name A file of this release, such as "data/en-words.bin". */
export const assetAddress = (name) => new URL(`../${name}`, import.meta.url).href;

/** The path of an address, however a file server has spelled it. @param {{pathname: string}} url */
export function pathOf({ pathname }) {
  const plain = pathname.replace(/\/$|(\/index)?\.html$/, "");
  return `${plain}/`.startsWith(ROOT) ? `/${plain.slice(ROOT.length)}` : "";
}

/**
 * After a file has failed to load: if a new release has replaced this one, moves to it.
 * @param {boolean} [orIfReachable] Reloads too if this one can be fetched.
 */
export async function reloadIfReplaced(orIfReachable) {
  const own = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (orIfReachable && own?.ok) return location.reload();
  // The state outlasts a reload, so a stale copy of the page cannot reload for ever.
  if (own?.status !== 404 || history.state === RELEASE) return;
  history.replaceState(RELEASE, "");
  location.reload();
}
