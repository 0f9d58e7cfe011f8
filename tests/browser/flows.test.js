// The main flows against a server, in each browser. One player goes through them in order.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { testInEveryBrowser } from "./support/browsers.js";
import { playEachGame, playTheDaily, practise } from "./support/flows.js";
import { eventually } from "./support/player.js";
import * as room from "./support/rooms.js";
import { LAPTOP, useSite } from "./support/site.js";

const { address, on, terminal } = useSite();

/** @typedef {import("./support/browsers.js").Tab} Tab */

/** @param {Tab} tab @param {string} url */
async function takeAChallenge(tab, url) {
  await tab.open(`${url}play/hunt?timer=off&deal=friend`);
  await tab.sees("[data-phase=playing]");
  await tab.driver.type("find\n");
  await tab.sees(".found-words", /find/);
  await tab.click("Give up");
  await tab.click("End game");
  await tab.click("Challenge a friend");
  const link = await tab.valueIn("Link");
  await tab.look("invite");
  await tab.open(link);
  await tab.sees(".final", /^8 to beat$/);
  await tab.click("Start");
  await tab.sees("[data-phase=playing]");
  await tab.driver.type("friend\n");
  await tab.sees(".found-words", /friend/);
  await tab.click("Give up");
  await tab.click("End game");
  await tab.sees(".beaten", /^You beat the challenge’s 8 points/);
}

/** @param {Tab} tab @param {string} url */
async function changeASetting(tab, url) {
  await tab.open(url);
  await tab.sees(".home");
  await tab.look("home");
  await tab.click("", "#settings");
  await tab.click("Sound at the end", "label");
  await tab.look("settings");
  await tab.click("Done");
  // The server has it once the device has stored it and synced.
  const read = async () => (await (await fetch("/api/me")).json()).settings.end_sound;
  await eventually(async () => assert.equal(await tab.driver.evaluate(read), true));
  await tab.open(url);
  await tab.click("", "#settings");
  await tab.sees("label:has(:checked)", /Sound at the end/);
}

/** @param {Tab} tab @param {string} url */
async function playAPastedList(tab, url) {
  await tab.open(url);
  await tab.click("Your own words");
  await tab.fill("Words", "school\n<b>x</b>\nblåbär");
  await tab.sees(".skipped", /<b>x<\/b>/);
  await tab.sees(".count", /^2 words to play/);
  await tab.look("lists");
  await tab.click("Save list");
  await tab.sees(".list-code");
  await tab.open(await tab.valueIn("Link for your class"));
  await tab.click("No clock", "label");
  await tab.look("list");
  await tab.click("Unscramble");
  const letters = await tab.sees("[data-phase=playing] .rack .tile");
  await tab.driver.type(letters.includes("s") ? "school" : "blåbär");
  await tab.sees(".verdict strong", /^Right$/);
}

/** @param {Tab} tab @param {string} url */
async function solve(tab, url) {
  await tab.open(url);
  await tab.click("Solver");
  await tab.fill("Letters", "jaz?");
  await tab.sees(".results li", /jazz \d+ points, blank as Z/);
  await tab.look("solver");
  await tab.click("Phrases");
  await tab.fill("Name or phrase", "dormitory");
  await tab.sees(".results", /dirty room/);
}

/** @param {Tab} tab @param {string} url */
async function exportAndImport(tab, url) {
  const [theirs, own] = ["terminal.json", "own.json"].map((name) => join(tab.folder, name));
  terminal(["play", "warp", "--deal", "bobcat"], "boat\n");
  terminal(["export", theirs]);
  await tab.open(url);
  await tab.click("", "#settings");
  await tab.sees("dialog", /Import/);
  await tab.driver.chooseFile("dialog [type=file]", theirs);
  await tab.sees("dialog [role=status]", /^Imported [1-9]/);
  writeFileSync(own, await tab.download("Export"));
  await tab.driver.chooseFile("dialog [type=file]", own);
  await tab.sees("dialog [role=status]", /^Imported 0 games\. You already had \d+ games\.$/);
}

/** @param {Tab} tab @param {string} url */
async function enterTheBoard(tab, url) {
  await tab.open(`${url}play/sprint?timer=30`);
  await tab.spellTheRack();
  await tab.driver.type("\n");
  await tab.sees('[data-meter="Score"]', /^40$/);
  await tab.sees("#countdown", /^Saving as/);
  await tab.fill("Your name", tab.browser);
  await tab.look("name");
  await tab.driver.type("\n");
  await tab.sees(".leaderboard [aria-current] bdi", new RegExp(`^${tab.browser}$`));
  await tab.look("board");
}

