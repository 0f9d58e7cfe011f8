// Drills, and their decks in practice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/checks.js";
import { serveFiles, useStaticSite } from "./support/file-server.js";
import { NO_WASM, PHONE, useSite } from "./support/site.js";

const { addPack, on } = useSite();
const site = useStaticSite();

/** Its racks of three letters are AET, then ACT. */
const LIST = [
  "ATE a goddess of folly [n -S]",
  "TEA a hot drink [n -S]",
  "CAT a small feline [n -S]",
  "TEAM a side in a game [n -S]",
  "SCAT to leave in haste [v]",
];

test(
  "a brought list is drilled offline, and its deck is practised",
  on({ ...PHONE, serviceWorkers: "allow" }, async (player, page) => {
    const host = await serveFiles(site);
    await page.goto(host.url);
    await player.isReadyOffline();
    await player.sees("#offline", /Ready to play offline/);
    host.stop();
    await page.goto(`${host.url}drill`);
    await player.upload("Bring a word list", Buffer.from(LIST.join("\n")));
    await player.sees("form [role=status]", "file is ready, with 5 words.");
    await page.getByLabel("Letters").selectOption("3");
    await audit(player, "drill-start");
    await player.use("Start");

    await player.sees(".words-left", "2 of 2 words to find");
    assert.equal(await player.letters(), "aet");
    // The built-in words have it, but the list is the whole truth.
    await player.guess("eat");
    await player.sees(".reply", "EAT is not in the word list.");
    await player.guess("tea");
    await player.sees(".words-left", "1 of 2 words to find");
    await audit(player, "drill");
    await page.reload();
    await player.sees(".drill .words", "tea");
    await player.guess("ate");
    await player.sees(".reply", /^Right/);
    await player.sees(".drill-answers li:has-text('hot drink') .hooks.back", "m");
    await player.use("Next");
    await player.use("Give up");
    await player.sees(".drill-answers li", /^scat.*missed.*a small feline/);
    await audit(player, "drill-words");

    await page.goBack();
    await player.link("Practice").click();
    await player.sees(".deck > .quiet", "1 of 2 racks due now");
    assert.match(
      await page.locator(".deck .chart").getAttribute("aria-label"),
      /^[^,]+: 1, [^,]+: 1$/,
    );
    await player.sees(".deck .chart rect:first-of-type + text", /^[A-Z]\w\w$/);
    await audit(player, "decks");
    await player.link("Review what is due").click();
    await player.sees(".place", "Rack 1 of 1");
    await player.guess("cat");
    await player.use("Next");
    await player.sees(".tally", "Right the first time: 1 of 1.");
    await page.goto(`${host.url}practice`);
    await player.sees(".deck > .quiet", "0 of 2 racks due now");

    await page.goto(`${host.url}solver?tab=crossword&pattern=b_a__+h_le`);
    await player.sees(".results li:first-child", /^black hole/);
  }),
);

for (const wasm of [false, true]) {
  test(
    `a host's pack is drilled by keyboard ${wasm ? "with" : "without"} the engine, and a miss returns`,
    on({ ...NO_WASM, wasm }, async (player, page) => {
      addPack(`club-${wasm}`, LIST);
      player.expectFailure(/400/);
      await page.goto("/solver");
      await player.link("Drill racks").click();
      await page.getByLabel("Probability").fill("9-2");
      await player.button("Start").click();
      await player.sees("form [role=alert]", /"9-2" is not a range/);
      await page.getByRole("combobox", { name: "Words" }).selectOption(`club-${wasm}`);
      await page.getByLabel("Letters").selectOption("3");
      await page.getByLabel("Probability").fill("1-50");
      await page.keyboard.press("Enter");
      await player.sees(".place", "Rack 1 of 2");
      await page.keyboard.press("Escape");
      await player.sees(".reply", /^Missed/);

      await page.goBack();
      await player.link("Continue your drill").waitFor();
      await player.link("Wordtwirl home").click();
      await player.sees(".practice .quiet", "1 rack due");
      await player.link("Drill").click();
      await player.link("Continue your drill").click();
      await player.use("Next", "Enter");
      await player.sees(".place", "Rack 2 of 2");
      await page.keyboard.type("cat\n");
      await player.sees(".reply", /^Right/);
      await page.keyboard.press("Enter");
      await player.sees(".place", "Missed racks");
      await page.keyboard.type("tea tea ate ");
      await player.sees(".reply", /^Right/);
      await page.keyboard.press("Enter");
      await player.sees(".tally", "Right the first time: 1 of 2.");
      assert.deepEqual(await player.texts(".drill-answers strong"), ["ate", "tea"]);
      if (!wasm) await audit(player, "drill-end");
      await player.link("Practice").click();
      await player.sees(".deck > .quiet", "0 of 2 racks due now");
    }),
  );
}
