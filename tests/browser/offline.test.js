// One visit to the static site, then everything with its file server gone, in each browser.

import assert from "node:assert/strict";
import { testInEveryBrowser } from "./support/browsers.js";
import { serveFiles, useStaticSite } from "./support/file-server.js";
import { anagram } from "./support/words.js";

const site = useStaticSite();

/** @typedef {import("./support/browsers.js").Tab} Tab */

/** @param {Tab} tab */
async function spellTheRack(tab) {
  const letters = await tab.sees("[data-phase=playing] .rack .tile");
  await tab.driver.type(anagram(letters));
}

/** @param {Tab} tab @param {string} url */
async function playEachGame(tab, url) {
  await tab.driver.goto(`${url}play/warp?deal=bobcat`);
  await tab.sees("[data-phase=playing]");
  await tab.driver.type("abbot\nboat\n");
  await tab.sees('[data-meter="Words"]', /^2\/5/);
  await tab.driver.reload();
  await tab.sees('[data-meter="Words"]', /^2\/5/);
  await tab.driver.type("bobcat\ncoat\ntaco\n");
  await tab.sees(".ending .trophy", /bobcat/);
  await tab.click("taco", ".word-button");
  await tab.sees(".word-card .meaning", /tortilla/);

  for (const [path, leave, ending] of [
    ["play/unscramble/?timer=off&deal=fish", "Exit", /1 of 1/],
    ["play/sprint?timer=off&deal=fish,dog", "Exit", /1 of \d/],
    ["play/hunt?timer=off&deal=planets", "Solve", /planets/],
  ]) {
    await tab.driver.goto(url + path);
    await spellTheRack(tab);
    if (!path.includes("unscramble")) await tab.driver.type("\n");
    await tab.sees(".meters > :first-child [data-meter]", /^[1-9]/);
    await tab.click(leave);
    await tab.sees("[data-phase=over]", ending);
  }
}

/** @param {Tab} tab */
async function playTheDaily(tab) {
  await tab.click("Daily");
  await spellTheRack(tab);
  await tab.driver.type("\n");
  await tab.sees('[data-meter="Streak"]', /^1$/);
  await tab.click("Give up");
  await tab.click("Give up", "dialog button");
  await tab.sees(".ending .streak-line", /1-day streak/);
}

/** @param {Tab} tab */
async function practise(tab) {
  await tab.sees(".practice .quiet", /\d+ words due/);
  await tab.click("Practice");
  const rounds = Number((await tab.sees('[data-meter="Word"]', /^1 of/)).split(" ").at(-1));
  for (let round = 1; round <= rounds; round++) {
    await tab.sees('[data-meter="Word"]', new RegExp(`^${round} of`));
    await spellTheRack(tab);
    if (round === rounds) break;
    await tab.sees("[data-phase=between]");
    await tab.driver.type("\n");
  }
  await tab.sees(".ending h2", /Practice done/);
}

testInEveryBrowser("after one visit, everything plays with no server", async (tab) => {
  const host = await serveFiles(site);
  await tab.driver.goto(host.url);
  await tab.sees("#offline", /Ready to play offline/);
  host.stop();
  await assert.rejects(fetch(host.url));

  await tab.driver.reload();
  await tab.sees("#offline", /Ready to play offline/);
  await playEachGame(tab, host.url);
  await tab.click("All games");
  await playTheDaily(tab);
  await tab.click("All games");
  await practise(tab);
});
