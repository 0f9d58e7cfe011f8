// Does homework as a pupil would.

import assert from "node:assert/strict";
import { eventually } from "./player.js";

export const TABLET = { name: "tablet", viewport: { width: 768, height: 1024 }, touch: true };

/** A date so many days from now. */
export const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** A class made through the API, for tests that are not about the teacher's pages. */
export async function schoolClass(address, names, name = "Owls") {
  let headers = {};
  async function send(method, path, body) {
    const isText = typeof body === "string";
    const reply = await fetch(address + path, {
      method,
      body: isText ? body : JSON.stringify(body),
      headers: { ...headers, "Content-Type": isText ? "text/plain" : "application/json" },
    });
    const text = await reply.text();
    assert.ok(reply.ok, text);
    return text && JSON.parse(text);
  }
  const made = await send("POST", "/api/classes", { name, pupils: names });
  headers = { Authorization: `Bearer ${made.teacher_key}` };
  const ask = (method, path, body) => send(method, `/api/classes/${made.id}${path}`, body);
  return {
    id: made.id,
    key: made.teacher_key,
    pupils: made.pupils,
    ask,
    /** Sets a list of words, each with its clue, and gives the assignment's id. */
    async set(clues, { language = "en", ...options } = {}) {
      const rows = Object.entries(clues).map((row) => row.join("\t"));
      const list = await send("POST", `/api/lists?language=${language}`, rows.join("\n"));
      return (await ask("POST", "/assignments", { list: list.id, due: inDays(5), ...options })).id;
    },
    /** Each pupil's words that have a mark or a misspelling, as "word mark typed…". */
    async marks(assignment) {
      const { words, pupils } = await ask("GET", `/assignments/${assignment}/report`);
      const lines = ({ attempts }) =>
        attempts
          .map(({ mark, typed }, at) => [words[at], mark, ...typed].join(" "))
          .filter((line) => !line.endsWith("not_reached"));
      return Object.fromEntries(pupils.map((pupil) => [pupil.name, lines(pupil)]));
    },
  };
}

export const greeted = (pupil, name) => pupil.sees(".greeting h2", `Hello, ${name}`);

export const atDoor = (pupil) => pupil.sees(".door h2", "Whose turn is it?");

export const scan = ({ page }, code) => page.goto(`/homework#${code}`);

export async function typeCode(pupil, code) {
  await pupil.page.getByLabel("Your code").fill(code);
  await press(pupil, "Go");
}

export const press = (pupil, name) => pupil.button(name)[pupil.touch ? "tap" : "click"]();

export async function handOn(pupil) {
  await press(pupil, "Next pupil");
  await atDoor(pupil);
}

export async function begin(pupil, button = "Start") {
  await press(pupil, button);
  await pupil.phase("playing");
}

/** Each pupil meets the words in an order of their own, so the clue tells which is on show. */
export async function wordOnShow(pupil, clues) {
  await pupil.phase("playing");
  const [clue] = await pupil.texts(".prompt");
  const word = Object.keys(clues).find((it) => clues[it] === clue);
  assert.ok(word, `No word has the clue ${clue}`);
  return word;
}

export const lettersOf = (word) => word.toLowerCase().replace(/[^\p{L}]/gu, "");

/** The word with its first two letters swapped, or with those so many further on. */
export function misspelled(word, at = 0) {
  const letters = [...lettersOf(word)];
  letters.splice(at, 2, letters[at + 1], letters[at]);
  assert.notEqual(letters.join(""), lettersOf(word));
  return letters.join("");
}

export async function submit(pupil, word) {
  await pupil.spell(lettersOf(word));
  await pupil.use("Check", "Enter");
}

/** Submits a word, and waits until it is judged. */
export async function attempt(pupil, word) {
  await submit(pupil, word);
  await eventually(async () => assert.equal(await pupil.typed(), ""));
}

export async function showMe(pupil) {
  await press(pupil, "Show me");
  await press(pupil, "Show the word");
  await pupil.phase("between");
}

/** What the answer's boxes hold. */
export const boxed = ({ page }) =>
  page
    .locator(".pattern .box >> visible=true")
    .evaluateAll((boxes) => boxes.map(({ dataset }) => dataset.letter ?? "_").join(""));

/** Leaves a word that has ended. False if it was the last. */
export async function moveOn(pupil) {
  await pupil.phase("between");
  const [label] = await pupil.texts(".action[data-move=next]");
  await press(pupil, label);
  await pupil.page.locator(".game[data-phase=playing], .homework > .ending").waitFor();
  return label !== "Finish";
}

/** Spells each word that is left. */
export async function finish(pupil, clues) {
  do await attempt(pupil, await wordOnShow(pupil, clues));
  while (await moveOn(pupil));
}
