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
  const call = await instantiateRaw(module);
  return (json, given = new Uint8Array()) => {
    const [reply, file] = call(new TextEncoder().encode(json), given);
    return { reply: JSON.parse(new TextDecoder().decode(reply)), file: file.slice() };
  };
}

/** @param {WebAssembly.Module} module @returns {Promise<(...given: Bytes[]) => Bytes[]>} Its bytes last until the next call. */
export async function instantiateRaw(module) {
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

  return (...given) => {
    given.forEach((bytes, index) => {
      resize(index, bytes.length);
      buffer(index).set(bytes);
    });
    call();
    return [buffer(0), buffer(1)];
  };
}
