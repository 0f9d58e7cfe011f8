// The committed WebAssembly plays by the same rules as the program. These need no browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { loadEngine } from "./support/engine.js";
import { GAMES } from "./support/sources.js";
import { PROGRAM } from "./support/words.js";

const START = 1_800_000_000_000;
const newDevice = await loadEngine();

const parseLines = (text) => text.split("\n").filter(Boolean).map(JSON.parse);

/** What `actual` has in the places that `expected` names. */
function like(actual, expected) {
  if (typeof expected !== "object" || !expected || !actual) return actual;
  if (Array.isArray(expected)) return actual.map((item, index) => like(item, expected[index]));
  return Object.fromEntries(
    Object.keys(expected).map((it) => [it, like(actual[it], expected[it])]),
  );
}

/** A command line such as "hunt --deal decimal --timer off" as a request. */
function newGame(line) {
  const [game, ...flags] = line.split(" --");
  const options = flags.map((flag) => {
    const [name, text] = flag.split(" ");
    const value = name === "deal" ? text.split(",") : /^\d+$/.test(text) ? BigInt(text) : text;
    return [name.replaceAll("-", "_"), value];
  });
  return { game, ...Object.fromEntries(options) };
}

/** tests/it/scenarios.rs describes the format. */
async function playScenario(t, [head, ...steps]) {
  let time = 0;
  t.mock.method(Date, "now", () => START + time);
  const device = newDevice();
  const { id: words } = await device.addList(head.words.replaceAll(" ", "\n"));
  let view = await device.ask({ startGame: { ...newGame(head.play), words } });
  check(view, head.expect);
  for (const { at = time, expect, ...move } of steps) {
    // Only a script names its own times, so only a script can be refused one.
    if (at < time) continue;
    const before = time;
    time = at;
    const answer = await device.play(view, move);
    check(answer, expect);
    if (answer.error) time = before;
    else view = answer;
  }
}

function check(view, expected) {
  const seen = {
    ...view,
    is_error: "error" in view,
    rack: view.letters && [...view.letters].sort().join(""),
    says: view.message?.toLowerCase().includes(expected.says) ? expected.says : view.message,
  };
  assert.deepEqual(like(seen, expected), expected);
}

for (const file of readdirSync("tests/scenarios")) {
  const scenarios = [];
  for (const line of parseLines(readFileSync(`tests/scenarios/${file}`, "utf8"))) {
    if (line.name) scenarios.push([]);
    scenarios.at(-1).push(line);
  }
  for (const lines of scenarios) test(`${file}: ${lines[0].name}`, (t) => playScenario(t, lines));
}

const MOVES = ["shuffle", "clue", "skip", "skip", "skip", "quit"].map((move) => ({ move }));

/** Plays the same moves in both, and compares every field that a script sees. Gives the last view. */
async function assertSameGame(device, request, args) {
  const input = MOVES.map((move) => `${JSON.stringify(move)}\n`).join("");
  const printed = execFileSync(PROGRAM, [...args, "--script"], { input, encoding: "utf8" });
  const [first, ...later] = parseLines(printed);
  assert.equal(later.length, MOVES.length);
  let view = await device.ask(request);
  assert.deepEqual(like(view, first), first);
  for (const [index, expected] of later.entries()) {
    view = await device.play(view, MOVES[index]);
    assert.deepEqual(like(view, expected), expected);
  }
  return view;
}

for (const game of GAMES) {
  test(`a seed and a challenge's code deal ${game} as the terminal does`, async (t) => {
    t.mock.method(Date, "now", () => START);
    const device = newDevice();
    for (const seed of [7n, 2n ** 53n + 1n, 2n ** 64n - 1n]) {
      const args = ["play", game, "--seed", String(seed)];
      const { code } = await assertSameGame(device, { startGame: { game, seed } }, args);
      await assertSameGame(device, { acceptChallenge: code }, ["challenge", code]);
    }
  });
}

test("a level is dealt as the terminal deals it, and is not inside the engine", async (t) => {
  t.mock.method(Date, "now", () => START);
  await assertSameGame(newDevice(), { openLevel: 1 }, ["journey", "--level", "1"]);
  const last = readFileSync("data/journey.txt", "utf8").trim().split("\n").at(-1);
  assert.ok(!readFileSync("web/device/engine.wasm").includes(last));
});

test("letters with marks are folded as the program folds them", async () => {
  const device = newDevice();
  const list = await device.addList("bla\u030aba\u0308r", "sv");
  assert.deepEqual(list.sample, ["blåbär"]);
  const view = await device.ask({ startGame: { game: "hunt", deal: ["faced"] } });
  const { found } = await device.play(view, { move: "guess", word: "cafe\u0301" });
  assert.equal(found[0].word, "cafe");
});
