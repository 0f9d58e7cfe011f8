/** @import { Downloads } from "./downloads.js" */
/** @import { Call } from "./instance.js" */
/** @import { Bytes, Job } from "./types.js" */
import { cachedIndex, cacheIndex } from "./index-cache.js";
import { instantiate } from "./instance.js";

/** @param {Bytes} bytes */
const compile = (bytes) => WebAssembly.compile(bytes);

/** The engine with its words. A trap spoils an instance, so the next request gets a new one. */
export class Engine {
  /** @type {Promise<Call> | undefined} */
  #running;
  /** The texts that this instance has been given, or is about to be. @type {Record<string, Promise<unknown>>} */
  #texts = {};
  /** @type {WebAssembly.Module | undefined} */
  #reader;
  /** @type {Promise<Call> | undefined} */
  #readerWithWords;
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
    this.#texts = {};
  }

  /** Gives the engine a text that the first game does without. @param {"meanings" | "journey"} name */
  load(name) {
    this.#texts[name] ??= this.#give(name, () => this.running()).catch((error) => {
      delete this.#texts[name];
      throw error;
    });
    return this.#texts[name];
  }

  /** A new instance reads each list, and takes its memory with it. @param {Bytes | undefined} file @param {object} reading */
  async readList(file, reading) {
    return (await instantiate(await this.#readerModule()))(JSON.stringify(reading), file);
  }

  /** This instance has the words too, and is kept for a live preview's next request. @param {Job} job */
  async askReader({ request, file }) {
    this.#readerWithWords ??= this.#start(this.#readerModule());
    try {
      const call = await this.#readerWithWords;
      const outcome = call(request, file);
      if (!outcome.reply.needs_meanings) return outcome;
      await this.#give("meanings", () => call);
      return call(request, file);
    } catch (error) {
      this.#readerWithWords = undefined;
      throw error;
    }
  }

  async #readerModule() {
    this.#reader ??= await this.#downloads.get("device/reader.wasm", compile);
    return this.#reader;
  }

  /** @param {string} name @param {() => Call | Promise<Call>} instance */
  #give(name, instance) {
    return this.#downloads.get(`data/en-${name}.bin`, async (packed) => {
      const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
      const text = new Uint8Array(await new Response(stream).arrayBuffer());
      demand(await instance(), `open_${name}`, text);
    });
  }

  async #start(compiled = this.#module) {
    const [module, index] = await Promise.all([
      compiled,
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
