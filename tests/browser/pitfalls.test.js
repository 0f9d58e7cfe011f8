// Faults that players have reported against other word games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "./support/player.js";
import { LAPTOP, NO_WASM, PHONE, useSite } from "./support/site.js";

const { arrive, on } = useSite();

/** The clock on screen agrees with the engine's. */
const showsTrueTime = (player) =>
  eventually(async () => {
    const seconds = (await player.view()).remaining_ms / 1000;
    assert.ok(Math.abs((await player.secondsShown()) - seconds) < 2);
  });

// These tabs are hidden first and checked last, so that the other tests fill their minute.
const away = {};

test("hiding the tab pauses Hunt", async () => {
  for (const game of ["hunt", "sprint", "unscramble"]) {
    const player = await arrive();
    away[game] = player;
    await player.page.clock.install();
    await player.open(`/play/${game}?timer=${game === "sprint" ? 120 : 600}`);
    await player.setHidden(true);
    if (game === "hunt") await player.phase("paused");
    // A sleeping device stops the page's timers and its performance.now() too.
    await player.page.clock.pauseAt((await player.page.evaluate(() => Date.now())) + 5000);
    player.left = (await player.view()).remaining_ms;
  }
});

test(
  "three clicked tiles and Enter make one guess",
  on(LAPTOP, async (player, page) => {
    await player.open("/play/hunt?deal=friend");
    for (const letter of "RED") await player.button(letter).click();
    await page.keyboard.press("Enter");
    await player.meter("Score", 4);
    assert.equal(await player.typed(), "");
    assert.equal((await player.view()).seq, 1);
  }),
);

test(
  "of two equal tiles the tapped one dims, and a second tap takes it back",
  on(PHONE, async (player) => {
    await player.open("/play/warp?deal=bobcat");
    const second = player.button("B").last();
    await second.tap();
    await player.spell("a");
    assert.equal(await second.getAttribute("aria-pressed"), "true");
    await second.tap();
    assert.equal(await player.typed(), "a");
  }),
);

test(
  "Ctrl+R and Cmd+L type nothing, and are left to the browser",
  on(LAPTOP, async (player, page) => {
    await player.open("/play/hunt?deal=friendly");
    await page.evaluate(() => {
      window.taken = [];
      addEventListener("keydown", (event) => window.taken.push(event.defaultPrevented));
    });
    for (const focused of [true, false]) {
      if (!focused) await page.locator("h1").click();
      await page.keyboard.press("Control+r");
      await page.keyboard.press("Meta+l");
    }
    assert.deepEqual(await page.evaluate(() => window.taken), Array(8).fill(false));
    await page.keyboard.type("f");
    assert.equal(await player.typed(), "f");
  }),
);

test(
  "two quick taps on Delete remove two letters and do not zoom",
  on(PHONE, async (player, page) => {
    await player.open("/play/warp?deal=bobcat");
    await player.spell("boat");
    const { x, y } = await player.button("Delete").boundingBox();
    await page.touchscreen.tap(x + 22, y + 22);
    await page.touchscreen.tap(x + 22, y + 22);
    await eventually(async () => assert.equal(await player.typed(), "bo"));
    assert.equal(await page.evaluate(() => visualViewport.scale), 1);
    const rule = await player.button("Delete").evaluate((it) => getComputedStyle(it).touchAction);
    assert.equal(rule, "manipulation");
  }),
);

test(
  "a reload after three words goes on with them, and keeps the ending too",
  on(LAPTOP, async (player, page) => {
    await player.open("/play/hunt?deal=friend");
    await player.guess("den", "find", "red");
    await player.meter("Words", /^3\//);
    await page.reload();
    await player.phase("playing");
    assert.deepEqual(await player.texts(".found-words li"), ["den 4", "find 8", "red 4"]);
    await player.guess("fire");
    await player.meter("Score", 23);
    await player.end("Give up");
    await player.phase("over");
    await page.reload();
    await player.sees(".final", "23 points");
  }),
);

test(
  "a device whose date is a day ahead, and jumps again, changes nothing in a game on the server",
  on(NO_WASM, async (player, page) => {
    await page.addInitScript(() => {
      const RealDate = Date;
      window.daysAhead = 1;
      const now = () => RealDate.now() + window.daysAhead * 86_400_000;
      window.Date = new Proxy(RealDate, {
        construct: (_, args) => new RealDate(...(args.length > 0 ? args : [now()])),
        get: (_, name) => (name === "now" ? now : RealDate[name]),
      });
    });
    await player.open("/play/hunt?deal=friend");
    const before = await player.secondsShown();
    await page.evaluate(() => window.daysAhead++);
    await eventually(async () => assert.ok((await player.secondsShown()) < before));
    await showsTrueTime(player);
    await player.guess("find");
    await player.meter("Score", 8);
  }),
);

test(
  "a combining accent, a dead key and an input method each give one letter",
  on(LAPTOP, async (player, page) => {
    await player.open("/play/hunt?deal=faced");
    const devtools = await page.context().newCDPSession(page);
    const compose = (text) =>
      devtools.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    for (const composing of [[], ["´"], ["e", "é"]]) {
      await page.keyboard.type("caf");
      for (const text of composing) await compose(text);
      await page.keyboard.insertText(composing.length > 0 ? "é" : "e\u0301");
      assert.equal(await player.typed(), "cafe");
      assert.deepEqual((await player.texts(".rack [aria-pressed=true]")).sort(), [..."acef"]);
      await page.keyboard.press("Enter");
    }
    await eventually(async () => assert.equal((await player.view()).seq, 3));
    await player.sees(".found-words li", /^caf[eé] 9/);
  }),
);

test("after 60 s hidden, Hunt has stood still and the others show the true time", async () => {
  const { hunt, sprint, unscramble } = away;
  await eventually(async () => {
    assert.ok(unscramble.left - (await unscramble.view()).remaining_ms >= 60_000);
  }, 90_000);
  for (const player of [sprint, unscramble, hunt]) {
    await player.setHidden(false);
    await showsTrueTime(player);
    assert.deepEqual(player.errors, []);
  }
  assert.ok((await sprint.secondsShown()) <= 60);
  assert.ok((await unscramble.secondsShown()) <= 540);
  assert.equal((await hunt.view()).remaining_ms, hunt.left);
});
