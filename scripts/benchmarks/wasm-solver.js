// As benches/requests.rs, but through the engine of a static site: wasm-solver.js ASSETS RACK...
// The time includes the page's copying and parsing of each reply.

import { readFileSync } from "node:fs";
import { instantiate } from "../../web/device/instance.js";

const ROUNDS = 15;

const [assets, ...racks] = process.argv.slice(2);
const call = await instantiate(
  await WebAssembly.compile(readFileSync(`${assets}/device/engine.wasm`)),
);
call('"open_index"', call('"index_words"', readFileSync(`${assets}/data/en-words.bin`)).file);

const calls = racks.map((letters) =>
  JSON.stringify({
    request: { now: 0, entropy: [0, 0], request: { solve: { letters, common: true } } },
  }),
);
let [seconds, words] = [Number.POSITIVE_INFINITY, 0];
for (let round = 0; round < ROUNDS; round++) {
  const start = performance.now();
  words = calls.reduce((sum, json) => sum + call(json).reply.done.answer.total, 0);
  seconds = Math.min(seconds, (performance.now() - start) / 1000 / racks.length);
}
console.log(JSON.stringify({ seconds, words }));
