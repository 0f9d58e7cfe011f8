import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, audit } from "./support/checks.js";
import { eventually } from "./support/player.js";
import { LAPTOP, PHONE, useSite } from "./support/site.js";
import { answers } from "./support/words.js";

const { on } = useSite();

for (const device of [LAPTOP, PHONE]) {
  test(
    `Hunt is played to its end on a ${device.name}`,
    on(device, async (player) => {
      await player.open("/play/hunt?deal=friend");
      await player.sees("[aria-selected=true]", "This game");
      await player.enabledActions(["Give up", "Pause", "Hints", "Shuffle"]);
      assert.ok(await player.button("Play again").isHidden());
      await player.guess("find", "red", "fire", "friend", "den");
      await player.sees(".found-words [aria-current]", "den 4");
      await player.meter("Score", 83);
      await player.meter("Words", "5/26");
      assert.equal((await player.texts(".counts li"))[0], "3 letters: 2/8");
      assert.ok((await player.secondsShown()) > 180, "the original adds time");

      await player.spell("fi");
      assert.deepEqual(await player.texts(".found-words li"), ["find 8", "fire 7"]);
      await player.use("Submit", "Enter");
      await player.meter("Score", 82);
      const letters = await player.letters();
      await player.use("Shuffle", "Space");
      await eventually(async () => assert.notEqual(await player.letters(), letters));
      if (device.touch) await assertFits(player);
      await audit(player, "hunt-playing");

      await player.use("Pause", "Escape");
      await player.enabledActions(["Resume"]);
      assert.equal((await player.letters()).trim(), "");
      await audit(player, "hunt-paused");
      await player.use("Resume", "Escape");
      await player.end("Give up");

      await player.sees(".ending h2", "Well played");
      await player.sees(".the-original strong", "friend");
      await player.sees(".found.original", /^friend\*\*/);
      assert.equal((await player.texts(".word-group:has-text('Best missed') li")).length, 5);
      assert.equal((await player.texts(".word-group:has-text('letters ·') .missed")).length, 21);
      await player.sees("[aria-selected=true]", "All time");
      await player.sees(".statistics div:has-text('High score') dd", 82);
      await audit(player, "hunt-over");
    }),
  );

  for (const deal of ["playground", "accomplishments"]) {
    test(
      `a rack of ${deal.length} letters fits on a ${device.name}`,
      on(device, async (player) => {
        await player.open(`/play/hunt?deal=${deal}`);
        if (device.touch) await assertFits(player);
        await player.guess(deal);
        await player.meter("Words", /^1\//);
        await player.spell(deal);
        if (device.touch) await assertFits(player);
        await audit(player, `hunt-${deal.length}`);
      }),
    );
  }
}

test(
  "the latest of many words is scrolled into view",
  on({ ...LAPTOP, viewport: PHONE.viewport }, async (player, page) => {
    const words = answers("hunt", "playground").slice(0, 40);
    await player.open("/play/hunt?deal=playground");
    for (const word of words) await page.keyboard.type(`${word}\n`);
    await player.meter("Words", /^40\//);
    const list = await page.locator(".found-words").boundingBox();
    const latest = await page.locator(".found-words [aria-current]").boundingBox();
    assert.ok(await page.locator(".found-words").evaluate((element) => element.scrollTop > 0));
    assert.ok(latest.y >= list.y && latest.y + latest.height <= list.y + list.height + 1);
  }),
);

test(
  "finding every word wins, and the statistics can be reset from their tab",
  on(LAPTOP, async (player, page) => {
    await player.open("/play/hunt?deal=fish");
    await player.button("Shuffle").click();
    assert.equal(await page.locator(".entry input:focus").count(), 1);
    await player.guess(...answers("hunt", "fish"));
    await player.sees(".ending h2", "You found them all");
    await player.sees(".statistics div:has-text('Won') dd", 1);
    await player.endingSettled();
    await audit(player, "hunt-won");
    await player.button("Reset statistics").click();
    assert.equal((await player.ask("me")).stats.hunt.games, 1);
    await player.button("Reset").click();
    await player.sees(".statistics div:has-text('Games') dd", 0);
  }),
);

test(
  "time runs out by itself, in silence until sound is asked for",
  on(LAPTOP, async (player, page) => {
    await page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      window.pitches = [];
      OscillatorNode.prototype.start = function (when) {
        window.pitches.push(this.frequency.value);
        start.call(this, when);
      };
    });
    await player.open("/play/hunt?timer=4");
    await page.keyboard.type("a");
    await player.sees(".ending h2", "Game over");
    assert.equal((await player.view()).seq, 0);
    assert.deepEqual(await page.evaluate(() => window.pitches), []);

    await player.button("Settings").click();
    await page.getByLabel("Tick in the last ten seconds").check();
    await page.getByLabel("Sound at the end of a game").check();
    await player.button("Done").click();
    await player.button("Play again").click();
    await player.phase("playing");
    await player.phase("over");
    const pitches = await page.evaluate(() => window.pitches);
    assert.deepEqual([...new Set(pitches)], [880, 440, 349, 294]);
  }),
);

test(
  "a link in another language shows that language's totals",
  on(LAPTOP, async (player) => {
    const games = ".statistics div:has-text('Games') dd";
    await player.open("/play/hunt?language=es");
    await player.end("Give up");
    await player.sees("#panel-Cumulative h2", /Spanish/);
    await player.sees(games, 1);
    assert.ok(await player.button("Reset statistics").isHidden());
    await player.open("/play/hunt", "ready");
    await player.sees(games, 0);
  }),
);
