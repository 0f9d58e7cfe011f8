// A link's options, the settings, and what an ending says was played.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, NO_WASM, useSite } from "./support/site.js";

const { on } = useSite();

async function changeSetting(player, game, label, choice) {
  await player.button("Settings").click();
  await player.page.getByRole("group", { name: game }).getByLabel(label).selectOption(choice);
  await player.page.keyboard.press("Escape");
}

for (const device of [LAPTOP, NO_WASM]) {
  const where = device.wasm === false ? "on the server" : "on the device";

  test(
    `a setting changed in a game beats its link in the next, even after a reload, ${where}`,
    on(device, async (player, page) => {
      await player.open("/play/hunt?length=5&timer=off");
      await changeSetting(player, "Hunt", "length", "7 letters");
      await player.ask("me");
      await page.reload();
      await player.end("Give up");
      await page.locator(".ending .primary").click();
      await player.phase("playing");
      const { letters, total_ms } = await player.view();
      assert.deepEqual([letters.length, total_ms], [7, null]);
    }),
  );

  test(
    `Unscramble's next word follows the settings, and its ending ticks the word typed, ${where}`,
    on(device, async (player, page) => {
      await player.open("/play/unscramble?level=beginner&timer=300&deal=lamp");
      await player.spell("palm");
      await player.meter("Score", 1);
      await changeSetting(player, "Unscramble", "Level", "Advanced");
      await changeSetting(player, "Unscramble", "Clock", "No clock");
      await player.use("Next word");
      await player.meter("Hints left", 2);
      await page.reload();
      await player.meter("Score", 1);
      const { letters, total_ms } = await player.view();
      assert.deepEqual([letters.length, total_ms], [6, null]);
      await player.end("Finish");
      await player.sees(".ending .found .word-button span", "palm");
    }),
  );

  test(
    `a link's bad option is named with what would do, and Start plays without it, ${where}`,
    on(device, async (player) => {
      for (const [link, sentence] of [
        ["unscramble?level=x", /level cannot be “x”.* beginner, intermediate, advanced, or press/],
        ["sprint?category=7", /category cannot be “7”.* animals/],
        ["hunt?timer=4294967296", /timer cannot be “4294967296”.* auto, off/],
        ["hunt?bonus_every=-1", /bonus_every cannot be “-1”/],
        ["warp?require=", /require cannot be “”.* common, all/],
        ["warp?seed=18446744073709551616", /seed cannot be “18446744073709551616”/],
      ]) {
        await player.open(`/play/${link}`, "ready");
        await player.sees("#notice", sentence);
      }
      await player.use("Start", "Enter");
      await player.phase("playing");
    }),
  );
}
