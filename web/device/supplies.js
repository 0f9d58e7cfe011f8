// What the engine and the reader are given: each language's words, meanings, levels and usage,
// and a locale's catalogue.

import { cachedIndex, cacheIndex } from "./index-cache.js";
import { instantiate } from "./instance.js";
/** @import { Downloads } from "./downloads.js" */
/** @import { Call } from "./instance.js" */
/** @import { Bytes, Need } from "./types.js" */
import { DOWNLOAD_BYTES } from "./sizes.js";

export class Supplies {
  /** The indexes that are being made, or that the cache would not take. @type {Map<string, Promise<Bytes>>} */
  #made = new Map();
  #downloads;
  #engine;

  /** @param {Downloads} downloads @param {Promise<WebAssembly.Module>} engine It makes the indexes. */
  constructor(downloads, engine) {
    this.#downloads = downloads;
    this.#engine = engine;
  }

  /** The download begins before the instance is there. @param {Promise<Call>} instance @param {Need} need */
  async give(instance, { part, language, persist }) {
    if (part === "usage") {
      // Like the words, it has a packing of its own.
      return this.#downloads.get(`data/${language}-usage.bin`, async (packed) => {
        demand(await instance, { open_usage: language }, packed);
      });
    }
    if (part !== "words") {
      return this.#giveText(instance, `data/${language}-${part}.bin`, {
        [`open_${part}`]: language,
      });
    }
    const held = await (this.#made.get(language) ?? cachedIndex(language));
    const [call, index] = await Promise.all([instance, held ?? this.#makeIndex(language, persist)]);
    // The cache may have been damaged.
    if (call('"open_index"', index).reply.done) return;
    this.#made.delete(language);
    demand(call, "open_index", await this.#makeIndex(language, persist));
  }

  /** @param {Promise<Call>} instance @param {string} locale */
  async giveCatalogue(instance, locale) {
    const [path, request] = [`messages/${locale}/engine.bin`, { open_locale: locale }];
    // One catalogue is built in.
    if (path in DOWNLOAD_BYTES) await this.#giveText(instance, path, request);
    else demand(await instance, request);
  }

  /** @param {Promise<Call>} instance @param {string} path @param {object} request */
  #giveText(instance, path, request) {
    return this.#downloads.get(path, async (packed) => {
      const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
      const text = new Uint8Array(await new Response(stream).arrayBuffer());
      demand(await instance, request, text);
    });
  }

  /** @param {string} language @param {boolean} [persist] */
  #makeIndex(language, persist) {
    let made = this.#made.get(language);
    if (!made) {
      made = this.#downloadIndex(language, persist);
      this.#made.set(language, made);
      made
        .then((index) => cacheIndex(language, index))
        .catch(() => true)
        .then((canLetGo) => canLetGo && this.#made.delete(language));
    }
    return made;
  }

  /** @param {string} language @param {boolean} [persist] */
  async #downloadIndex(language, persist) {
    /** In an instance of its own, since memory that has grown never shrinks. @param {Bytes} words */
    const make = async (words) => {
      const module = await this.#engine.catch(() => null);
      return module ? demand(await instantiate(module), "index_words", words) : null;
    };
    const index = await this.#downloads.get(`data/${language}-words.bin`, make, { persist });
    if (!index) throw new Error("There is no engine to index the words.");
    return index;
  }
}

/** A call that only a damaged file can fail. @param {Call} call @param {unknown} request @param {Bytes} [given] */
function demand(call, request, given) {
  const { reply, file } = call(JSON.stringify(request), given);
  if (!reply.done) throw new Error(reply.refused?.error);
  return file;
}
