import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, audit } from "./support/checks.js";
import { eventually } from "./support/player.js";
import { LAPTOP, PHONE, useSite } from "./support/site.js";
import { anagram } from "./support/words.js";

const { arrive } = useSite();
const BOARD = "/api/highscores?game=wordscramble_random_30s";

/** Scores one word in a real 30-second Sprint, then waits for the name dialog. */
async function qualify(player) {
  await player.open("/puzzles/wordscramble?timer=30");
  await player.guess(anagram(await player.letters()));
  await player.meter("Score", 40);
  if (player.touch) await assertFits(player);
  await player.phase("over", 60_000);
  await player.sees("#countdown", /^Saving as Anonymous in \d+ s$/);
}

async function typeName(player, name) {
  await qualify(player);
  await player.page.keyboard.type(name);
  assert.equal(await player.page.textContent("#countdown"), "");
}

test("high scores are entered by name or by the countdown", async (t) => {
  const laptop = await arrive(LAPTOP);
  const phone = await arrive(PHONE);
  const idle = await arrive(LAPTOP);
  // Side by side, since each game takes its full 30 seconds.
  await Promise.all([
    typeName(laptop, "a\u202eb"),
    typeName(phone, "=1+1"),
    qualify(idle).then(() => idle.sees("#countdown", /in [1-5] s$/)),
  ]);

  await t.test("at 0 the score is saved as Anonymous", async () => {
    await idle.sees(".leaderboard [aria-current] bdi", "Anonymous");
    assert.equal(await idle.page.locator("dialog").count(), 0);
  });

  await t.test("typing has stopped the other countdowns", async () => {
    assert.equal((await idle.get(BOARD)).scores.length, 1);
    await audit(laptop, "sprint-name");
    await audit(phone, "sprint-name");
    assert.equal((await idle.get(BOARD)).scores.length, 1);
  });

  await t.test("a refused name is explained, and the dialog stays", async () => {
    laptop.expectFailure(/status of 400/);
    await laptop.page.keyboard.press("Enter");
    await laptop.sees("dialog #name-error", /name/);
  });

  await t.test("names stay text", async () => {
    await phone.use("Save");
    await phone.sees(".leaderboard [aria-current] bdi", "=1+1");
    await laptop.page.getByLabel("Your name").fill("<b>x</b>");
    await laptop.page.keyboard.press("Enter");
    await laptop.sees(".leaderboard [aria-current] bdi", "<b>x</b>");
    assert.deepEqual(await laptop.texts(".leaderboard bdi"), ["Anonymous", "=1+1", "<b>x</b>"]);
    assert.equal(await laptop.page.locator(".leaderboard b").count(), 0);
    await audit(laptop, "sprint-board");
    await phone.open("/puzzles/wordscramble", "ready");
    await phone.page.getByLabel("Clock").selectOption("30 s");
    await phone.use("Top 10");
    await eventually(async () => assert.equal((await phone.texts(".leaderboard bdi")).length, 3));
    await audit(phone, "sprint-ready");
  });

  await t.test("a reload shows the ending and does not ask again", async () => {
    await laptop.page.reload();
    await laptop.endingSettled();
    await laptop.sees(".final", "40 points");
    assert.equal(await laptop.page.locator("dialog").count(), 0);
    await laptop.open("/puzzles/wordscramble", "ready");
    await audit(laptop, "sprint-ready");
  });

  assert.deepEqual([...laptop.errors, ...phone.errors, ...idle.errors], []);
});
