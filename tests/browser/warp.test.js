import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, audit } from "./support/checks.js";
import { LAPTOP, PHONE, useSite } from "./support/site.js";
import { answers } from "./support/words.js";

const { on } = useSite();

for (const device of [LAPTOP, PHONE]) {
  test(
    `Warp is played to its end on a ${device.name}`,
    on(device, async (player) => {
      await player.open("/play/warp?deal=bobcat");
      await player.sees(".intro", /Fill every slot/);
      await player.guess("boat");
      await player.sees(".gain", "+4");
      const slots = await player.texts(".slot > [aria-hidden]");
      assert.deepEqual(slots, ["-----", "boat", "------", "----", "----"]);
      if (device.touch) {
        const { height } = await player.page.locator(".slot .word-button").boundingBox();
        assert.ok(height >= 44, `a found word is ${height} px high`);
      }
      await player.guess("boat");
      await player.sees(".message .bad", "You already have BOAT.");

      const letters = await player.letters();
      await (device.touch ? player.use("Shuffle") : player.guess("Ww"));
      await player.sees(".gain", "-5");
      await player.meter("Score", -1);
      assert.notEqual(await player.letters(), letters);

      await player.guess("cabob");
      await player.sees(".bonus-words strong", "cabob");
      await player.guess("abbot");
      await player.sees(".rank strong", "Solid");
      await player.spell("co");
      assert.deepEqual((await player.texts(".rack [aria-pressed=true]")).sort(), ["c", "o"]);
      if (device.touch) await assertFits(player);
      await audit(player, "warp-playing");

      await player.guess("at", "taco", "bobcat");
      await player.sees(".ending h2", "You found them all");
      await player.sees(".final", "23 points");
      await player.sees(".result > .quiet", /Flawless/);
      await audit(player, "warp-won");

      await player.endingSettled();
      await player.use("Play again", "Enter");
      await player.phase("playing");
      await player.meter("Score", 0);
      assert.doesNotMatch(player.page.url(), /deal=/);
    }),
  );

  test(
    `thirty slots fit on a ${device.name}, and giving up shows them all`,
    on(device, async (player) => {
      const words = answers("warp", "sample");
      assert.equal(words.length, 30);
      await player.open("/play/warp?deal=sample");
      if (device.touch) await assertFits(player);
      await player.guess(words[0], words[7], words[20]);
      await player.meter("Words", "3/30");
      if (device.touch) await assertFits(player);
      await audit(player, "warp-thirty");
      await player.end("Give up");
      await player.phase("over");
      assert.equal((await player.texts(".ending .found")).length, 3);
      assert.equal((await player.texts(".ending .missed")).length, 27);
    }),
  );
}

test(
  "a find flies to its slot, unless the player asks for less motion",
  on(LAPTOP, async (player, page) => {
    await page.addInitScript(() => {
      const { animate } = Element.prototype;
      window.animated = [];
      Element.prototype.animate = function (...args) {
        window.animated.push(this.className);
        return animate.apply(this, args);
      };
    });
    await player.open("/play/warp?deal=bobcat");
    await player.guess("boat");
    await player.meter("Score", 4);
    // They set off once the verdict has been painted.
    await page.waitForFunction(() => window.animated.includes("tile flying"));
    const animated = await page.evaluate(() => window.animated.splice(0));
    assert.equal(animated.filter((name) => name === "tile flying").length, 4);
    await page.locator(".flying").first().waitFor({ state: "detached" });

    await page.emulateMedia({ reducedMotion: "reduce" });
    await player.guess("coat", "zzzz", "ww");
    await player.meter("Score", 3);
    assert.deepEqual(await page.evaluate(() => window.animated), []);
  }),
);