/** The tab is the host, and its rival is in Chromium. @param {Tab} tab @param {string} url */
async function race(tab, url) {
  await tab.open(url);
  await tab.click("Race");
  // The board's name is filled in only once it has been synced.
  await tab.click("Your name", "label");
  await tab.driver.evaluate(() => document.activeElement.select());
  await tab.driver.type(tab.browser);
  await tab.click("Make a room");
  const code = await tab.sees(".room-code", /^\w{6}$/);
  await on(LAPTOP, async (rival) => {
    await room.join(rival, code, "Rival");
    await tab.sees(".members", /Rival/);
    await tab.look("lobby");
    await tab.click("Start");
    await tab.spellTheRack();
    await tab.driver.type("\n");
    const score = Number(await tab.sees('[data-meter="Score"]', /^[1-9]/));
    await room.seesStandings(rival, [
      [tab.browser, score],
      ["Rival", 0],
    ]);
    await tab.look("race");
    await tab.click("Room");
    await tab.click("End race");
    await tab.click("End now");
    await tab.sees(
      "[data-stage=results] .standings li",
      new RegExp(`${tab.browser}.*${score}.*Rival`),
    );
    await tab.look("results");
  })();
}

/** The tab is the teacher, and then a pupil. @param {Tab} tab @param {string} url */
async function setAndDoHomework(tab, url) {
  await tab.open(`${url}homework`);
  await tab.click("For teachers");
  await tab.fill("Name of the class", "Owls");
  await tab.fill("First names", "Ada, Bo");
  await tab.click("Make the class");
  const link = await tab.valueIn("Secret link");
  await tab.click("I have kept the link");
  await tab.click("Set homework");
  await tab.fill("Words", "friend\nschool");
  await tab.sees(".count", /^2 words to play/);
  await tab.look("set-homework");
  await tab.click("Set homework", "button");
  await tab.click("Print cards");
  const code = await tab.sees(".pupil-cards li:first-child .code");
  await tab.look("cards");

  await tab.open(`${url}homework`);
  await tab.fill("Your code", `${code}\n`);
  await tab.click("Start");
  for (const onward of ["Next word", "Finish"]) {
    const letters = await tab.sees("[data-phase=playing] .rack .tile");
    await tab.driver.type(letters.includes("f") ? "freind\n" : "school\n");
    if (letters.includes("f")) {
      await tab.sees('[data-meter="Tries left"]', /^2$/);
      await tab.driver.type("friend\n");
    }
    await tab.click(onward);
  }
  await tab.sees(".result h2", /^Well done, Ada!$/);
  await tab.click("Next pupil");
  await tab.sees(".door");

  await tab.open(link);
  await tab.click("Words for");
  await tab.sees(".marks-grid .details", /^friend: freind$/);
  await tab.look("report");
  assert.match(await tab.download("Save as CSV"), /^"Ada","done",.*"freind"$/m);
}

/** WebKit freezes a page that is left, for the Back button, in whatever it was doing. @param {Tab} tab @param {string} url */
async function leaveWhileSaving(tab, url) {
  const keepSaving = async () => {
    const main = document.querySelector("script[src$='main.js']").src;
    const { backend } = await import(new URL("backend/index.js", main));
    await backend.changeSetting("tick_sound", false);
    window.wasLeft = true;
    for (let count = 0; count < 2000; count++) {
      backend.changeSetting("no_repeats", count % 2 === 1).catch(() => {});
    }
  };
  await tab.open(`${url}play/warp?deal=bobcat`);
  await tab.sees("[data-phase=playing]");
  await tab.driver.evaluate(keepSaving);
  await tab.open(url);
  await tab.sees(".home");
  await tab.driver.evaluate(() => void setTimeout(() => history.back()));
  await tab.sees("[data-phase=playing]");
  // The page that was left has lost its engine, and must not be the one that comes back to stay.
  await eventually(async () => assert.ok(await tab.driver.evaluate(() => !window.wasLeft)));
  await tab.sees("[data-phase=playing]");
  await tab.driver.type("boat\n");
  await tab.sees('[data-meter="Words"]', /^1\/5/);
}

const FLOWS = {
  "each game is played to its end": playEachGame,
  "the daily is played": playTheDaily,
  "missed words are practised": practise,
  "a challenge's link is followed and beaten": takeAChallenge,
  "a setting is kept": changeASetting,
  "a pasted list is played": playAPastedList,
  "the solver finds words and phrases": solve,
  "a profile is imported and exported": exportAndImport,
  "a ranked Sprint is entered under a name": enterTheBoard,
  "a race is hosted and won": race,
  "homework is set, done and reported": setAndDoHomework,
  "a page that is left while it saves holds up no other": leaveWhileSaving,
};

testInEveryBrowser("the main flows", async (tab, context) => {
  for (const [name, flow] of Object.entries(FLOWS)) {
    await context.test(name, async () => {
      await flow(tab, `${address()}/`).finally(() => tab.look(`${flow.name}-end`));
      assert.equal(await tab.errors(), "");
    });
  }
});
