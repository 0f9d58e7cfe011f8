import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, audit } from "./support/checks.js";
import { LAPTOP, PHONE, useSite } from "./support/site.js";
import { anagram } from "./support/words.js";

const { on } = useSite();

test(
  "a clue, the table and a meaning",
  on(PHONE, async (player, page) => {
    await player.open("/play/warp?deal=bobcat");
    await player.guess("boat");
    await page.locator(".slot .word-button").click();
    await player.sees(".word-card .meaning", /vessel/);
    await audit(player, "meaning");
    await player.use("Close");

    await player.use("Hints", "?");
    await player.use("Clue");
    // The word is picked by chance, and two of the four have a picture.
    await player.sees(".clues li", /^[🌮🧥]?\d letters \S/u);
    await player.meter("Score", 2);
    assert.ok(await page.getByRole("table").isHidden());
    await page.getByText("Words left").click();
    assert.deepEqual(await player.texts("tbody tr"), ["a·1·", "b··1", "c1··", "t1··"]);
    await audit(player, "hints");
    await player.use("Close");
    await assertFits(player);
  }),
);

test(
  "missed words are practised",
  on(LAPTOP, async (player, page) => {
    player.expectFailure(/404/);
    await page.goto("/practice");
    await player.sees(".sheet .note", /Nothing to practise/);
    await player.open("/play/warp?deal=bobcat");
    await player.guess("boat", "coat", "taco");
    await player.end("Give up");
    await player.link("All games").click();
    await player.sees(".practice .quiet", "2 words due");
    await player.link("Practice").click();
    await player.meter("Word", "1 of 2");
    assert.deepEqual(await player.texts(".meters dt"), ["Word", "Hints left"]);
    const word = anagram(await player.letters());
    await player.spell(word);
    await player.sees(".lesson strong", word);
    await player.sees(".message", `Right! ${word.toUpperCase()}`);
    await player.sees(".lesson .meaning", /^noun \S/);
    await audit(player, "practice-between");

    await player.use("Next word", "Enter");
    await player.meter("Word", "2 of 2");
    await player.link("Wordtwirl home").click();
    await player.sees(".practice .quiet", "1 word due");
    await player.link("Practice").click();
    await player.meter("Word", "1 of 1");
    await player.use("Hint", "Space");
    await player.sees(".pattern", /^[a-z]$/);
    await player.use("Show me", "Escape");
    await player.sees(".result > .quiet", "0 of 1 word solved.");
    await player.sees(".ending .meaning", /^noun \S/);
    await audit(player, "practice-over");
    assert.equal((await player.ask("me")).cards_due, 0);
  }),
);

test(
  "Hunt runs on under its hints, and one key explains Unscramble's answer",
  on(LAPTOP, async (player, page) => {
    await player.open("/play/hunt?deal=friend");
    await player.use("Hints", "?");
    await player.use("Clue");
    await player.meter("Score", -2);
    assert.equal((await player.view()).phase, "playing");

    await player.open("/play/unscramble?deal=went");
    await player.spell("went");
    await player.phase("between");
    await page.keyboard.press("?");
    await player.sees(".word-card .meaning", /past of go/);
  }),
);
