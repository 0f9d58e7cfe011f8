// Holds one release in the player's languages, and answers for it with no network. It is served from
// the app's root as a classic script, which every browser can run.

/**
 * @typedef {object} AppFile
 * @property {string} path
 * @property {number} bytes
 * @property {string} hash
 * @property {string | null} part Such as "messages/es" or "data/es", if only one language needs it.
 */

/**
 * @typedef {object} Given src/server/pages/release.rs fills it in.
 * @property {string} release
 * @property {string} page It is in this script, so that it cannot come from another release.
 * @property {string} policy
 * @property {string[]} screens Their paths, where `{name}` stands for any one part.
 * @property {AppFile[]} files
 * @property {boolean} isFromDisk A debug build serves it, so the next edit must show on a reload.
 */

/** @type {Given} */
const app = JSON.parse("{{given}}");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const ROOT = new URL(".", location.href).pathname;
/** With a release's name, this names its cache, and the lock that its pages hold while in use. */
const PREFIX = `wordtwirl ${ROOT} release `;
const CACHE = PREFIX + app.release;
const SCREEN = new RegExp(`^(${app.screens.join("|").replace(/\{\w+\}/g, "[^/]+")})$`);
const AT_ONCE = 4;
const STALLED_MS = 30_000;

/** Holds the page of the release that has taken over, which any worker then gives. */
const CHOSEN = `wordtwirl ${ROOT} page`;
/** Its keys are the parts to hold, in this release and the next. app/offline.js adds to them. */
const PARTS = `wordtwirl ${ROOT} parts`;
/** A page from before there were languages names none, and needs these. */
const FIRST_PARTS = ["messages/en", "data/en"];

const news = new BroadcastChannel(`wordtwirl ${ROOT} news`);
let filling = Promise.resolve();

// If this fails, the page asks again, and what has come whole is kept.
worker.addEventListener("install", (event) => event.waitUntil(fill()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([worker.clients.claim(), takeOver().then(dropOlder)]));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOver());
  if (event.data === "check") event.waitUntil(check().then((it) => event.ports[0].postMessage(it)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || !pathname.startsWith(ROOT)) return;
  const path = pathname.slice(ROOT.length);
  const screen = `/${path}`.replace(/\/$|(\/index)?\.html$/, "") || "/";
  if (request.mode === "navigate" && SCREEN.test(screen)) {
    event.respondWith(app.isFromDisk ? fetch(request).catch(page) : page());
  } else if (path.startsWith("assets/") || app.files.some((file) => file.path === path)) {
    // An asset's address names its release, so a page that is still on an older one gets its own.
    const cacheName = PREFIX + (path.match(/^assets\/(\w+)/)?.[1] ?? app.release);
    const held = caches.match(pathname, { cacheName }).catch(() => undefined);
    event.respondWith(held.then((response) => response ?? passOn(event, path)));
  }
});

/** Words that a game has fetched, as for a friend's challenge, are held from then on. @param {FetchEvent} event @param {string} path */
async function passOn(event, path) {
  const response = await fetch(event.request);
  const file = app.files.find((it) => it.path === path && it.part?.startsWith("data/"));
  if (file && response.ok) event.waitUntil(adopt(file, response.clone()).catch(console.warn));
  return response;
}

/** @param {AppFile} file @param {Response} given */
async function adopt(file, given) {
  const response = await checked(file, await given.blob(), given.headers);
  if (!response) return;
  await (await caches.open(CACHE)).put(ROOT + file.path, response);
  await (await caches.open(PARTS)).put(ROOT + file.part, new Response());
  await fill();
}

/** The last worker stays until its tabs close: after `skipWaiting`, Chromium may stall a navigation. */
async function takeOver() {
  const cache = await caches.open(CHOSEN);
  if ((await cache.match(ROOT))?.headers.get("Release") === app.release) return;
  await cache.put(ROOT, ownPage());
  news.postMessage({ release: app.release });
}

async function check() {
  // A browser may have cleared the cache since.
  const isWhole = await fill().then(
    () => true,
    () => false,
  );
  const release = (await page()).headers.get("Release");
  return { isWhole, release, ownRelease: app.release, isFromDisk: app.isFromDisk };
}

