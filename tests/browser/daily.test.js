import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, audit } from "./support/checks.js";
import { LAPTOP, PHONE, useSite } from "./support/site.js";
import { anagram } from "./support/words.js";

const { on } = useSite();
const NEW_YORK = { ...LAPTOP, timezoneId: "America/New_York" };

async function openAt(player, time) {
  await player.page.clock.setFixedTime(time);
  await player.open("/daily");
}

async function findOne(player) {
  await player.phase("playing");
  await player.guess(anagram(await player.letters()));
  await player.sees(".message .good", /./);
}

test(
  "a daily is played, left, resumed and given up",
  on({ ...PHONE, timezoneId: "UTC" }, async (player, page) => {
    await openAt(player, "2026-03-02T12:00Z");
    await player.meter("Streak", 0);
    await findOne(player);
    await player.meter("Streak", 1);
    await player.use("Days");
    await player.link(/^2 March \d+\/\d+ words/).waitFor();
    await audit(player, "daily-days");
    await player.link(/^1 March/).click();
    await player.sees("h1", "Daily · 1 Mar 2026");
    await findOne(player);
    await player.meter("Streak", 2);
    await assertFits(player);
    await audit(player, "daily-playing");

    await player.link("Wordtwirl home").click();
    await player.sees(".daily .best", "2-day streak");
    await player.sees(".daily .quiet", /^1 of \d+ words today/);
    await audit(player, "daily-home");
    await player.link("Daily").tap();
    await player.meter("Words", /^1\//);
    await player.use("Share");
    await player.use("Copy");
    await player.sees("dialog [role=status]", "Copied.");
    const [line, link] = (await page.inputValue("textarea")).split("\n");
    assert.match(line, /^Wordtwirl 2026-03-02: 1\//);
    assert.equal(link, new URL("/daily?date=2026-03-02", page.url()).href);
    await player.use("Close");

    await player.use("Give up");
    await player.use("Keep playing");
    assert.equal((await player.ask("view", "daily-2026-03-02")).phase, "playing");
    await player.use("Give up");
    await player.use("Give up and see the answers");
    await player.phase("over");
    await player.open("/daily", "over");
    await player.sees(".ending .primary", "Past days");
    await player.sees(".streak-line", "2-day streak");
    await player.sees(".until-next", "Next puzzle in 12 h 0 min");
    await audit(player, "daily-over");
  }),
);

test(
  "a finished daily counts down to midnight, over a change of the clocks, and then offers the next",
  on(NEW_YORK, async (player, page) => {
    await openAt(player, "2026-03-08T00:30-05:00");
    await player.use("Give up");
    await player.use("Give up and see the answers");
    await player.sees(".until-next", "Next puzzle in 22 h 30 min");
    await page.clock.setFixedTime("2026-03-08T23:59:59.800-04:00");
    await player.setHidden(false);
    await player.sees(".until-next", "Next puzzle in 1 min");
    await page.clock.setFixedTime("2026-03-09T00:00-04:00");
    await player.link("Go to today’s puzzle").click();
    await player.sees("h1", "Daily · 9 Mar 2026");
  }),
);

test(
  "the night that daylight saving starts gives exactly one puzzle later",
  on(NEW_YORK, async (player) => {
    const racks = [];
    for (const [time, day] of [
      ["2026-03-07T23:59-05:00", 7],
      ["2026-03-08T00:00-05:00", 8],
      ["2026-03-08T23:59-04:00", 8],
      ["2026-03-09T00:00-04:00", 9],
    ]) {
      await openAt(player, time);
      await player.sees("h1", `Daily · ${day} Mar 2026`);
      racks.push(await player.letters());
    }
    assert.deepEqual(
      racks.map((rack) => racks.indexOf(rack)),
      [0, 1, 1, 3],
    );
  }),
);

test(
  "a changed time zone loses no streak",
  on({ ...LAPTOP, timezoneId: "Pacific/Auckland" }, async (player, page) => {
    for (const time of ["2026-03-10T20:00Z", "2026-03-11T20:00Z"]) {
      await openAt(player, time);
      await findOne(player);
    }
    await player.sees("h1", "Daily · 12 Mar 2026");
    await player.meter("Streak", 2);
    const storageState = await page.context().storageState();
    await on({ ...NEW_YORK, storageState }, async (traveller) => {
      await openAt(traveller, "2026-03-11T20:00Z");
      await traveller.sees("h1", "Daily · 11 Mar 2026");
      await traveller.meter("Streak", 2);
    })();
  }),
);

test(
  "a clock far ahead of the server's is told so, and past days still open",
  on({ ...PHONE, wasm: false }, async (player, page) => {
    player.expectFailure(/400/);
    await page.clock.setFixedTime(Date.now() + 40 * 86_400_000);
    await page.goto("/daily");
    await player.sees(".bad", /has not begun anywhere/);
    await audit(player, "daily-refused");
    await page.getByLabel("Month").selectOption("January 2026");
    await player.link(/^1 January/).tap();
    await player.sees("h1", "Daily · 1 Jan 2026");
  }),
);

test(
  "the device refuses a day that has not begun, and past days still open",
  on(LAPTOP, async (player, page) => {
    const date = new Date(Date.now() + 40 * 86_400_000).toISOString().slice(0, 10);
    await page.goto(`/daily?date=${date}`);
    await player.sees(".bad", /has not begun anywhere/);
    await page.getByLabel("Month").selectOption("January 2026");
    await player.link(/^1 January/).click();
    await player.sees("h1", "Daily · 1 Jan 2026");
  }),
);
