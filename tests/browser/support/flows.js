// Flows that are played in every browser, both with a server and offline. Each starts afresh from
// the app's root, `url`.

import { dailyWord } from "./words.js";

/** @typedef {import("./browsers.js").Tab} Tab */

/** @param {Tab} tab @param {string} url */
export async function playEachGame(tab, url) {
  await tab.open(`${url}play/warp?deal=bobcat`);
  await tab.sees("[data-phase=playing]");
  await tab.driver.type("abbot\n");
  for (const letter of "boat") await tab.click(letter, ".rack [aria-pressed=false]");
  await tab.click("Submit");
  await tab.sees('[data-meter="Words"]', /^2\/5/);
  await tab.look("warp");
  await tab.reload();
  await tab.sees('[data-meter="Words"]', /^2\/5/);
  await tab.driver.type("bobcat\ncoat\ntaco\n");
  await tab.sees(".ending .trophy", /bobcat/);
  await tab.click("taco", ".word-button");
  await tab.sees(".word-card .meaning", /tortilla/);
  await tab.look("word-card");

  for (const [game, rest, leave, ending] of [
    ["unscramble", "?timer=off&deal=fish", "Finish", /1 of 1/],
    ["sprint", "?timer=off&deal=fish,dog", "Finish", /1 of \d/],
    ["hunt", "?timer=off&deal=planets", "Give up", /planets/],
  ]) {
    await tab.open(`${url}play/${game}${rest}`);
    await tab.spellTheRack();
    if (game !== "unscramble") await tab.driver.type("\n");
    await tab.sees(".meters > :first-child [data-meter]", /^[1-9]/);
    await tab.look(game);
    await tab.click(leave);
    await tab.click("End game");
    await tab.sees("[data-phase=over]", ending);
  }
}

/** @param {Tab} tab @param {string} url */
export async function playTheDaily(tab, url) {
  await tab.open(url);
  await tab.click("Daily");
  await tab.sees("[data-phase=playing] .rack .tile");
  await tab.driver.type(`${dailyWord()}\n`);
  await tab.sees('[data-meter="Streak"]', /^1$/);
  await tab.click("Give up");
  await tab.click("Give up", "dialog button");
  await tab.sees(".ending .streak-line", /1-day streak/);
}

/** The words are those that the flows above have missed. @param {Tab} tab @param {string} url */
export async function practise(tab, url) {
  await tab.open(url);
  await tab.sees(".practice .quiet", /\d+ words due/);
  await tab.click("Practice");
  const rounds = Number((await tab.sees('[data-meter="Word"]', /^1 of/)).split(" ").at(-1));
  for (let round = 1; round <= rounds; round++) {
    await tab.sees('[data-meter="Word"]', new RegExp(`^${round} of`));
    await tab.spellTheRack();
    if (round === rounds) break;
    await tab.sees("[data-phase=between]");
    await tab.driver.type("\n");
  }
  await tab.sees(".ending h2", /Practice done/);
}
