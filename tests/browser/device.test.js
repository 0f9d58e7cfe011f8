// Play on the device: what is shown has been stored, and tabs share it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  apiCalls,
  dropConnection,
  newTab,
  storedRows,
  storeRows,
  withoutServer,
} from "./support/device.js";
import { eventually } from "./support/player.js";
import { LAPTOP, NO_WASM, useSite } from "./support/site.js";
import { answers } from "./support/words.js";

const { on, terminal } = useSite();

test(
  "a page that is killed after any shown move has that move on return",
  on(LAPTOP, async (first) => {
    await withoutServer(first);
    await first.open("/play/warp?deal=bobcat");
    const address = first.page.url();
    let player = first;
    for (const [index, word] of ["abbot", "boat", "coat", "taco"].entries()) {
      await player.guess(word);
      await player.meter("Words", `${index + 1}/5`);
      const { page } = player;
      const devtools = await page.context().newCDPSession(page);
      // A crash runs no handler, and takes the Worker with it.
      devtools.send("Page.crash").catch(() => {});
      await page.waitForEvent("crash");
      player = await newTab(first);
      await player.page.goto(address);
      await player.meter("Words", `${index + 1}/5`);
    }
    await player.guess("bobcat");
    await player.sees(".ending h2", "You found them all");
  }),
);

test(
  "two tabs lose no move and no setting, and each shows the other's",
  on(LAPTOP, async (one) => {
    await withoutServer(one);
    await one.open("/play/warp?deal=aspire");
    const two = await newTab(one);
    await two.open(one.page.url());
    const words = answers("warp", "aspire");
    const type = ({ page }, some) => page.keyboard.type(`${some.join("\n")}\n`);
    await Promise.all([type(one, words.slice(0, 10)), type(two, words.slice(10, 20))]);
    for (const tab of [one, two]) await tab.meter("Words", `20/${words.length}`);

    for (const tab of [one, two]) await tab.button("Settings").click();
    await Promise.all([
      one.ask("changeSetting", "tick_sound", true),
      two.ask("changeSetting", "end_sound", true),
    ]);
    await one.page.getByLabel("Block offensive words").uncheck();
    await eventually(async () => {
      assert.ok(!(await two.page.getByLabel("Block offensive words").isChecked()));
    });
    await two.page.getByLabel("Keep all-time statistics").uncheck();
    await eventually(async () => {
      const { tick_sound, end_sound, block_words, statistics } = (await one.ask("me")).settings;
      assert.deepEqual(
        [tick_sound, end_sound, block_words, statistics],
        [true, true, false, false],
      );
    });
  }),
);

test(
  "two tabs that play on the server do not undo each other's settings",
  on(NO_WASM, async (one) => {
    await one.page.goto("/");
    await one.button("Settings").click();
    const two = await newTab(one);
    await two.page.goto("/");
    await two.button("Settings").click();
    await one.page.getByLabel("Block offensive words").uncheck();
    await two.page.getByLabel("Keep all-time statistics").uncheck();
    await eventually(async () => {
      const { block_words, statistics } = (await one.get("/api/me")).settings;
      assert.deepEqual([block_words, statistics], [false, false]);
    });
  }),
);

const NEWER_SETTINGS = {
  language: null,
  locale: null,
  terse: false,
  sorted_letters: false,
  phonetic: false,
  wheel: true,
  sound: false,
  haptics: true,
  weave: { length: "random" },
};

test(
  "a database with the first release's rows opens whole",
  on(LAPTOP, async (player, page) => {
    const fixture = (name) => readFileSync(`tests/fixtures/3/${name}`, "utf8");
    const rows = fixture("device-rows.jsonl").trim().split("\n").map(JSON.parse);
    await withoutServer(player);
    await storeRows(player, rows);
    await page.goto("/");
    await player.link("Continue Warp").click();
    await player.meter("Words", "1/5");
    await player.button("Settings").click();
    const profile = JSON.parse(await player.download("Export"));
    for (const [part, released] of Object.entries(JSON.parse(fixture("device-profile.json")))) {
      // Settings that came later have their defaults.
      const expected = part === "settings" ? { ...NEWER_SETTINGS, ...released } : released;
      assert.deepEqual(profile[part], expected, part);
    }
    assert.deepEqual(await storedRows(player), rows);
    assert.equal(await page.locator(".fault").count(), 0);
  }),
);

for (const device of [LAPTOP, NO_WASM]) {
  test(
    `a link's seed is not rounded on its way to the ${device.wasm === false ? "server" : "engine"}`,
    on(device, async (player) => {
      for (const seed of [2n ** 53n + 1n, 2n ** 64n - 1n].map(String)) {
        const { letters } = JSON.parse(terminal(["play", "hunt", "--seed", seed, "--script"], ""));
        await player.open(`/play/hunt?seed=${seed}`);
        assert.equal(await player.letters(), letters);
      }
    }),
  );
}

test(
  "a later visit fetches no words, and meanings come only when one is needed, holding up no move",
  on(LAPTOP, async (player, page) => {
    await player.open("/play/warp?deal=bobcat");
    await eventually(async () => {
      assert.equal((await page.evaluate(() => indexedDB.databases())).length, 2);
    });
    const held = [];
    await page.route("**/*-meanings.bin", (route) => held.push(route));
    await player.guess("boat");
    await player.meter("Score", 4);
    assert.equal(held.length, 0);
    await player.button("boat").click();
    await page.locator("dialog progress").waitFor();
    await player.use("Close", "Escape");
    await player.guess("coat");
    await player.meter("Score", 8);
    await held[0].continue();
    await player.button("boat").click();
    await player.sees(".word-card .meaning", /vessel/);

    await page.route("**/*-words.bin", (route) => route.abort());
    await page.reload();
    await player.meter("Score", 8);
  }),
);

test(
  "plain HTTP on a home network plays on the device",
  on({ ...LAPTOP, lan: true }, async (player, page) => {
    const calls = apiCalls(player);
    await player.open("/play/warp?deal=bobcat");
    assert.equal(await page.evaluate(() => isSecureContext), false);
    await dropConnection(player);
    await player.guess("boat");
    await player.meter("Score", 4);
    await page.reload();
    await player.meter("Score", 4);
    assert.deepEqual(new Set(calls), new Set(["GET /api/me", "POST /api/me/sync"]));
  }),
);

test(
  "with no server, a ranked game has the device's own board, and nothing asks for the API",
  on(LAPTOP, async (player, page) => {
    await withoutServer(player);
    const calls = apiCalls(player);
    await player.open("/play/sprint?timer=120");
    assert.equal((await player.view()).board, "wordscramble_random_120s");
    await player.sees(".leaderboard li:first-child", /No scores yet/);
    await page.goto("/");
    await player.link("Continue Sprint").waitFor();
    assert.deepEqual(calls, []);
  }),
);
