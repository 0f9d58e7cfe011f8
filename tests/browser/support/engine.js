// The committed modules in Node, driven by the Worker's own code over rows in memory.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { toJson } from "../../../web/backend/json.js";
import { answer } from "../../../web/device/answer.js";
import { instantiate } from "../../../web/device/instance.js";
import { MemoryRows } from "../../../web/device/memory-rows.js";
import { printedAddress } from "./site.js";
import { PROGRAM } from "./words.js";

const start = async (name) =>
  instantiate(await WebAssembly.compile(readFileSync(`web/device/${name}.wasm`)));

/** The words, the meanings and the levels, as the program serves them. */
async function downloads() {
  const home = mkdtempSync(join(tmpdir(), "wordtwirl-"));
  const server = spawn(PROGRAM, ["serve", "--listen", "127.0.0.1:0"], {
    env: { ...process.env, WORDTWIRL_HOME: home },
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    const address = await printedAddress(server);
    const [, main] = (await (await fetch(address)).text()).match(/src="([^"]*main\.js)"/);
    const get = async (name) => {
      const response = await fetch(new URL(`data/en-${name}.bin`, new URL(main, address)));
      return new Uint8Array(await response.arrayBuffer());
    };
    const [words, meanings, journey] = await Promise.all(["words", "meanings", "journey"].map(get));
    return { words, meanings: gunzipSync(meanings), journey: gunzipSync(journey) };
  } finally {
    if (server.kill()) await once(server, "exit");
    rmSync(home, { recursive: true, force: true });
  }
}

/** Gives a function that makes a device with no rows. */
export async function loadEngine() {
  const { words, meanings, journey } = await downloads();
  const [call, read] = [await start("engine"), await start("reader")];
  assert.ok(call('"open_index"', call('"index_words"', words).file).reply.done);
  assert.ok(call('{"open_meanings":"en"}', meanings).reply.done);
  assert.ok(call('{"open_journey":"en"}', journey).reply.done);

  return () => {
    const rows = new MemoryRows([]);
    /** The answer, or `{error}`. */
    async function ask(request, file) {
      const job = { request: toJson(request), file };
      const { reply } = await rows.take((turn) => answer(call, turn, job, assert.fail));
      return reply.done ? reply.done.answer : { error: reply.refused.error };
    }
    const addList = (text, language = null) =>
      ask("addList", read(toJson({ language }), Buffer.from(text)).file);
    const play = (view, move) => ask({ play: [view.id, { ...move, seq: view.seq + 1 }] });
    return { ask, addList, play };
  };
}