async function page() {
  return (await caches.match(ROOT, { cacheName: CHOSEN }).catch(() => undefined)) ?? ownPage();
}

function ownPage() {
  const headers = {
    Release: app.release,
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": app.policy,
    "Referrer-Policy": "same-origin",
  };
  const base = `<base href="${ROOT.replaceAll("&", "&amp;")}">`;
  return new Response(app.page.split('<base href="/">').join(base), { headers });
}

/** Each call has its turn, since a part may have been added during the one before. */
function fill() {
  filling = filling.then(fetchMissing, fetchMissing);
  return filling;
}

async function wantedParts() {
  const cache = await caches.open(PARTS);
  if ((await cache.keys()).length === 0) {
    for (const part of FIRST_PARTS) await cache.put(ROOT + part, new Response());
  }
  return (await cache.keys()).map(({ url }) => new URL(url).pathname.slice(ROOT.length));
}

async function fetchMissing() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  const parts = await wantedParts();
  const wanted = app.files.filter(({ part }) => !part || parts.includes(part));
  const missing = wanted.filter(({ path }) => !held.has(ROOT + path));
  const count = counter(wanted, missing);
  async function lane() {
    for (let file = missing.pop(); file; file = missing.pop()) {
      const response = (await fromOtherRelease(file)) ?? (await download(file, count));
      await cache.put(ROOT + file.path, response);
      count(file, file.bytes);
    }
  }
  const lanes = await Promise.allSettled(Array.from({ length: AT_ONCE }, lane));
  for (const outcome of lanes) if (outcome.status === "rejected") throw outcome.reason;
  // These tell app/switching.js which parts are whole.
  const marks = parts.map((part) => `${ROOT}assets/${app.release}/${part}`);
  for (const mark of marks) if (!held.has(mark)) await cache.put(mark, new Response());
}

/** Tells the pages what percentage has come. @param {AppFile[]} wanted @param {AppFile[]} missing */
function counter(wanted, missing) {
  const total = wanted.reduce((sum, { bytes }) => sum + bytes, 0);
  const left = new Map(missing.map((file) => [file, file.bytes]));
  let told = -1;
  return (/** @type {AppFile} */ file, /** @type {number} */ received) => {
    left.set(file, Math.max(0, file.bytes - received));
    const percent = Math.floor(100 - (100 * [...left.values()].reduce((a, b) => a + b)) / total);
    if (percent !== told) news.postMessage({ percent });
    told = percent;
  };
}

/** Most releases leave the words and meanings as they were. @param {AppFile} file */
async function fromOtherRelease(file) {
  for (const cacheName of await releases()) {
    const path = file.path.replace(app.release, cacheName.slice(PREFIX.length));
    const held = await caches.match(ROOT + path, { cacheName });
    const response = held && (await checked(file, await held.blob(), held.headers));
    if (response) return response;
  }
}

/** @param {AppFile} file @param {ReturnType<typeof counter>} count */
async function download(file, count) {
  // The browser's own cache has what the page has loaded, but its copy may be stale or damaged.
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const stalled = new AbortController();
    let timer = setTimeout(() => stalled.abort(), STALLED_MS);
    const { body, headers } = await fetch(ROOT + file.path, { cache, signal: stalled.signal });
    const reader = body?.getReader();
    const parts = [];
    let received = 0;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALLED_MS);
      parts.push(part.value);
      received += part.value.length;
      count(file, received);
    }
    clearTimeout(timer);
    const response = await checked(file, new Blob(parts), headers);
    if (response) return response;
  }
  throw new Error(`${file.path} did not come whole.`);
}

/** A response, if these are the file's very bytes. @param {AppFile} file @param {Blob} body @param {Headers} given */
async function checked({ hash }, body, given) {
  const bytes = await body.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const digits = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!digits.startsWith(hash)) return;
  const type = given.get("Content-Type") ?? "application/octet-stream";
  const headers = { "Content-Type": type, "Content-Security-Policy": app.policy };
  return new Response(bytes, { headers });
}

/** The names of the caches, oldest first. */
async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** A game may have begun just as this release took over. Its files stay until the next one does. */
async function dropOlder() {
  const [names, locks] = await Promise.all([releases(), navigator.locks.query()]);
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  const unused = older.filter((name) => !locks.held?.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}
