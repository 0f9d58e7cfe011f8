import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./sources.js";

const gridsIn = (folder) =>
  readFileSync(join(ROOT, folder, "journey.txt"), "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => line.split(" ")[1].split("/"));

export const LEVELS = gridsIn("data").length;

/** Shortest first, so that the longer words do not fill them in. @param {number} level */
export const wordsOf = (level) => wordsIn(gridsIn("data")[level - 1]);

/** The same, in another language. @param {string} code */
export const firstWordsIn = (code) => wordsIn(gridsIn(`data/languages/${code}`)[0]);

/** @param {string[]} rows */
function wordsIn(rows) {
  const columns = [...rows[0]].map((_, at) => rows.map((row) => row[at]).join(""));
  const runs = [...rows, ...columns].flatMap((line) => line.split("."));
  return runs.filter((run) => run.length > 1).sort((a, b) => a.length - b.length);
}

/** Imports a profile in which the first levels are won, each with three stars. */
export function importWins({ page }, count) {
  const levels = Array.from({ length: count }, (_, index) => ({
    language: "en",
    level: index + 1,
    stars: 3,
    plays: 1,
  }));
  return page.evaluate(async (levels) => {
    const main = document.querySelector("script[src$='main.js']").src;
    const { backend } = await import(new URL("backend/index.js", main));
    const profile = JSON.parse(await (await backend.exportProfile()).text());
    await backend.importProfile(new Blob([JSON.stringify({ ...profile, levels })]));
  }, levels);
}
