import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, audit } from "./support/checks.js";
import { eventually } from "./support/player.js";
import { LAPTOP, PHONE, useSite } from "./support/site.js";

const { on } = useSite();

for (const device of [LAPTOP, PHONE]) {
  test(
    `Sprint is played to its end on a ${device.name}`,
    on(device, async (player) => {
      await player.open("/play/sprint?timer=off&deal=dog,python,fish");
      await player.guess("dog");
      await player.sees(".message", "Correct! DOG = 30 pts");
      await player.meter("Word", "2 of 20");
      assert.equal(await player.button("Hint").getAttribute("data-price"), "×½");
      await player.use("Hint", "Space");
      await player.sees(".pattern", "p");
      await player.enabledActions(["Finish", "Skip", "Submit"]);
      if (device.touch) await assertFits(player);
      await audit(player, "sprint-playing");
      await player.guess("python");
      await player.sees(".message", /PYTHON = 60 \(base\) × 2 \(streak\) ÷ 2 \(hint\) = 60 pts/);
      await player.meter("Streak", 2);
      await player.meter("Word", "3 of 20");
      await player.guess("hsif");
      await player.sees(".message .bad", /FISH/);
      await player.meter("Streak", 0);
      await player.meter("Score", 90);

      for (let word = 4; word <= 20; word++) {
        await player.meter("Word", `${word} of 20`);
        await player.use("Skip", "Tab");
      }
      await player.sees(".result > .quiet", "2 of 20 words solved.");
      await player.sees(".final", "0 points");
      await audit(player, "sprint-over");
    }),
  );
}

test(
  "Esc frees Tab, and typing takes it back",
  on(LAPTOP, async (player, page) => {
    await player.open("/play/sprint?timer=off");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    await player.sees(":focus", "Finish");
    await page.keyboard.type("a");
    assert.equal(await player.typed(), "a");
    await page.keyboard.press("Tab");
    await player.meter("Word", "2 of 20");
    assert.equal((await player.view()).seq, 1);
  }),
);

test(
  "the choosers pick the board and the game, and are remembered",
  on(LAPTOP, async (player, page) => {
    await player.open("/puzzles/wordscramble", "ready");
    await page.getByLabel("Category").selectOption("Space");
    const board = page.waitForRequest(/game=wordscramble_space_90s/);
    await page.getByLabel("Clock").selectOption("90 s");
    await board;
    await player.use("Start");
    await player.phase("playing");
    assert.equal((await player.view()).board, "wordscramble_space_90s");
    assert.ok(await page.getByLabel("Category").isDisabled());
    await player.end("Finish");
    await player.phase("over");
    await page.goto("/");
    await eventually(async () => assert.match(await page.innerText(".cards"), /Space · 90 s/));
  }),
);

test(
  "a phone opens the board during play, and has it back under the ending",
  on(PHONE, async (player) => {
    await player.open("/play/sprint?timer=120");
    await assertFits(player);
    await player.use("Top 10");
    await player.sees("dialog .leaderboard li:first-child", /No scores yet/);
    await player.sees("dialog > .quiet", "The clock runs on.");
    await player.use("Close");
    await player.end("Finish");
    await player.sees(".side .leaderboard h2", "Top 10");
  }),
);
