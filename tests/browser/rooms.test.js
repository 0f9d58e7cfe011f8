import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { assertFits, audit } from "./support/checks.js";
import { eventually } from "./support/player.js";
import * as room from "./support/rooms.js";
import { LAPTOP, PHONE, useSite } from "./support/site.js";
import { answers } from "./support/words.js";

const among = room.amongPlayersOf(useSite().arrive);
const PROJECTOR = { name: "projector", viewport: { width: 1280, height: 720 } };

/** Seats one more player through this page, without the cost of loading the room for them. */
async function seatExtra(page, code, name) {
  await page.context().clearCookies();
  const join = ([address, name]) =>
    new Promise((resolve, reject) => {
      const socket = new WebSocket(address);
      socket.onopen = () => socket.send(JSON.stringify({ type: "join", name }));
      socket.onerror = reject;
      socket.onmessage = ({ data }) => JSON.parse(data).type === "done" && resolve(socket.close());
    });
  await page.evaluate(join, [`ws://${new URL(page.url()).host}/api/rooms/${code}/socket`, name]);
}

test(
  "a room is made and joined, with a clear word for each mistake, and outlives its host",
  among([PHONE, PHONE, LAPTOP], async (ada, bo, cy) => {
    ada.expectFailure(/status of 400/);
    await ada.page.goto("/");
    await ada.link("Race").tap();
    await ada.button("Make a room").tap();
    await ada.sees(".bad:not(:empty)", /needs a name/);
    await audit(ada, "rooms");
    await ada.page.getByLabel("Your name").fill("Ada");
    await ada.button("Make a room").tap();
    await ada.sees(".starter p", /needs two players/);
    assert.ok(await ada.button("Start").isDisabled());
    const code = (await ada.texts(".room-code")).join("");
    assert.equal(await ada.page.getByLabel("Link", { exact: true }).inputValue(), ada.page.url());
    await ada.sees(".command code", `wordtwirl join ${ada.page.url()}`);
    await ada.sees(".advice", /serve --lan/);
    await eventually(async () =>
      assert.ok(await ada.page.locator(".qr").evaluate((image) => image.naturalWidth)),
    );

    bo.expectFailure(/status of 404/);
    await bo.page.goto("/rooms/BBBBBB");
    await bo.sees("#fault", /There is no room BBBBBB/);
    await bo.page.getByLabel("Room code").fill(code.toLowerCase());
    await bo.button("Find room").tap();
    await room.giveName(bo, "ada");
    await bo.sees("#fault", /has that name/);
    await room.giveName(bo, "x".repeat(25));
    await bo.sees("#fault", /24/);
    await room.giveName(bo, "<b>x</b>");
    await room.seesMembers(ada, ["Ada you, host", "<b>x</b>"]);
    await ada.page.getByLabel("Hunt").check();
    await ada.page.getByLabel("Clock").selectOption("No clock");
    await bo.sees("h2:has-text('Hunt')", "Hunt · No clock");
    assert.ok(await bo.button("Start").isHidden());
    await audit(ada, "lobby");

    await cy.page.goto("/challenge");
    await cy.page.getByLabel("Code").fill(code);
    await cy.button("Open").click();
    await room.giveName(cy, "Cy");
    await ada.button("Remove Cy").tap();
    await ada.button("Remove").tap();
    await cy.sees("h2", "The host removed you");

    await ada.button("Leave").tap();
    await ada.button("Leave the room").tap();
    await room.seesMembers(bo, ["<b>x</b> you, standing in"]);
    await bo.button("Start").waitFor();
    await ada.page.goto(`/rooms/${code}`);
    await room.seesMembers(ada, ["Ada you, host", "<b>x</b>"]);
    await ada.page.goto("/rooms");
    assert.equal(await ada.page.getByLabel("Your name").inputValue(), "Ada");
  }),
);

test(
  "a Claim race fits a phone, marks a rival's words, and ends with the last of them",
  among([PHONE, LAPTOP], async (ada, bo) => {
    const code = await room.host(ada, "Ada", { game: "warp", claim: true, deal: ["bobcat"] });
    await room.join(bo, code, "Bo");
    await room.start(ada, ada, bo);
    await room.guess(ada, "boat", /\+4/);
    await ada.spell("co");
    await bo.guess("abbot");
    await ada.sees(".slot.taken", /claimed by Bo/);
    assert.equal(await ada.typed(), "co");
    await room.guess(bo, "boat", "Ada got BOAT first.");
    assert.deepEqual(await bo.texts(".message .bad"), []);
    await room.seesStandings(ada, [
      ["Bo", 5],
      ["Ada", 4],
    ]);
    await ada.meter("Yours", 1);
    assert.deepEqual(await ada.texts(".meters dt"), ["Score", "Yours", "Left"]);
    await assertFits(ada);
    await audit(ada, "race-claim");

    await bo.guess(...answers("warp", "bobcat").filter((it) => !["boat", "abbot"].includes(it)));
    await ada.sees(".podium h2", "Bo wins");
    await bo.sees(".podium h2", "You win");
    await audit(ada, "race-results");
    await ada.button("boat").tap();
    await ada.sees(".meaning", /vessel|boat/);
    await ada.button("Close").tap();
    await room.start(ada, ada, bo);
    await ada.meter("Score", 0);
    assert.equal(await ada.letters(), await bo.letters());
  }),
);

