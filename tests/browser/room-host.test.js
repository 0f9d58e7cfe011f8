// What a room's host can do and see, and what others cannot.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { audit } from "./support/checks.js";
import { cell, makeList, seesRows } from "./support/lists.js";
import { eventually } from "./support/player.js";
import * as room from "./support/rooms.js";
import { LAPTOP, NO_WASM, PHONE, useSite } from "./support/site.js";

const { address, arrive } = useSite();
const among = room.amongPlayersOf(arrive);
const BOBCAT = { game: "warp", timer: "off", deal: ["bobcat"] };

async function remove(host, name) {
  await host.button(`Remove ${name}`).click();
  await host.button("Remove").click();
}

test(
  "the report shows who was stuck and what was typed, Space scrolls it, and a new race keeps it",
  among([PHONE, LAPTOP, NO_WASM], async (teacher, ada, bo) => {
    const data = "because\nschool\nfriend\nisland";
    const { id } = await (await teacher.page.request.post("/api/lists", { data })).json();
    const setup = { game: "sprint", deal_from: id, deal: ["because", "school"] };
    const code = await room.host(teacher, "", setup, { watch: true });
    await room.join(ada, code, "Ada");
    await room.join(bo, code, "<i>Bo</i>");
    await room.start(teacher, ada, bo);
    await ada.guess("becuase");
    await ada.meter("Word", /^2/);
    await ada.use("Skip", "Tab");
    await ada.meter("Word", /^3/);
    await room.endRace(teacher);
    // On a phone the choice of game is in sight.
    const games = await teacher.page.locator(".setup .segments").boundingBox();
    assert.ok(games.y + games.height < PHONE.viewport.height);

    // Timers fire in order, so any that the results have set come before this one.
    await teacher.page.evaluate(() => new Promise((done) => setTimeout(done, 2_500)));
    await teacher.page.keyboard.press("Enter");
    await teacher.page.keyboard.press("Space");
    await eventually(async () => assert.ok(await teacher.page.evaluate(() => scrollY > 0)));
    assert.equal((await teacher.get(`/api/rooms/${code}`)).race, 1);

    await room.start(teacher, ada, bo);
    await room.endRace(teacher);
    await teacher.page.getByText("Who missed what").click();
    await teacher.sees(".missed-words tbody tr", /2 of 2Stuck at the end: Ada \(\d+ s\), <i>Bo/);
    await teacher.page.getByLabel("Report of").selectOption("Race 1");
    await teacher.sees(
      ".missed-words tr:has-text('because')",
      /^because2 of 2Missed: Ada \(becuase\)Stuck at the end: <i>Bo<\/i> \(\d+ s\)$/,
    );
    await teacher.sees(
      ".missed-words tr:has-text('school')",
      "school1 of 1Gave up: AdaNot reached: <i>Bo</i>",
    );
    await teacher.sees(".missed-words > p", /^Nobody reached: (friend|island)$/);
    await teacher.page.locator(".report").scrollIntoViewIfNeeded();
    await audit(teacher, "race-report-marks");
    const [download] = await Promise.all([
      teacher.page.waitForEvent("download"),
      teacher.link("Save as CSV").click(),
    ]);
    assert.equal(download.suggestedFilename(), "wordtwirl-race-1.csv");
    assert.match(
      await readFile(await download.path(), "utf8"),
      /"Ada",1,0,"missed","given up","stuck","not reached","becuase"/,
    );
  }),
);

test(
  "a stand-in only starts and ends races, and the host comes back from the home page",
  among([PHONE, LAPTOP, LAPTOP], async (teacher, ada, bo) => {
    const code = await room.host(teacher, "", BOBCAT, { watch: true });
    await room.join(ada, code, "Ada");
    await room.join(bo, code, "Bo");
    await teacher.button("Leave").tap();
    await teacher.button("Leave the room").tap();
    await room.seesMembers(ada, ["Ada you, standing in", "Bo"]);
    await room.start(ada, ada, bo);
    await room.endRace(ada);
    await ada.sees(".starter p", /host is away/);
    assert.deepEqual(await ada.texts(":is(.report, .setup, .members button)"), []);

    await teacher.page.goto("/");
    await teacher.link(`Back to room ${code}`).waitFor();
    await audit(teacher, "home-with-room");
    await teacher.link(`Back to room ${code}`).tap();
    await room.seesMembers(teacher, ["Host you, host, watching", "Ada", "Bo"]);
    await teacher.link("Save as CSV").waitFor();
    await teacher.page.locator(".segments").getByText("Sprint").tap();
    await ada.sees(".billing", /^Next raceSprint/);
    const category = await teacher.page.getByLabel("Category").boundingBox();
    assert.ok(category.width > 120, "three choices share a phone's line");
    await ada.sees(".starter p", "Waiting for Host to start.");

    await bo.page.goto("/");
    await bo.link(`Back to room ${code}`).click();
    await bo.button("Leave").click();
    await bo.button("Leave the room").click();
    await bo.button("Make a room").waitFor();
    assert.equal(await bo.link("Back to room").count(), 0);
  }),
);

test(
  "a removal frees the player's claims, and can be undone",
  among([PHONE, LAPTOP, LAPTOP], async (teacher, ada, bo) => {
    const code = await room.host(teacher, "", { ...BOBCAT, claim: true }, { watch: true });
    await room.join(ada, code, "Ada");
    await room.join(bo, code, "Bo");
    await room.start(teacher, ada, bo);
    await bo.guess("boat", "coat");
    await ada.meter("Left", 3);
    await teacher.button("Room").tap();
    await remove(teacher, "Bo");
    await bo.sees("h2", "The host removed you");
    await ada.sees("#notice", /2 words are free again/);
    await ada.meter("Left", 5);
    await room.guess(ada, "boat", /\+4/);

    await teacher.page.getByText("Removed: 1").tap();
    await audit(teacher, "race-removed");
    await teacher.button("Let back in: Bo").tap();
    await bo.meter("Left", 4);
    await room.guess(bo, "coat", /\+4/);
  }),
);

