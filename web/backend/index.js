// Chooses where requests go: to the engine on the device, or failing that to the server.

/** @import { Backend, Operations } from "./types.js" */
import { withMessages } from "../core/messages.js";
import { HAS_SERVER, NEW_PLAYER } from "../core/site.js";
import { keep, recall } from "../core/storage.js";
import { launch } from "../device/launch.js";
import { httpBackend, httpOnce } from "./http.js";
import { tellChange } from "./news.js";
import { isRefusal } from "./refusal.js";

const canRun = Boolean(self.WebAssembly && self.Worker);
const { me, calendar, board, challenge, list, listChoices } = httpOnce;
const { createRoom, findRoom } = httpBackend;

/** On a first visit these answer until the engine is here, so that the first paint need not wait. @type {Operations} */
const meanwhile = HAS_SERVER
  ? { me, calendar, board, challenge, list, listChoices, createRoom, findRoom }
  : {
      me: async () => structuredClone(NEW_PLAYER),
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
  loading ??= HAS_SERVER && !canRun ? Promise.resolve(httpBackend) : load();
  return loading;
}

async function load() {
  try {
    const thread = canRun ? launch() : undefined;
    const { open } = await withMessages(import("./choose.js"), "device");
    const { operations, started } = open(thread, meanwhile);
    starting = started;
    started.then((isRunning) => {
      keep("localStorage", "has engine", isRunning);
      if (hasEngine || !isRunning) return;
      hasEngine = true;
      tellChange();
    });
    return operations;
  } catch (error) {
    if (HAS_SERVER) return httpBackend;
    loading = undefined;
    throw error;
  }
}

/** @param {string} name @param {unknown[]} given */
async function ask(name, given) {
  if (!hasEngine && (canRun || !HAS_SERVER) && name in meanwhile) {
    try {
      return await meanwhile[name](...given);
    } catch (error) {
      if (!isRefusal(error, "unreachable")) throw error;
    }
  }
  return (await chosen())[name](...given);
}

/** @type {Operations} */
const all = {};
for (const name in httpBackend) all[name] = (...given) => ask(name, given);

/** Every request of the pages goes through this. */
export const backend = /** @type {Backend} */ (all);

if (hasEngine) chosen().catch(() => {});
