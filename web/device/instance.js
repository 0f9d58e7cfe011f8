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
  /** @param {number} start @param {number} size */
  const bytesAt = (start, size) => new Uint8Array(memory.buffer, start >>> 0, size);
  /** @type {(text: number, size: number, composed: number, out: number, room: number) => number} */
  const normalize = (text, size, composed, out, room) => {
    const given = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytesAt(text, size));
    const normal = given.normalize(composed ? "NFC" : "NFKD");
    return new TextEncoder().encodeInto(normal, bytesAt(out, room)).written;
  };
  const instance = await WebAssembly.instantiate(module, { page: { now: Date.now, normalize } });
  const { memory, resize, address, length, call } = /** @type {Exports} */ (instance.exports);
  /** Made anew each time, since memory moves as it grows. @param {number} index */
  const buffer = (index) => bytesAt(address(index), length(index));

  return (json, file = new Uint8Array()) => {
    [new TextEncoder().encode(json), file].forEach((bytes, index) => {
      resize(index, bytes.length);
      buffer(index).set(bytes);
    });
    call();
    return { reply: JSON.parse(new TextDecoder().decode(buffer(0))), file: buffer(1).slice() };
  };
}
