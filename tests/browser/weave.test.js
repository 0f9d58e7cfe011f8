import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, audit } from "./support/checks.js";
import { fingerOn } from "./support/finger.js";
import { eventually } from "./support/player.js";
import * as room from "./support/rooms.js";
import { LAPTOP, PHONE, useSite } from "./support/site.js";
import { answers } from "./support/words.js";

const { arrive, on } = useSite();
const among = room.amongPlayersOf(arrive);

const BOBCAT = "/play/weave?deal=bobcat&seed=1";

/** The letters that the picture shows, in reading order. */
const shown = async (player, which = ".cell") => (await player.texts(`.side ${which}`)).join("");
const starsAre = (player, count) =>
  player.page.getByRole("img", { name: new RegExp(`^${count} stars? if`) }).waitFor();
const entries = (player) => player.page.locator(".entries li").allTextContents();

for (const device of [LAPTOP, PHONE]) {
  test(
    `Weave is won on a ${device.name}`,
    on(device, async (player, page) => {
      await player.open(BOBCAT);
      await player.sees(".intro", /Fill the grid/);
      const words = (await player.view()).entries.length;
      await player.guess("boat");
      await player.meter("Words", `1/${words}`);
      assert.equal(await shown(player), "boat");
      await player.guess("cabob");
      await player.sees(".tools .bonus", "Bonus 1");
      assert.equal(await shown(player, ".pointed"), "");
      await player.guess("boat");
      await player.sees(".message", "You already have BOAT.");
      assert.equal(await shown(player, ".pointed"), "boat");
      if (device.touch) await assertFits(player);
      await audit(player, "weave-playing");

      await page.locator(".side .pointed").first().click();
      await player.sees(".word-card .meaning", /vessel/);
      await player.use("Close", "Escape");
      await page.reload();
      await player.meter("Words", `1/${words}`);
      await player.sees(".tools .bonus", "Bonus 1");

      await fillIn(player, "bobcat");
      await player.phase("over");
      assert.equal((await player.view()).stars, 3);
      await audit(player, "weave-won");
    }),
  );
}

/** Guesses the words of the grid on show, learning them from a copy that is given up. */
async function fillIn(player, deal) {
  for (const word of answers("weave", deal, "1")) {
    const { seq, found, phase } = await player.view();
    if (phase === "over" || found.some((find) => find.word === word)) continue;
    if (player.touch) await (await fingerOn(player.page)).swipe(word);
    else await player.guess(word);
    await eventually(async () => assert.equal((await player.view()).seq, seq + 1));
  }
}

test(
  "a cell is chosen by a rough tap or by full-size buttons, and only its own button pays",
  on(PHONE, async (player, page) => {
    await player.open(BOBCAT);
    const { grid } = await player.view();
    await page.locator(".side .cell").last().tap();
    await player.sees(".picker .cost", "This hint costs a star.");
    assert.equal(await page.locator(".picker .cell:last-child.chosen").count(), 1);
    await audit(player, "weave-hints");
    await player.use("Next hidden letter");
    assert.equal(await page.locator(".picker .cell:first-child.chosen").count(), 1);
    assert.equal((await player.view()).seq, 0);
    await player.use("Show this letter");
    await starsAre(player, 2);
    const after = await player.view();
    assert.match(after.grid[0][grid[0].indexOf("-")], /[a-z]/);
    assert.deepEqual([after.helps.paid, (await shown(player)).length], [1, 1]);

    // A tap that lands on a help just as the dialog opens, and then a double tap on it.
    await page.evaluate(() => {
      const watcher = new MutationObserver(() => {
        const button = document.querySelector(".picker .primary");
        button?.click();
        if (button) watcher.disconnect();
      });
      watcher.observe(document.body, { childList: true });
    });
    await player.use("Hints");
    await player.button("Any letter").dblclick();
    await eventually(async () => assert.equal((await shown(player)).length, 2));
    assert.equal((await player.view()).helps.paid, 2);
  }),
);

test(
  "with keys and a screen reader's text alone, entries are read, revealed and clued",
  on(LAPTOP, async (player, page) => {
    await player.open(BOBCAT);
    assert.match((await entries(player))[0], /^1 (across|down), \d letters: blank, blank, blank/);
    await player.guess("boat");
    await player.meter("Score", 4);
    const heard = (await entries(player)).join("\n");
    assert.match(heard, /^\d+ (across|down), found: boat$/m);
    assert.match(heard, /letters: .*\b[BOAT]\b/);

    await player.use("Hints", "?");
    const where = page.locator(".where");
    const first = await where.textContent();
    await page.keyboard.press("ArrowDown");
    const [, name, position] = (await where.textContent()).match(/^(\d+ \w+), letter (\d)/);
    assert.notEqual(await where.textContent(), first);
    await player.use("Show this letter");
    await player.sees(".message", new RegExp(`^(Letter ${position} of ${name} is|That fills)`));

    await player.use("Hints", "?");
    await player.use("A clue");
    await player.sees(".clue b", /^\d+ (across|down)$/);
    const clued = (await player.view()).entries.find((entry) => entry.clue);
    const label = `${clued.number} ${clued.direction}`;
    await player.sees(".clue", `${label} ${clued.clue}`);
    await player.sees(".message", `A clue for ${label}.`);
    assert.equal(await page.locator(".side .clued").count(), clued.pattern.length);
    assert.ok(
      (await entries(player)).some((it) => it.startsWith(label) && it.endsWith(clued.clue)),
    );

    await player.use("Words");
    await audit(player, "weave-words");
    await player.use("boat");
    await player.sees(".word-card .meaning", /vessel/);
  }),
);

