// Works a list's editor, wherever it is.

import assert from "node:assert/strict";
import { eventually } from "./player.js";

export const cell = ({ page }, label) => page.getByLabel(label, { exact: true });

/** The rows on show, each as its word, its clue and its mark, joined by `|`. */
const rowsOf = ({ page }) =>
  page.locator(".entries tbody tr").evaluateAll((rows) =>
    rows.map((row) => {
      const texts = [...row.querySelectorAll("textarea")].map((box) => box.value);
      return [...texts, row.querySelector(".mark").textContent].join("|").replace(/\|+$/, "");
    }),
  );

export const seesRows = (player, rows) =>
  eventually(async () => assert.deepEqual(await rowsOf(player), rows));

/** Saves what is in the editor, and waits for the list's own page. */
export async function save(player) {
  await player.button("Save list").click();
  await player.link("Play this list").waitFor();
}

export async function makeList(player, words, name = "") {
  await cell(player, "Words").fill(words);
  await cell(player, "Name of the list").fill(name);
  await save(player);
}

export const classLink = (player) => cell(player, "Link for your class").inputValue();
