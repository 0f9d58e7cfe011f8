// Works the teacher's pages.

import assert from "node:assert/strict";
import { cell } from "./lists.js";
import { eventually } from "./player.js";

/** Reads a new secret link, and says that it has been kept. */
export async function keepLink(teacher) {
  const link = await cell(teacher, "Secret link").inputValue();
  await teacher.button("I have kept the link").click();
  await teacher.link("Set homework").waitFor();
  return link;
}

/** Ends on the class's homework, and gives its secret link. */
export async function makeClass(teacher, name, pupils) {
  await teacher.page.goto("/classes");
  await cell(teacher, "Name of the class").fill(name);
  await cell(teacher, "First names").fill(pupils.join("\n"));
  await teacher.button("Make the class").click();
  return keepLink(teacher);
}

/** From the class's homework, and back to it. */
export async function setHomework(teacher, { words, title, due, speech = false }) {
  await teacher.link("Set homework").click();
  await cell(teacher, "Words").fill(words);
  await cell(teacher, "Title (optional)").fill(title);
  if (due) await cell(teacher, "Due date").fill(due);
  await teacher.page.getByLabel("Pupils may hear the word").setChecked(speech);
  await teacher.button("Set homework").click();
  await teacher.link(title).waitFor();
}

const SIGNS = {
  "Right first time": "+",
  "Right after help or retries": "o",
  Missed: "x",
  "Not reached": "-",
};

/** Each pupil's name, status, marks (`+`, `o`, `x` or `-` for each word) and details, joined by `|`. */
const gridOf = ({ page }) =>
  page.locator(".marks-grid tbody").evaluateAll(
    (pupils, signs) =>
      pupils.map((pupil) => {
        const texts = (selector) =>
          [...pupil.querySelectorAll(selector)].map((it) => it.textContent);
        const marks = [...pupil.querySelectorAll("svg")].map((it) => signs[it.ariaLabel]);
        return [...texts("th a > *"), marks.join(""), ...texts(".details li")].join("|");
      }),
    SIGNS,
  );

export const seesGrid = (teacher, rows) =>
  eventually(async () => assert.deepEqual(await gridOf(teacher), rows));

/** Asks the API as the holder of a class's link. */
export function asTeacher({ page }, link) {
  const { pathname, hash } = new URL(link);
  const headers = { Authorization: `Bearer ${hash.slice(1)}` };
  return async (path = "", data = undefined) => {
    const method = data ? "POST" : "GET";
    const response = await page.request.fetch(`/api${pathname}${path}`, { method, headers, data });
    assert.ok(response.ok(), await response.text());
    return response.json();
  };
}

const lettersOf = (word) => [...word].sort().join("");

/**
 * Works as a pupil through the API. `plan` has the moves for each word: guesses, `?` to hear it and
 * `!` to be shown. It stops at a word that has none left.
 */
export async function work({ page }, code, assignment, plan) {
  async function post(path, data) {
    const response = await page.request.post(`/api${path}`, { data });
    assert.ok(response.ok(), await response.text());
    return response.json();
  }
  const left = new Map(Object.entries(plan).map(([word, moves]) => [lettersOf(word), [...moves]]));
  await post("/pupil", { code });
  let view = await post(`/assignments/${assignment}/games`);
  while (view.phase !== "over") {
    const word = view.phase === "between" ? ">" : left.get(lettersOf(view.tiles))?.shift();
    if (!word) return;
    const move = { "?": "hint", "!": "skip", ">": "next" }[word];
    const made = move ? { move } : { move: "guess", word };
    view = await post(`/games/${view.id}/moves`, { seq: view.seq + 1, ...made });
  }
}
