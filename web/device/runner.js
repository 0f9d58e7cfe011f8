/** @import { Call } from "./instance.js" */
/** @import { Supplies } from "./supplies.js" */
/** @import { Need } from "./types.js" */
import { instantiate } from "./instance.js";

/** Until it tries again for a catalogue, the engine's sentences are in the one that it has. */
const CATALOGUE_RETRY_MS = 30_000;

/** The engine or the reader, with what it has been given. A trap spoils an instance, so the next request gets a new one. */
export class Runner {
  /** @type {Promise<Call> | undefined} */
  #instance;
  /** What this instance has been given, or is about to be. @type {Map<string, Promise<unknown>>} */
  #given = new Map();
  /** @type {{locale: string, told: Promise<unknown>} | undefined} */
  #speaking;
  #module;
  #supplies;

  /** @param {() => Promise<WebAssembly.Module>} module @param {Supplies} supplies */
  constructor(module, supplies) {
    this.#module = module;
    this.#supplies = supplies;
  }

  /** @param {string} locale Of its sentences. */
  async running(locale) {
    const instance = this.#start();
    if (this.#speaking?.locale !== locale) {
      const told = this.#supplies.giveCatalogue(instance, locale).catch((error) => {
        console.warn(error);
        setTimeout(() => {
          this.#speaking = undefined;
        }, CATALOGUE_RETRY_MS);
      });
      this.#speaking = { locale, told };
    }
    return (await Promise.all([instance, this.#speaking.told]))[0];
  }

  /** @param {Need} need */
  load(need) {
    const [given, key] = [this.#given, `${need.language} ${need.part}`];
    if (!given.has(key)) {
      const giving = this.#supplies.give(this.#start(), need);
      given.set(key, giving);
      giving.catch(() => given.delete(key));
    }
    return given.get(key);
  }

  discard() {
    this.#instance = undefined;
    this.#speaking = undefined;
    this.#given = new Map();
  }

  #start() {
    if (!this.#instance) {
      this.#instance = this.#module().then(instantiate);
      this.#instance.catch(() => this.discard());
    }
    return this.#instance;
  }
}
