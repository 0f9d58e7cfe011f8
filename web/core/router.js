import { closeDialogs } from "../ui/dialog.js";
import { byId, fill, h } from "../ui/dom.js";
import { ignoreDoubleTaps } from "../ui/double-tap.js";
import { sentence } from "../ui/notice.js";
import { say } from "./messages.js";
import { inSite, pathOf } from "./site.js";

/**
 * @typedef {object} Visit One stay on a screen.
 * @property {HTMLElement} root Where the screen draws.
 * @property {URLSearchParams} params
 * @property {AbortSignal} signal Aborted when the player leaves.
 * @property {boolean} start The player asked to play at once.
 * @property {boolean} [isFirst] The page opened on it, so the player has only just been loaded.
 * @property {import("../play/types.js").Mode} [mode]
 */

/** @typedef {{mount: (visit: Visit) => unknown}} Screen */

/**
 * @typedef {object} Route
 * @property {string[]} paths A last `*` stands for any one part.
 * @property {() => string} title
 * @property {() => Promise<Screen>} load
 */

/** @type {Route[]} */
let routes = [];
let leaving = new AbortController();
let onChange = () => {};
let hasStarted = false;

/** @param {() => void} listener Called when a screen is asked for, and again when it is drawn. */
export function onScreen(listener) {
  onChange = listener;
}

/** @param {string} path */
const routeFor = (path) =>
  routes.find(({ paths }) => paths.includes(path) || paths.includes(path.replace(/[^/]+$/, "*")));

const currentRoute = () => routeFor(pathOf(location)) ?? routes[0];

/**
 * Shows the screen for the address, and from then on follows links without loading a page.
 * @param {Route[]} table The first is the fallback.
 * @param {Promise<unknown>} ready What every screen needs; it loads beside the first one.
 */
export async function startRouter(table, ready) {
  routes = table;
  const route = currentRoute();
  const first = route.load();
  // If it fails, `show` says so.
  await Promise.all([ready, Promise.allSettled([first])]);
  hasStarted = true;
  ignoreDoubleTaps();
  addEventListener("popstate", () => show(false));
  document.addEventListener("click", follow);
  await show(false, route === currentRoute() ? first : undefined);
}

/** What a route's last `*` stands for in the address, or "". */
export function namedInPath() {
  const part = pathOf(location).split("/")[2] ?? "";
  // Unlike decodeURIComponent, this takes a malformed escape.
  return new URLSearchParams(`part=${part.replace(/[+&]/g, encodeURIComponent)}`).get("part") ?? "";
}

/** @param {MouseEvent} event */
function follow(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  if (link.origin !== location.origin || !routeFor(pathOf(link))) return;
  event.preventDefault();
  go(pathOf(link) + link.search, { start: link.hasAttribute("data-start") });
}

/** @param {string} path */
export function go(
  path,
  { start = false, replace = path === pathOf(location) + location.search } = {},
) {
  history[replace ? "replaceState" : "pushState"](null, "", inSite(path));
  byId("screen").focus({ preventScroll: true });
  show(start);
}

/** Mounts the screen again, as a reload would, under any dialog that is open. */
export const redraw = () => hasStarted && show(false, undefined, { keepDialogs: true });

/** @param {boolean} start @param {Promise<Screen>} [loading] */
async function show(start, loading, { keepDialogs = false } = {}) {
  leaving.abort();
  if (!keepDialogs) closeDialogs();
  leaving = new AbortController();
  const { signal } = leaving;
  onChange();
  const route = currentRoute();
  try {
    const screen = await (loading ?? route.load());
    if (signal.aborted) return;
    const home = route === routes[0];
    const title = route.title();
    document.title = home ? title : say("page_title", { screen: title });
    byId("title").textContent = title;
    byId("title").classList.toggle("unseen", home);
    // For the styles, since `:has()` on the page would be matched again after every change in it.
    document.documentElement.dataset.screen = route.paths[0];
    scrollTo(0, 0);
    const params = new URLSearchParams(location.search);
    await screen.mount({ root: byId("screen"), params, signal, start, isFirst: Boolean(loading) });
    onChange();
  } catch (error) {
    if (!signal.aborted) showFailure(error, () => show(start));
  }
}

/** Takes the place of a screen that could not be shown. @param {unknown} error @param {() => unknown} onclick */
export function showFailure(error, onclick = () => location.reload()) {
  const screen = byId("screen");
  const retry = h("button", { class: "button primary", onclick }, screen.dataset.retry);
  fill(screen, h("div", "failure", h("p", { role: "alert" }, sentence(error)), retry));
}
