import { execFileSync } from "node:child_process";

export const PROGRAM = process.env.WORDTWIRL_BIN ?? "target/debug/wordtwirl";

const run = (args, input) =>
  execFileSync(PROGRAM, args, { input, encoding: "utf8", maxBuffer: 2 ** 26 });

const sorted = (word) => [...word].sort().join("");
let byLetters;

/** An accepted word that uses all the letters. */
export function anagram(letters) {
  if (!byLetters) {
    const lines = (...args) => run(["words", "list", ...args]).split("\n");
    const blocked = new Set(lines("--tier", "blocked"));
    const words = lines().filter((word) => !blocked.has(word));
    byLetters = new Map(words.map((word) => [sorted(word), word]));
  }
  return byLetters.get(sorted(letters));
}

/** The required words of a Warp or Hunt rack. */
export function answers(game, deal) {
  const views = run(["play", game, "--deal", deal, "--script"], '{"move":"quit"}\n');
  return JSON.parse(views.trim().split("\n").at(-1)).answers;
}