test(
  "three bonus words earn a hint that costs no star",
  on(LAPTOP, async (player, page) => {
    await player.open(BOBCAT);
    await player.guess("cabob", "boa");
    await eventually(async () => assert.equal(await page.locator(".pips .lit").count(), 2));
    await player.guess("oba");
    await player.sees(".cheer", "A free hint!");
    assert.equal(await player.button("Hints").getAttribute("data-price"), "1 free");
    await player.use("Hints", "?");
    await player.sees(".picker .cost", "You have 1 free hint.");
    await player.use("Any letter");
    await eventually(async () => assert.equal((await shown(player)).length, 1));
    await starsAre(player, 3);
    assert.equal(await player.button("Hints").getAttribute("data-price"), "");
  }),
);

test(
  "the length is chosen before a game, whose challenge gives a friend the same grid",
  among([LAPTOP, PHONE], async (ada, bo) => {
    await ada.open("/play/weave", "ready");
    await ada.page.getByLabel("Length").selectOption("4 letters");
    await audit(ada, "weave-ready");
    await ada.use("Start");
    await ada.phase("playing");
    const { grid, letters } = await ada.view();
    assert.equal(letters.length, 4);
    await ada.end("Give up");
    await ada.phase("over");
    await bo.page.goto(`/challenge/${(await ada.view()).code}`);
    await bo.use("Start");
    await bo.meter("To beat", 0);
    assert.deepEqual((await bo.view()).grid, grid);
    await assertFits(bo);
  }),
);

test(
  "an own list in another script is woven",
  on(PHONE, async (player, page) => {
    await page.goto("/lists");
    await page.getByLabel("Words", { exact: true }).fill("карта\nрак\nкара\nтара\nакт");
    await player.use("Save list");
    await page.goto(await page.getByLabel("Link for your class").inputValue());
    await player.link("Weave").tap();
    await player.phase("playing");
    await (await fingerOn(page)).swipe("карта");
    await eventually(async () => assert.equal(await shown(player), "карта"));
  }),
);

test(
  "in a race with Claim a rival's word fills the grid, and a hint costs points",
  among([PHONE, LAPTOP, LAPTOP], async (ada, bo, teacher) => {
    const setup = { game: "weave", claim: true, deal: ["bobcat"] };
    const code = await room.host(teacher, "Teacher", setup, { watch: true });
    await room.join(ada, code, "Ada");
    await room.join(bo, code, "Bo");
    await audit(teacher, "weave-lobby");
    await room.start(teacher, ada, bo);
    await room.guess(bo, "bobcat", /\+6/);
    await eventually(async () => assert.equal(await shown(ada, ".rivals"), "bobcat"));
    await (await fingerOn(ada.page)).swipe("bobcat");
    await ada.sees(".message", "Bo got BOBCAT first.");
    await ada.use("Hints");
    await ada.sees(".picker .cost", "A hint costs 2 points.");
    await ada.use("Any letter");
    await ada.meter("Score", -2);
    await assertFits(ada);
    await audit(ada, "weave-race");
    await audit(bo, "weave-race");
    await teacher.sees(".claims li", "bobcat Bo");
    await audit(teacher, "weave-projector");
    await room.endRace(teacher);
    await teacher.sees(".podium h2", "Bo wins");
    await teacher.page.getByText("Who missed what").click();
    await teacher.sees(".missed-words", /taco/);
    await ada.sees(".answers", /bobcat/);
  }),
);

test(
  "without Claim each racer fills a grid of their own",
  among([PHONE, LAPTOP], async (ada, bo) => {
    const code = await room.host(ada, "Ada", { game: "weave", deal: ["bobcat"] });
    await room.join(bo, code, "Bo");
    await room.start(ada, ada, bo);
    await room.guess(bo, "bobcat", /\+6/);
    await room.seesStandings(ada, [
      ["Bo", 6],
      ["Ada", 0],
    ]);
    assert.equal(await shown(ada), "");
    assert.deepEqual(await ada.texts(".meters dt"), ["Score", "Words"]);
    await room.guess(ada, "bobcat", /\+6/);
    await assertFits(ada);
  }),
);
