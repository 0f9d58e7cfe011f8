/** @import { Operations } from "./types.js" */
import { say } from "../core/messages.js";
import { HAS_SERVER } from "../core/site.js";
import { Client } from "../device/client.js";
import { tellFault } from "../device/faults.js";
import { sentence, showNotice } from "../ui/notice.js";
import { deviceBackend } from "./device.js";
import { httpBackend } from "./http.js";
import { guessOn, heldLanguage } from "./language.js";
import { Refusal } from "./refusal.js";
import { forgetSync, Sync } from "./sync.js";
import { syncedBackend } from "./synced.js";

/**
 * The backend that suits this site and this browser. Its operations wait for the engine.
 * @param {Parameters<Client["start"]>[0]} thread Undefined with no WebAssembly.
 * @param {Operations} defaults What is left with neither an engine nor a server.
 * @returns {{operations: Operations, started: Promise<boolean>}} Whether the engine runs.
 */
export function open(thread, defaults) {
  /** @type {Operations} */
  const operations = {};
  const client = new Client((fault) => tellFault(fault, operations.exportProfile));

  /** @returns {Promise<Operations>} */
  async function withEngine() {
    if (!thread) throw new Refusal("other", say("device_failure_unsupported"));
    const { isEmpty } = await client.start(thread);
    const device = deviceBackend(client, () => sync?.soon());
    /** @type {Sync | null} */
    const sync = HAS_SERVER ? new Sync(client, device.checkGuess) : null;
    // The server may know the player already.
    await sync?.begin(isEmpty);
    if (isEmpty || !heldLanguage()) await device.storeGuess();
    return sync ? syncedBackend(device, sync) : device;
  }

  /** @param {Error} why @returns {Promise<Operations>} */
  async function withoutEngine(why) {
    if (HAS_SERVER) {
      forgetSync();
      return guessOn(httpBackend);
    }
    showNotice(sentence(why), { lasting: true });
    const refusals = Object.keys(httpBackend).map((name) => [name, () => Promise.reject(why)]);
    return { ...Object.fromEntries(refusals), ...defaults };
  }

  const running = withEngine();
  const chosen = running.catch(withoutEngine);
  for (const name in httpBackend) {
    operations[name] = (...given) => client.bar.during(chosen.then((it) => it[name](...given)));
  }
  return { operations, started: running.then(Boolean, () => false) };
}
