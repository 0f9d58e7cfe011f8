import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits } from "./support/checks.js";
import { between, fingerOn, placesFor, tilesOf } from "./support/finger.js";
import { eventually } from "./support/player.js";
import { NO_WASM, PHONE, useSite } from "./support/site.js";
import { anagram } from "./support/words.js";

const { on } = useSite();

const spells = (player, text) => eventually(async () => assert.equal(await player.typed(), text));
const lines = (page) => page.locator(".threads span").count();

test(
  "a swipe draws a line, goes back over a letter, and is guessed when the finger lifts",
  on(PHONE, async (player, page) => {
    await player.open("/play/warp?deal=bobcat");
    const finger = await fingerOn(page);
    const [b, o, a, t, c] = await placesFor(page, "boatc");
    await finger.press(b);
    await spells(player, "b");
    await finger.move([o, c], { steps: 4 });
    await spells(player, "boc");
    assert.equal(await lines(page), 3);
    const line = await page.locator(".threads span").first().boundingBox();
    const middle = between(b, o, 0.5);
    const off = Math.hypot(line.x + line.width / 2 - middle.x, line.y + line.height / 2 - middle.y);
    assert.ok(off < 2, `the line is ${off} px from its tiles`);
    await finger.move([o]);
    await spells(player, "bo");
    await finger.move([a, t]);
    assert.equal((await player.view()).seq, 0);
    await finger.lift();
    await player.sees(".message", "BOAT +4");
    assert.deepEqual([await player.typed(), await lines(page)], ["", 0]);
    assert.equal(await page.locator(".entry input:focus").count(), 0);

    // Each of two like tiles can be used once.
    await finger.swipe("abbot");
    await player.sees(".message", "ABBOT +5");
  }),
);

test(
  "among eight letters a flick skips none and catches no neighbour, even if it cuts its corners",
  on({ ...PHONE, wasm: false }, async (player, page) => {
    await player.open("/play/hunt?deal=friendly&timer=off");
    const guessed = [];
    page.on("request", (it) => it.url().endsWith("/moves") && guessed.push(it.postDataJSON().word));
    const finger = await fingerOn(page);
    const tiles = await tilesOf(page);
    const hub = between(tiles[0], tiles[4], 0.5);
    const meant = [];
    for (const order of ["0246", "01234567", "0415", "76420", "0312", "1357024"]) {
      for (const shortfall of [0, 0.2]) {
        const path = [...order].map((place) => tiles[place]);
        meant.push(path.map(({ letter }) => letter).join(""));
        const flicked = finger.flick(path.map((tile) => between(tile, hub, shortfall)));
        // A word that repeats an unanswered one is dropped.
        await Promise.all([page.waitForResponse(/\/moves$/), flicked]);
        await eventually(() => assert.deepEqual(guessed, meant));
      }
    }
  }),
);

test(
  "a cancelled touch, a second finger, a slip and a pause guess nothing",
  on(PHONE, async (player, page) => {
    await player.open("/play/hunt?deal=friend");
    const finger = await fingerOn(page);
    const [f, i, n] = await placesFor(page, "fin");
    await finger.press(f);
    await finger.move([i, n]);
    await spells(player, "fin");
    await finger.send("touchCancel");
    await spells(player, "");

    await finger.swipe("fi");
    await spells(player, "");

    await finger.press(f);
    await finger.move([i, n]);
    await page.keyboard.press("Escape");
    await player.phase("paused");
    await finger.lift();
    await player.use("Resume");
    await player.phase("playing");
    assert.deepEqual([await player.typed(), (await player.view()).seq], ["", 2]);

    const [f2, i2, n2, d2, r2] = await placesFor(page, "findr");
    await finger.press(f2);
    await finger.move([i2]);
    await finger.send("touchStart", i2, { ...r2, id: 1 });
    await finger.send("touchMove", i2, { ...d2, id: 1 });
    await finger.send("touchEnd", { ...d2, id: 1 });
    await finger.move([n2, d2]);
    await finger.lift();
    await player.sees(".message", "FIND +8");
    assert.deepEqual([(await player.view()).seq, await player.typed()], [3, ""]);
    assert.equal(await page.evaluate(() => visualViewport.scale), 1);
  }),
);

