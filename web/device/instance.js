/** @import { Bytes, Outcome } from "./types.js" */

/**
 * @typedef {object} Exports See wasm/src/lib.rs.
 * @property {WebAssembly.Memory} memory
 * @property {(buffer: number, length: number) => void} resize
 * @property {(buffer: number) => number} address
 * @property {(buffer: number) => number} length
 * @property {() => void} call
 */

/** @typedef {(json: string, file?: Bytes) => Outcome} Call Throws if the module traps. */

/** Starts the engine or the list reader. @param {WebAssembly.Module} module @returns {Promise<Call>} */
export async function instantiate(module) {
  const instance = await WebAssembly.instantiate(module, { page: { now: Date.now } });
  const { memory, resize, address, length, call } = /** @type {Exports} */ (instance.exports);
  /** Made anew each time, since memory moves as it grows. @param {number} index */
  const buffer = (index) => new Uint8Array(memory.buffer, address(index) >>> 0, length(index));

  return (json, file = new Uint8Array()) => {
    [new TextEncoder().encode(json), file].forEach((bytes, index) => {
      resize(index, bytes.length);
      buffer(index).set(bytes);
    });
    call();
    return { reply: JSON.parse(new TextDecoder().decode(buffer(0))), file: buffer(1).slice() };
  };
}
