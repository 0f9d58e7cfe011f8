import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, audit } from "./support/checks.js";
import { eventually } from "./support/player.js";
import { LAPTOP, NO_WASM, PHONE, useSite } from "./support/site.js";
import { anagram } from "./support/words.js";

const { on } = useSite();

for (const device of [LAPTOP, PHONE]) {
  test(
    `Unscramble is played to its end on a ${device.name}`,
    on(device, async (player, page) => {
      await player.open("/play/unscramble", "ready");
      await audit(player, "unscramble-ready");
      await player.use("Start", "Enter");
      await player.phase("playing");
      await player.enabledActions(["Finish", "Pause"]);
      const advanced = page.getByRole("radio", { name: "Advanced" });
      assert.ok(await advanced.isHidden());
      await player.spell(anagram(await player.letters()));
      await player.sees(".verdict strong", "Right");
      await player.meter("Score", 1);
      await player.enabledActions(["Finish", "Next word"]);
      if (device.touch) await assertFits(player);
      await audit(player, "unscramble-right");

      if (device.touch) await advanced.tap();
      else {
        // Each answer is a stop on the way back to the levels.
        const stops = (await player.texts(".verdict button")).map(() => "Shift+Tab");
        for (const key of [...stops, "Shift+Tab", "ArrowLeft"]) await page.keyboard.press(key);
      }
      await player.use("Next word", "Enter");
      await player.meter("Hints left", 2);
      const letters = await player.letters();
      assert.equal(letters.length, 6);
      await player.use("Hint", "Space");
      await player.sees(".pattern", /^[a-z]$/);
      await player.spell(letters.slice(0, 2));
      if (device.touch) await assertFits(player);
      await audit(player, "unscramble-playing");

      await player.use("Pause", "Escape");
      await player.enabledActions(["Finish", "Resume"]);
      await player.meter("Score", 0);
      assert.equal((await player.letters()).trim(), "");
      await audit(player, "unscramble-paused");
      await player.use("Resume", "Escape");
      await player.phase("playing");
      assert.equal(await player.typed(), letters.slice(0, 2));
      await player.button("Clear").click();
      await player.spell(anagram(letters));
      await player.meter("Score", 4);
      await player.meter("High score", 4);

      await player.end("Finish");
      await player.sees(".final", "4 points");
      await player.sees(".result > .quiet", "2 of 2 words solved.");
      await audit(player, "unscramble-over");
    }),
  );
}

test(
  "a wrong guess shows only at full length, and the round ends as Wrong",
  on(LAPTOP, async (player, page) => {
    await player.open("/play/unscramble?deal=fish&timer=6");
    await page.keyboard.type("hsf");
    await eventually(async () => assert.equal(await page.textContent(".message"), ""));
    await page.keyboard.type("i");
    await player.sees(".message .bad", /./);
    await player.sees(".verdict strong", "Wrong");
    assert.equal(await player.letters(), "fish");
    await player.sees("[role=timer]", "00:00");
    await audit(player, "unscramble-wrong");
  }),
);

test(
  "on a slow network, partial guesses are dropped and full ones are kept",
  on(NO_WASM, async (player, page) => {
    await player.open("/play/unscramble?deal=fish&timer=off");
    assert.ok(await page.getByRole("timer").isHidden());
    const sent = [];
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.route("**/moves", async (route) => {
      sent.push(route.request().postDataJSON().word);
      await held;
      await route.continue();
    });
    await page.keyboard.type("f");
    await eventually(() => assert.deepEqual(sent, ["f"]));
    await page.keyboard.type("ish");
    await page.keyboard.press("Backspace");
    assert.equal(await player.typed(), "fis");
    await eventually(() => assert.deepEqual(sent, ["f"]));
    release();
    await player.sees(".verdict strong", "Right");
    assert.deepEqual(sent, ["f", "fish"]);
  }),
);