test(
  "a swipe scrolls no page, even one that could scroll, and reads no layout",
  on({ ...PHONE, viewport: { width: 360, height: 500 } }, async (player, page) => {
    await player.open("/play/weave?deal=bobcat");
    assert.ok(await page.evaluate(() => document.documentElement.scrollHeight > innerHeight));
    const finger = await fingerOn(page);
    const tiles = await tilesOf(page);
    await finger.press(tiles[2]);
    await page.evaluate(() => {
      window.reads = 0;
      const { getBoundingClientRect } = Element.prototype;
      Element.prototype.getBoundingClientRect = function () {
        window.reads++;
        return getBoundingClientRect.call(this);
      };
    });
    await finger.move([tiles[1], tiles[0], { x: tiles[0].x, y: 20 }], { steps: 5 });
    await spells(player, [2, 1, 0].map((place) => tiles[place].letter).join(""));
    assert.deepEqual(await page.evaluate(() => [scrollY, window.reads]), [0, 0]);
  }),
);

test(
  "taps spell, delete and submit, and a swipe replaces a word that taps began",
  on(PHONE, async (player, page) => {
    await player.open("/play/weave?deal=bobcat");
    assert.ok(await player.button("Submit").isHidden());
    await player.spell("boac");
    await player.button("Delete").tap();
    await player.guess("t");
    await player.sees(".message", "BOAT +4");
    await player.spell("ba");
    await (await fingerOn(page)).swipe("taco");
    await player.sees(".message", /^TACO \+4/);
    // As a screen reader presses it: with no pointer.
    await eventually(async () => {
      await player.button("C").dispatchEvent("click");
      assert.equal(await player.typed(), "c");
    });
  }),
);

test(
  "a mouse drags too, may let go anywhere, and leaves the keys working",
  on(NO_WASM, async (player, page) => {
    await player.open("/play/warp?deal=bobcat");
    const [first, ...rest] = await placesFor(page, "coat");
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y);
    const hub = between(...(await tilesOf(page)).filter((_, place) => place % 3 === 0), 0.5);
    const outside = between(hub, rest.at(-1), 1.8);
    await page.mouse.move(outside.x, outside.y);
    await page.mouse.up();
    await player.sees(".message", "COAT +4");
    await player.guess("boat");
    await player.meter("Score", 8);
  }),
);

test(
  "a shuffle twirls the tiles, and a swipe follows their new places",
  on(PHONE, async (player, page) => {
    await player.open("/play/weave?deal=bobcat");
    const before = await player.letters();
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.twirled = 0;
      Element.prototype.animate = function (frames, timing) {
        if (this.matches(".rack .tile") && /rotate/.test(frames.transform)) window.twirled++;
        return animate.call(this, frames, timing);
      };
    });
    await player.use("Shuffle");
    await eventually(async () => assert.notEqual(await player.letters(), before));
    assert.equal(await page.evaluate(() => window.twirled), 6);
    await (await fingerOn(page)).swipe("boat");
    await player.sees(".message", "BOAT +4");
  }),
);

test(
  "the setting brings back the row, which nine letters always have",
  on(PHONE, async (player, page) => {
    const rows = async () => new Set((await tilesOf(page)).map(({ y }) => Math.round(y))).size;
    await player.open("/play/hunt?deal=wonderful");
    assert.equal(await rows(), 2);
    await player.open("/play/weave?deal=bobcat");
    assert.equal(await rows(), 4);
    await player.ask("changeSetting", "wheel", false);
    await page.reload();
    await player.phase("playing");
    assert.equal(await rows(), 1);
    await player.guess("boat");
    await player.meter("Score", 4);
    await assertFits(player);
  }),
);

test(
  "the daily is on the wheel",
  on(PHONE, async (player, page) => {
    await player.open("/daily");
    const word = anagram(await player.letters());
    await (await fingerOn(page)).swipe(word);
    await player.meter("Score", 6);
  }),
);

test(
  "on level 1 a hand traces the first word, or with less motion rests on its first letter",
  on(PHONE, async (player, page) => {
    const hand = page.locator(".hand");
    const runs = () => hand.evaluate((it) => it.getAnimations().length);
    await player.open("/journey");
    assert.equal(await runs(), 1);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await player.open("/journey");
    assert.equal(await runs(), 0);
    await assertFits(player);
    const asked = await page.locator(".entry input").getAttribute("placeholder");
    const word = asked.match(/^Swipe to spell (\w+)$/)[1].toLowerCase();
    const [first] = await placesFor(page, word);
    const { x, y } = await hand.evaluate((it) => it.getBoundingClientRect().toJSON());
    assert.ok(Math.hypot(x - first.x, y - first.y) < 2);
    await (await fingerOn(page)).swipe(word);
    await player.meter("Words", "1/2");
    assert.equal(await hand.count(), 0);
  }),
);
