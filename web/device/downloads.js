/** @import { Bytes, Progress } from "./types.js" */
import { assetAddress } from "../core/site.js";
import { DOWNLOAD_BYTES } from "./sizes.js";

const FIRST_DELAY_MS = 300;
const LONGEST_DELAY_MS = 5_000;
/** A connection that is silent for this long has broken. */
const STALL_MS = 20_000;
const FEW_TRIES = 4;

export class DownloadError extends Error {
  /** @param {string} path @param {unknown} cause */
  constructor(path, cause) {
    super(path, { cause });
    this.path = path;
  }
}

/** Fetches the engine's files, and tells how far they have got together. */
export class Downloads {
  /** @type {Map<string, {bytes: number, isRetrying: boolean, isOver: boolean}>} */
  #batch = new Map();
  #onProgress;

  /** @param {(progress: Progress | null) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /**
   * A file that is missing or damaged is tried a few times.
   * @template Result
   * @param {string} path Among the page's assets.
   * @param {(bytes: Bytes) => Promise<Result>} open Rejects if the file is damaged.
   * @param {{persist?: boolean}} [how] Whether to outwait a broken connection, however long.
   */
  async get(path, open, { persist = false } = {}) {
    const state = { bytes: 0, isRetrying: false, isOver: false };
    this.#batch.set(path, state);
    /** @param {Partial<typeof state>} change */
    const update = (change) => {
      Object.assign(state, change);
      this.#tell();
    };
    try {
      for (let tries = 0, delay = FIRST_DELAY_MS; ; delay = Math.min(delay * 2, LONGEST_DELAY_MS)) {
        update({});
        let isBroken = true;
        try {
          const cache = tries > 0 ? "reload" : "default";
          const file = await fetchFile(path, cache, (bytes) =>
            update({ bytes, isRetrying: false }),
          );
          isBroken = false;
          if (!file) throw new Error("It is not there.");
          return await open(file);
        } catch (cause) {
          if (!(isBroken && persist) && ++tries === FEW_TRIES) {
            throw new DownloadError(path, cause);
          }
        }
        update({ isRetrying: true });
        await new Promise((resolve) => setTimeout(resolve, delay));
      }
    } finally {
      update({ isOver: true, isRetrying: false });
    }
  }

  #tell() {
    const states = [...this.#batch.values()];
    if (states.every(({ isOver }) => isOver)) {
      this.#batch.clear();
      return this.#onProgress(null);
    }
    const total = [...this.#batch.keys()].reduce((sum, path) => sum + DOWNLOAD_BYTES[path], 0);
    const bytes = states.reduce((sum, state) => sum + state.bytes, 0);
    const isRetrying = states.some((state) => state.isRetrying);
    this.#onProgress({ share: Math.min(bytes / total, 1), isRetrying });
  }
}

/**
 * Null if the host has no such file. Rejects if the download breaks.
 * @param {string} path @param {RequestCache} cache @param {(bytes: number) => void} onBytes
 */
async function fetchFile(path, cache, onBytes) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), STALL_MS);
  let timer = watch();
  try {
    const { ok, status, body } = await fetch(assetAddress(path), { cache, signal: stall.signal });
    if (status >= 500 || status === 429) throw new Error(`The host answered ${status}.`);
    if (!ok || !body) return null;
    const reader = body.getReader();
    const chunks = [];
    let bytes = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(read.value);
      bytes += read.value.length;
      onBytes(bytes);
    }
    const file = new Uint8Array(bytes);
    chunks.reduce((start, chunk) => {
      file.set(chunk, start);
      return start + chunk.length;
    }, 0);
    return file;
  } finally {
    clearTimeout(timer);
  }
}