/** The page's text less the rack's, whose shuffled letters can spell a word by chance. */
const besideTheRack = ({ page }) =>
  page.locator("main").evaluate((main) => {
    const copy = main.cloneNode(true);
    for (const tile of copy.querySelectorAll(".showpiece .tile")) tile.remove();
    return copy.textContent;
  });

test(
  "?watch shows a seated player none of their words",
  among([LAPTOP, LAPTOP], async (ada, bo) => {
    const code = await room.host(ada, "Ada", BOBCAT);
    await room.join(bo, code, "Bo");
    await room.start(ada, ada, bo);
    await room.guess(ada, "boat", /\+4/);
    await ada.page.goto(`/rooms/${code}?watch`);
    await ada.sees(".projector h2", "Warp · No clock");
    assert.doesNotMatch(await besideTheRack(ada), /boat/i);
    await ada.button("Room").click();
    await ada.button("Join in").click();
    await ada.meter("Score", 4);

    await ada.page.goto(`/rooms/${code}?watch`);
    await room.stage(ada, "projector");
    await room.endRace(ada);
    await ada.sees(".podium h2", "Ada wins");
    await bo.sees(".answers", /boat/);
    assert.doesNotMatch(await besideTheRack(ada), /boat/i);
  }),
);

for (const device of [PHONE, NO_WASM]) {
  test(
    `a room's list has the preview of Your own words (${device === PHONE ? "engine" : "server"})`,
    among([device], async (teacher) => {
      const words = cell(teacher, "Words");
      const setup = async () =>
        (await teacher.get(new URL(teacher.page.url()).pathname.replace("/", "/api/"))).setup;
      await teacher.page.goto("/lists");
      await makeList(teacher, "bobcat", "Cats");

      await teacher.page.goto("/rooms");
      await teacher.page.getByText("Your own words").click();
      await words.fill("friend\nice cream\n<b>x</b>\nschool");
      await teacher.sees(".skipped", /<b>x<\/b>/);
      await teacher.page.reload();
      await teacher.sees(".skipped", /<b>x<\/b>/);
      await teacher.page.getByLabel("Only watch").check();
      await teacher.button("Make a room").click();
      await teacher.sees(".own-words > .advice", /Check the list/);
      await audit(teacher, "rooms-preview");
      await teacher.button("Make a room").click();
      await teacher.sees(".lobby h2:has-text('Warp')", /The host’s words/);
      assert.equal((await setup()).strict, true);
      await cell(teacher, "Exact spelling").uncheck();
      await eventually(async () => assert.ok(!(await setup()).strict));

      await teacher.page.getByText("Your own words: in use").click();
      await cell(teacher, "Your lists").selectOption("Cats");
      await seesRows(teacher, ["bobcat"]);
      await teacher.button("Use these words").click();
      await teacher.sees(".own-words > summary", "Your own words: in use");
      await audit(teacher, "lobby-preview");
      await teacher.button("Start again").click();
      await teacher.sees(".lobby h2:has-text('Warp')", "Warp · 120 s");
    }),
  );
}

test(
  "the host gives an away seat to another device",
  among([PHONE, LAPTOP, PHONE], async (ada, bo, tablet) => {
    const code = await room.host(ada, "Ada", BOBCAT);
    await room.join(bo, code, "Bo");
    await room.start(ada, ada, bo);
    await room.guess(bo, "boat", /\+4/);
    await bo.page.goto("/");
    await tablet.page.goto(`/rooms/${code}`);
    await room.giveName(tablet, "bo");
    await tablet.sees("#fault", /has that name/);
    // A seat is away after half a minute, and the server looks every ten seconds.
    await tablet.button("Ask for my seat back").tap({ timeout: 60_000 });
    await tablet.sees(".seat-offer", /your number is 1/);
    await ada.sees("#notice", /asks for the seat of Bo/);
    await audit(tablet, "door-waiting");
    await ada.button("Room").tap();
    await ada.button("Refuse").tap();
    await tablet.sees(".seat-offer .bad", /not given/);
    await tablet.button("Ask for my seat back").tap();
    await ada.sees(".seat-requests p", /^Number 2 asks/);
    await ada.button("Close").tap();
    await ada.use("Give up");
    await ada.use("Give up now");
    await ada.sees(".standings li:has-text('Bo') small", "away");
    await room.endRace(ada);
    await audit(ada, "seat-request");
    await ada.button("Give the seat").tap();
    await tablet.sees(".podium h2", "You win");
    await bo.link("Back to room").click();
    await room.stage(bo, "door");
  }),
);

test(
  "a room's link is taken for its code, whatever follows that",
  among([LAPTOP, LAPTOP], async (ada, bo) => {
    const code = await room.host(ada, "Ada", BOBCAT);
    for (const path of ["/rooms", "/challenge"]) {
      for (const tail of ["?watch", "/", "#top", "/?code=7&from=https://example.org/a#b"]) {
        await bo.page.goto(path);
        const input = bo.page.getByLabel(/^(Room code|Code)$/);
        await input.fill(`${address()}/rooms/${code}${tail}`);
        await input.press("Enter");
        await bo.sees(".room h2", `Room ${code}`);
      }
    }
  }),
);
