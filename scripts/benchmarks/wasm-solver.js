// As benches/requests.rs, but through the engine of a static site: wasm-solver.js ASSETS RACK...

import { readFileSync } from "node:fs";
import { instantiateRaw } from "../../web/device/instance.js";

const ROUNDS = 15;
const NO_FILE = new Uint8Array();

/** @param {unknown} value */
const encode = (value) => new TextEncoder().encode(JSON.stringify(value));

const [assets, ...racks] = process.argv.slice(2);
const call = await instantiateRaw(
  await WebAssembly.compile(readFileSync(`${assets}/device/engine.wasm`)),
);
const [, index] = call(encode("index_words"), readFileSync(`${assets}/data/en-words.bin`));
call(encode("open_index"), index.slice());

const requests = racks.map((letters) =>
  encode({ request: { now: 0, entropy: [0, 0], request: { solve: { letters, common: true } } } }),
);
let [seconds, words] = [Number.POSITIVE_INFINITY, 0];
for (const request of requests) {
  words += JSON.parse(new TextDecoder().decode(call(request, NO_FILE)[0])).done.answer.total;
}
for (let round = 0; round < ROUNDS; round++) {
  const start = performance.now();
  for (const request of requests) call(request, NO_FILE);
  seconds = Math.min(seconds, (performance.now() - start) / 1000 / racks.length);
}
console.log(JSON.stringify({ seconds, words }));
