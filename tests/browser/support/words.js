import { execFileSync } from "node:child_process";

export const PROGRAM = process.env.WORDTWIRL_BIN ?? "target/debug/wordtwirl";

const run = (args, input) =>
  execFileSync(PROGRAM, args, { input, encoding: "utf8", maxBuffer: 2 ** 26 });

const sorted = (word) => [...word].sort().join("");
let byLetters;

/** An accepted word that uses all the letters: a common one if there is any, as racks require those. */
export function anagram(letters) {
  if (!byLetters) {
    const lines = (...args) => run(["words", "list", ...args]).split("\n");
    const blocked = new Set(lines("--tier", "blocked"));
    const words = [...lines(), ...lines("--tier", "common")].filter((word) => !blocked.has(word));
    byLetters = new Map(words.map((word) => [sorted(word), word]));
  }
  return byLetters.get(sorted(letters));
}

/** The required words of a game of one rack. Weave's depend on the seed too. */
export function answers(game, deal, seed = "0") {
  const views = run(
    ["play", game, "--deal", deal, "--seed", seed, "--script"],
    '{"move":"quit"}\n',
  );
  return JSON.parse(views.trim().split("\n").at(-1)).answers;
}

/** The word that today's daily was dealt from. Another anagram of it may be only a bonus. */
export function dailyWord(...options) {
  const views = run(["daily", "--script", ...options], '{"move":"quit"}\n');
  return JSON.parse(views.trim().split("\n").at(-1)).original;
}