test(
  "a Hunt race survives a reload and a drop, and a guess whose answer was lost counts once",
  among([PHONE, LAPTOP], async (ada, bo) => {
    const line = await room.tapLine(bo);
    const code = await room.host(ada, "Ada", { game: "hunt", claim: true, deal: ["friend"] });
    await room.join(bo, code, "Bo");
    await room.start(ada, ada, bo);
    await bo.enabledActions(["Give up", "Hints", "Shuffle"]);
    await room.guess(ada, "find", "FIND +8");
    await ada.page.reload();
    await ada.meter("Score", 8);

    line.mute();
    await bo.guess("fine");
    await ada.sees(".word.taken", "fine Bo");
    await line.cut();
    await bo.sees("#notice", "The connection was lost. Trying again…");
    await bo.guess("ride");
    await room.guess(ada, "red", /RED \+/);
    line.mend();
    await bo.meter("Yours", 2);
    assert.deepEqual(await bo.texts(".word.taken"), ["find Ada", "red Ada"]);
    assert.deepEqual(await bo.texts("#notice"), []);
    assert.match(line.addresses.at(-1), /since=\d+/);
    const moves = line.sent.filter(({ type }) => type === "move");
    assert.deepEqual(
      moves.map(({ seq, word }) => `${seq} ${word}`),
      ["1 fine", "1 fine", "2 ride"],
    );
    line.mute();
    await bo.guess("fire", "fried");
    await ada.sees(".word.taken:has-text('fire')", "fire Bo");
    line.mend();
    await bo.page.reload();
    await bo.meter("Yours", 4);
    assert.equal(line.sent.filter(({ word }) => word === "fire").length, 1);
    await assertFits(ada);
    await audit(ada, "race-hunt");

    await bo.button("Give up").click();
    await bo.button("Give up now").click();
    await bo.sees(".projector h2", /You are done/);
    await room.endRace(ada);
    await bo.sees(".answers", /friend/);

    bo.expectFailure(/status of 404/);
    const closed = { status: 404, json: { error: "There is no such room." } };
    await bo.page.route(`**/api/rooms/${code}`, (route) => route.fulfill(closed));
    await line.cut();
    await bo.sees("h2", "This room has closed");
  }),
);

test(
  "a teacher watches a Sprint on a pasted list, then sees and saves who missed what",
  among([PROJECTOR, PHONE, LAPTOP], async (teacher, ada, bo) => {
    const list = ["because", "school", "friend"];
    const dealt = async (player) => {
      const sorted = (word) => [...word].sort().join("");
      const letters = sorted(await player.letters());
      return list.find((word) => sorted(word) === letters);
    };
    await teacher.page.goto("/rooms");
    await teacher.page.getByLabel("Only watch").check();
    await teacher.page.getByLabel("Sprint").check();
    await teacher.page.getByText("Your own words").click();
    await teacher.page.getByLabel("Words", { exact: true }).fill(list.join("\n"));
    await teacher.button("Make a room").click();
    await room.stage(teacher, "lobby");
    const code = teacher.page.url().split("/").at(-1);
    await room.join(ada, code, "Ada");
    await room.join(bo, code, "Bo");
    await audit(teacher, "lobby");
    await room.start(teacher, ada, bo);

    const word = await dealt(ada);
    assert.equal(await dealt(bo), word);
    await bo.use("Skip", "Tab");
    await eventually(async () => assert.ok((await teacher.secondsShown()) < 60));
    await ada.guess(word);
    await eventually(async () => assert.ok((await room.standings(teacher))[0][1] > 0));
    assert.ok((await teacher.secondsShown()) < 60, "a tally set the clock back");
    await ada.meter("Word", /^2/);
    await assertFits(ada);
    assert.equal((await room.standings(teacher))[0][0], "Ada");
    await room.endRace(teacher);
    await teacher.sees(".podium h2", "Ada wins");
    assert.deepEqual(await bo.texts(".report"), []);
    await teacher.page.getByText("Who missed what").click();
    await teacher.sees(`.missed-words tr:has-text("${word}")`, `${word}1 of 2Gave up: Bo`);
    await audit(teacher, "race-report");
    const [download] = await Promise.all([
      teacher.page.waitForEvent("download"),
      teacher.link("Save as CSV").click(),
    ]);
    assert.match(await readFile(await download.path(), "utf8"), /"Bo",2,-?\d+,"given up"/);
  }),
);

test(
  "the clock ends a race with no move made",
  among([PHONE, LAPTOP], async (ada, bo) => {
    await room.join(bo, await room.host(ada, "Ada", { game: "warp", timer: 1 }), "Bo");
    await room.start(ada);
    await bo.sees(".countdown .tile", /[123]/);
    await bo.sees(".podium h2", "Nobody found a word");
  }),
);

test(
  "fifty players fit a projector, and the next one is told that the room is full",
  among([PROJECTOR, PHONE, PHONE], async (teacher, ada, late) => {
    const setup = { game: "warp", claim: true, deal: ["bobcat"] };
    const code = await room.host(teacher, "", setup, { watch: true });
    await late.page.goto("/rooms");
    await late.button("Make a room").waitFor();
    for (let pupil = 1; pupil < 50; pupil++)
      await seatExtra(late.page, code, `Pupil number ${pupil}`);
    await late.page.context().clearCookies();
    await room.join(ada, code, "Ada");
    await late.page.goto(`/rooms/${code}`);
    await room.giveName(late, "Late");
    await late.sees("#fault", /room is full/);
    await late.button("Just watch").tap();
    await room.start(teacher, ada);
    assert.deepEqual((await room.standings(ada)).at(-1), ["Ada", 0]);
    await ada.guess("boat");
    await teacher.sees(".claims", "boat Ada");
    await late.page.reload();
    await late.sees(".claims", "boat Ada");
    assert.equal((await room.standings(teacher)).length, 50);
    assert.equal(await teacher.page.evaluate(() => document.documentElement.scrollHeight), 720);
    await audit(teacher, "race-projector");
  }),
);
