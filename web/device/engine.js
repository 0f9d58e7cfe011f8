/** @import { Downloads } from "./downloads.js" */
/** @import { Call } from "./instance.js" */
/** @import { Bytes } from "./types.js" */
import { cachedIndex, cacheIndex } from "./index-cache.js";
import { instantiate } from "./instance.js";

/** @param {Bytes} bytes */
const compile = (bytes) => WebAssembly.compile(bytes);

/** The engine with its words. A trap spoils an instance, so the next request gets a new one. */
export class Engine {
  /** @type {Promise<Call> | undefined} */
  #running;
  /** @type {Promise<unknown> | undefined} */
  #meanings;
  /** @type {WebAssembly.Module | undefined} */
  #reader;
  /** Held only while the cache lacks it. @type {Bytes | null} */
  #index = null;
  #module;
  #downloads;

  /** @param {Downloads} downloads */
  constructor(downloads) {
    this.#downloads = downloads;
    this.#module = downloads.get("device/engine.wasm", compile, { persist: true });
  }

  running() {
    this.#running ??= this.#start().catch((error) => {
      this.discard();
      throw error;
    });
    return this.#running;
  }

  discard() {
    this.#running = undefined;
    this.#meanings = undefined;
  }

  loadMeanings() {
    /** @param {Bytes} packed */
    const open = async (packed) => {
      const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
      const text = new Uint8Array(await new Response(stream).arrayBuffer());
      demand(await this.running(), "open_meanings", text);
    };
    this.#meanings ??= this.#downloads.get("data/en-meanings.bin", open).catch((error) => {
      this.#meanings = undefined;
      throw error;
    });
    return this.#meanings;
  }

  /** A new instance reads each list, and takes its memory with it. @param {Bytes | undefined} file @param {string | null} language */
  async readList(file, language) {
    this.#reader ??= await this.#downloads.get("device/reader.wasm", compile);
    return (await instantiate(this.#reader))(JSON.stringify(language), file);
  }

  async #start() {
    const [module, index] = await Promise.all([
      this.#module,
      cachedIndex().then((cached) => cached ?? this.#index ?? this.#makeIndex()),
    ]);
    /** @param {Bytes} bytes */
    const open = async (bytes) => {
      const call = await instantiate(module);
      demand(call, "open_index", bytes);
      return call;
    };
    return open(index).catch(async () => open(await this.#makeIndex()));
  }

  async #makeIndex() {
    /** In an instance of its own, since memory that has grown never shrinks. @param {Bytes} words */
    const make = async (words) => {
      const module = await this.#module.catch(() => null);
      return module ? demand(await instantiate(module), "index_words", words) : null;
    };
    const index = await this.#downloads.get("data/en-words.bin", make, { persist: true });
    if (!index) throw new Error("There is no engine to index the words.");
    this.#index = index;
    cacheIndex(index).then((isKept) => {
      if (isKept) this.#index = null;
    });
    return index;
  }
}

/** A call that only a damaged file can fail. @param {Call} call @param {string} name @param {Bytes} given */
function demand(call, name, given) {
  const { reply, file } = call(JSON.stringify(name), given);
  if (!reply.done) throw new Error(reply.refused?.error);
  return file;
}
