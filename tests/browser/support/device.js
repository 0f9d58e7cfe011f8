// Reaches under the page, to its storage and its Worker.

import assert from "node:assert/strict";
import { eventually, Player } from "./player.js";

export const DATABASE = "wordtwirl /";

/** Another tab of the same browser. Its errors count as the first one's. */
export async function newTab(player) {
  const tab = new Player(await player.page.context().newPage(), player);
  tab.errors = player.errors;
  return tab;
}

/** A page of the site's origin on which none of the app runs. */
export async function leaveApp({ page }) {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto("/blank");
}

/** Writes rows as a release of that version would have. */
export async function storeRows(player, rows, { version = 1, stores = ["rows", "notes"] } = {}) {
  await leaveApp(player);
  const write = ([name, version, stores, rows]) =>
    new Promise((resolve, reject) => {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => stores.map((it) => opening.result.createObjectStore(it));
      opening.onerror = () => reject(opening.error);
      opening.onsuccess = () => {
        const transaction = opening.result.transaction(stores[0], "readwrite");
        for (const [key, json] of rows) transaction.objectStore(stores[0]).put(json, key);
        transaction.oncomplete = resolve;
        opening.result.close();
      };
    });
  await player.page.evaluate(write, [DATABASE, version, stores, rows]);
}

export function storedRows({ page }) {
  const read = (name) =>
    new Promise((resolve) => {
      indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
        const store = database.transaction("rows").objectStore("rows");
        const [keys, values] = [store.getAllKeys(), store.getAll()];
        values.onsuccess = () => resolve(keys.result.map((key, at) => [key, values.result[at]]));
        database.close();
      };
    });
  return page.evaluate(read, DATABASE);
}

/** Changes a script on its way to the browser. */
function rewrite({ page }, pattern, change) {
  return page.context().route(pattern, async (route) => {
    const response = await route.fetch();
    const before = await response.text();
    const after = await change(before, response.url());
    assert.notEqual(after, before);
    await route.fulfill({ response, body: after });
  });
}

/** Runs a function in each of the engine's Workers, before it does anything. */
export const inWorker = (player, prepare) =>
  rewrite(player, "**/device/worker.js", (script) => `(${prepare})();${script}`);

/** The page takes itself for a static site. */
export const withoutServer = (player) =>
  rewrite(player, "**/core/site.js", async (script, url) => {
    // Only a static site's copy has these.
    const me = await (await fetch(new URL("/api/me", url))).json();
    const given = { NEW_PLAYER: me, FIRST_CHAPTER: { en: me.journey.next.chapter_name } };
    const fields = JSON.stringify(given).slice(1, -1);
    return script.replace('"HAS_SERVER":true', () => `"HAS_SERVER":false,${fields}`);
  });

/** Breaks every request to the API. Gives a function that mends them. */
export async function dropConnection(player) {
  player.expectFailure(/ERR_CONNECTION_RESET/);
  const drop = (route) => route.abort("connectionreset");
  await player.page.context().route("**/api/**", drop);
  return async () => {
    await player.page.context().unroute("**/api/**", drop);
    await player.page.evaluate(() => dispatchEvent(new Event("online")));
  };
}

/**
 * Fails each fetch until the page is left. A request made as a page leaves can get past the test
 * browser's own ways of going offline.
 */
export const failFetches = ({ page }) =>
  page.evaluate(() => {
    window.fetch = () => Promise.reject(new TypeError("Failed to fetch"));
  });

/** The method and path of each request to the API from now on. */
export function apiCalls({ page }) {
  const calls = [];
  page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.startsWith("/api/")) calls.push(`${request.method()} ${pathname}`);
  });
  return calls;
}

/** Every notice that the page shows from now on, over reloads too. */
export async function notices({ page }) {
  const shown = [];
  await page.exposeFunction("noticed", (text) => shown.push(text));
  await page.addInitScript(() => {
    new MutationObserver(() => {
      const text = document.getElementById("notice")?.textContent;
      if (text) window.noticed(text);
    }).observe(document, { subtree: true, childList: true });
  });
  return shown;
}

/** Waits until the server's figure for the player is this. */
export const serverHas = (player, pick, expected) =>
  eventually(async () => assert.deepEqual(pick(await player.get("/api/me")), expected));

/** A browser with this one's cookie, and nothing else of it. */
export async function withCookieOf({ page }, device) {
  return { ...device, storageState: { cookies: await page.context().cookies(), origins: [] } };
}
