/** @import { Downloads } from "./downloads.js" */
/** @import { Bytes } from "./types.js" */
import { Runner } from "./runner.js";
import { Supplies } from "./supplies.js";

/** @param {Bytes} bytes */
const compile = (bytes) => WebAssembly.compile(bytes);

/** The engine, whose download begins at once, and the reader, which is fetched on first use. @param {Downloads} downloads */
export function openModules(downloads) {
  const engineModule = downloads.get("device/engine.wasm", compile, { persist: true });
  const supplies = new Supplies(downloads, engineModule);
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let readerModule;

  function fetchReader() {
    readerModule ??= downloads.get("device/reader.wasm", compile).catch((error) => {
      readerModule = undefined;
      throw error;
    });
    return readerModule;
  }

  return {
    engine: new Runner(() => engineModule, supplies),
    newReader: () => new Runner(fetchReader, supplies),
  };
}
