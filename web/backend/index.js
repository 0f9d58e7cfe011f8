// Chooses where requests go: to the engine on the device, or failing that to the server.

/** @import { Backend, Operations } from "./types.js" */
import { locale } from "../core/locale.js";
import { withMessages } from "../core/messages.js";
import { FIRST_CHAPTER, HAS_SERVER, NEW_PLAYER } from "../core/site.js";
import { keep, recall } from "../core/storage.js";
import { launch } from "../device/launch.js";
import { expectedLanguage, guessOn, noteHeld, withGuess } from "./language.js";
import { inLocale, lookups, withQuery } from "./lookups.js";
import { PATIENCE_MS, tellChange, tellConnection } from "./news.js";

const canRun = Boolean(self.WebAssembly && self.Worker);
const server = async () => (await withMessages(import("./http.js"))).httpBackend;

/** Null for any failure, which the full backend then gets round or explains. @param {string} path @param {object} [query] */
async function peek(path, query) {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(inLocale(withQuery(path, query)), { signal });
    return response.ok ? await response.json() : null;
  } catch {
    if (canRun) tellConnection(true);
    return null;
  }
}

function newPlayer() {
  const me = structuredClone(NEW_PLAYER);
  if (me.journey.next) me.journey.next.chapter_name = FIRST_CHAPTER[locale()];
  return me;
}

const early = lookups(peek);

/** On a first visit these answer until the engine is here, so that the first paint need not wait. @type {Operations} */
const meanwhile = HAS_SERVER
  ? {
      ...early,
      me: async (language) => (language ? early.me(language) : withGuess(await early.me())),
      journey: (language) => early.journey(language ?? expectedLanguage()),
      createRoom: async (room) => (await server()).createRoom(room),
      findRoom: async (code) => (await server()).findRoom(code),
    }
  : {
      me: async () => withGuess(newPlayer()),
      calendar: async () => ({ days: [], streak: 0 }),
    };

let hasEngine = canRun && recall("localStorage", "has engine") === true;
/** @type {Promise<Operations> | undefined} */
let loading;
/** @type {Promise<boolean> | undefined} */
let starting;

/** Fetches the engine and the words, unless they are on their way. Resolves to whether it runs. */
export const loadEngine = () => chosen().then(() => starting ?? false);

function chosen() {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @returns {Promise<Operations>} */
async function load() {
  if (HAS_SERVER && !canRun) return server().then(guessOn);
  const language = expectedLanguage(hasEngine);
  const thread = canRun ? launch(language) : undefined;
  try {
    const { open } = await withMessages(import("./choose.js"), "device");
    const { operations, started } = open(thread, meanwhile);
    starting = started;
    started.then((isRunning) => {
      if (isRunning) noteHeld(language);
      keep("localStorage", "has engine", isRunning);
      if (hasEngine || !isRunning) return;
      hasEngine = true;
      tellChange();
    });
    return operations;
  } catch (error) {
    thread?.worker.terminate();
    if (HAS_SERVER) return server().then(guessOn);
    throw error;
  }
}

/** @param {string} name @param {unknown[]} given */
async function ask(name, ...given) {
  return (!hasEngine && (await meanwhile[name]?.(...given))) || (await chosen())[name](...given);
}

/** Every request of the pages goes through this. */
export const backend = /** @type {Backend} */ (
  new Proxy({}, { get: (_, name) => ask.bind(null, String(name)) })
);

if (hasEngine) chosen().catch(() => {});
