// On a server whose address is https, a page that came over plain HTTP can get no cookie, so it
// moves there. A browser keeps each origin's data apart, so what was played here is handed over.

import { httpOnce } from "../backend/http.js";
import { backend } from "../backend/index.js";
import { say } from "../core/messages.js";
import { keep, recall } from "../core/storage.js";
import { byId, fill, h } from "../ui/dom.js";
import { exportButton } from "../ui/export.js";
import { report, showNotice } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";

loadStyles("forms", "sheets");

/** A new player's. src/server/pages/release.rs fills it in. */
const NEW_SETTINGS = JSON.parse("{{given}}");

/** Resolves only if the player stays. @param {string} origin */
export async function moveTo(origin) {
  const path = location.pathname + location.search + location.hash;
  const leave = () => location.replace(origin + path);
  // A first visit need not download the engine to learn that it has nothing.
  const source = recall("localStorage", "has engine") === null ? httpOnce : backend;
  // If either cannot be had, nobody can say that leaving loses nothing.
  const found = await Promise.all([source.exportProfile(), httpOnce.me()]).catch(() => null);
  if (!found) return;
  const [profile, { games }] = found;
  const isSafe = recall("localStorage", "has moved") === origin || (await isEmpty(profile));
  return new Promise((stay) => {
    if (isSafe && games.length === 0) return leave();
    const bring = () => handOver(source.exportProfile, origin, path, leave);
    const playHere = () => {
      keep("localStorage", "has moved", null);
      stay(undefined);
    };
    const sheet = h(
      "section",
      "sheet",
      h("h2", {}, say("moving_heading")),
      h("p", {}, say("moving_about", { address: origin })),
      games.length > 0 && h("p", {}, say("moving_unfinished", { count: games.length })),
      h("button", { type: "button", class: "button primary", onclick: bring }, say("moving_bring")),
      h("button", { type: "button", class: "button", onclick: playHere }, say("moving_stay")),
      h("p", "quiet", say("moving_by_file")),
      h(
        "div",
        "row",
        exportButton(say("moving_export"), source.exportProfile),
        h("a", { class: "button", href: origin + path }, say("moving_go")),
      ),
    );
    fill(byId("screen"), h("div", "page narrow", sheet));
  });
}

/** @param {Blob} profile */
async function isEmpty(profile) {
  const { format, version, settings, ...rest } = JSON.parse(await profile.text());
  /** @param {unknown} part @returns {boolean} */
  const isBare = (part) =>
    part === null || (typeof part === "object" && Object.values(part).every(isBare));
  return isBare(rest) && isSame(settings, NEW_SETTINGS);
}

/** Whatever the order of their keys. @param {any} a @param {any} b @returns {boolean} */
function isSame(a, b) {
  if (!(a instanceof Object && b instanceof Object)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

/**
 * Only a window of the other origin can store there: screens/arriving.js is that end.
 * @param {() => Promise<Blob>} exportProfile Asked afresh, since another tab may have played on.
 * @param {string} origin @param {string} path @param {() => void} leave
 */
function handOver(exportProfile, origin, path, leave) {
  // The path may end in a teacher's key or a pupil's code, which no server's log may see.
  const other = open(`${origin}/arriving#${new URLSearchParams({ to: path })}`, "arriving");
  if (!other) return showNotice(say("moving_blocked"));
  window.onmessage = (event) => {
    if (event.source !== other || event.origin !== origin) return;
    if (event.data === "ready") exportProfile().then((it) => other.postMessage(it, origin), report);
    if (event.data !== "stored") return;
    keep("localStorage", "has moved", origin);
    leave();
  };
}
