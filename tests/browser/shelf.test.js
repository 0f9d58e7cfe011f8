// The preview's table, and lists that are kept, named and shared.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/checks.js";
import { newTab } from "./support/device.js";
import { serveFiles, useStaticSite } from "./support/file-server.js";
import { cell, classLink, makeList, save, seesRows } from "./support/lists.js";
import { eventually } from "./support/player.js";
import { amongPlayersOf } from "./support/rooms.js";
import { LAPTOP, NO_WASM, PHONE, useSite } from "./support/site.js";

const { arrive, on } = useSite();
const among = amongPlayersOf(arrive);
const site = useStaticSite();

const SIDES = { engine: PHONE, server: NO_WASM };
const TABLE = [
  "word,clue,french",
  "ice cream,a <b>cold</b> sweet,glace",
  "February,a month,février",
  "b4,too soon,avant",
  "shit,rude,zut",
  "February,the second,mois",
].join("\n");

for (const [side, device] of Object.entries(SIDES)) {
  test(
    `a table is previewed, edited and undone, and a game deals its count (${side})`,
    on(device, async (player, page) => {
      await page.goto("/lists");
      await player.upload("Upload a file", Buffer.from(TABLE));
      const [sweet, month] = ["ice cream|a <b>cold</b> sweet", "February|a month"];
      const rude = "shit|rude|Offensive: never played";
      const repeat = "February|the second|Repeated: played once";
      await seesRows(player, [sweet, month, rude, repeat]);
      await player.sees(".count", "2 words to play. 2 marked rows are not counted.");
      await player.sees(".skipped li", /b4.*digits/);
      await audit(player, "lists-table");
      await cell(player, "Words from").selectOption("3: french");
      await cell(player, "Clues from").selectOption("No clues");
      await seesRows(player, ["glace", "février", "avant", "zut", "mois"]);
      for (let step = 0; step < 2; step++) await player.button("Undo").click();

      await seesRows(player, [sweet, month, rude, repeat]);
      await player.button("Remove row 1").click();
      await player.button("Undo").click();
      await player.button("Remove row 3").click();
      await cell(player, "Word 3").fill("2nd");
      await seesRows(player, [sweet, month, "2nd|the second|Has digits or symbols"]);
      await cell(player, "Word 3").fill("it’s");
      await page.keyboard.press("Enter");
      await page.keyboard.type("I");
      await player.sees(".count", "4 words to play.");
      const rows = [sweet, month, "it’s|the second", "I"];
      await page.reload();
      await seesRows(player, rows);
      assert.deepEqual((await player.get("/api/me/lists")).lists, []);

      await save(player);
      await seesRows(player, rows);
      assert.equal(await page.locator("main b").count(), 0);
      await player.link("Play this list").click();
      await player.link("Sprint").click();
      await player.phase("playing");
      assert.equal((await player.view()).rounds, 4);
    }),
  );

  test(
    `a link is never stale, and one that was handed out outlasts its list (${side})`,
    among([device, PHONE], async (teacher, pupil) => {
      const { page } = teacher;
      await page.goto("/lists");
      await makeList(teacher, "quiet\nschool", "<i>Week</i> 3");
      const first = await classLink(teacher);
      const code = (await teacher.texts(".list-code")).join("");
      assert.ok(first.endsWith(`/lists/${code}`) && /^[A-Z]{8}$/.test(code), first);
      await eventually(async () =>
        assert.ok(await page.locator(".qr").evaluate((it) => it.naturalWidth)),
      );
      await audit(teacher, "list-saved");
      await cell(teacher, "Word 2").fill("schools");
      assert.equal(await page.locator(":is(.qr, .list-code, .share):visible").count(), 0);
      await page.goBack();
      await page.locator(".shelf").waitFor();
      await page.goForward();
      await seesRows(teacher, ["quiet", "schools"]);
      assert.equal(await page.locator(".share:visible").count(), 0);
      await audit(teacher, "list-changed");
      await teacher.button("Remove row 1").click();
      await save(teacher);
      const second = await classLink(teacher);
      await cell(teacher, "Exact spelling").uncheck();
      const lenient = await classLink(teacher);
      assert.equal(new Set([first, second, lenient]).size, 3);

      await teacher.link("All your lists").click();
      await teacher.button("Rename <i>Week</i> 3").click();
      await page.keyboard.type("Schools\n");
      await teacher.sees(".shelf li", /^Schools1 word · .*20\d\d/);
      await audit(teacher, "shelf");
      await teacher.button("Share Schools").click();
      assert.equal(await classLink(teacher), lenient);
      await audit(teacher, "list-share");
      await teacher.button("Close").click();
      await teacher.button("Delete Schools").click();
      await teacher.button("Cancel").click();
      await teacher.button("Delete Schools").click();
      await teacher.button("Delete").click();
      await page.locator(".shelf").waitFor({ state: "hidden" });

      pupil.expectFailure(/404/);
      await pupil.page.goto("/lists");
      await cell(pupil, "Have a list’s code?").fill("bbbb");
      await pupil.use("Open");
      await pupil.sees(".bad", /Check the link or the code/);
      await cell(pupil, "Have a list’s code?").fill(code.toLowerCase().replace(/^..../, "$& "));
      await pupil.use("Open");
      await pupil.link("Sprint").tap();
      await pupil.phase("playing");
      const [strict, loose] = [await pupil.view(), await play(pupil, lenient)];
      assert.deepEqual(
        [strict.rounds, strict.strict, loose.rounds, loose.strict],
        [2, true, 1, false],
      );
    }),
  );
}

/** Opens a link, and gives the first view of its Sprint. */
async function play(pupil, link) {
  await pupil.page.goto(link);
  await pupil.link("Sprint").click();
  await pupil.phase("playing");
  return pupil.view();
}

test(
  "20,000 rows are found, turned and edited, with only a page of them drawn",
  on(LAPTOP, async (player, page) => {
    const word = (number) => [...`${number}`.padStart(5, 0)].map((it) => "bdglmprvwz"[it]).join("");
    const lines = Array.from(
      { length: 20_000 },
      (_, at) => `${word(at)}\tthe clue of number ${at}`,
    );
    await page.goto("/lists");
    await player.upload("Upload a file", Buffer.from(lines.join("\n")));
    await player.sees(".count", "20,000 words to play.");
    assert.equal(await page.locator(".entries tbody tr").count(), 50);
    await player.button("Next").click();
    await player.sees(".pager p", "51–100 of 20,000");
    await audit(player, "lists-long");
    await cell(player, "Find").fill("number 19999");
    await cell(player, "Word 20000").fill(word(0));
    await player.sees(".count", "19,999 words to play. 1 marked row is not counted.");
    await cell(player, "Find").clear();
    await cell(player, "Only marked rows").check();
    await seesRows(player, [`${word(0)}|the clue of number 19999|Repeated: played once`]);
    await save(player);
    assert.equal(
      (await player.get(new URL(await classLink(player)).pathname.replace("/", "/api/"))).entries,
      19_999,
    );
  }),
);

test(
  "a second tab follows the shelf, and lines pasted into a row become rows",
  on(LAPTOP, async (player, page) => {
    await page.goto("/lists");
    await cell(player, "Words").fill("planet\nrocket");
    for (const key of ["A", "C"]) await page.keyboard.press(`Control+${key}`);
    const other = await newTab(player);
    await other.page.goto("/lists");
    await seesRows(other, ["planet", "rocket"]);
    await makeList(player, "comet", "Space");
    await other.sees(".shelf h3", "Space");
    await cell(player, "Word 1").press("Control+V");
    await seesRows(player, ["comet", "planet", "rocket"]);
    await player.button("Discard changes").click();
    await seesRows(player, ["comet"]);
    await player.link("Play this list").waitFor();
  }),
);

test(
  "on a static site a link carries a short list, and does not show its words",
  among([LAPTOP, PHONE], async (teacher, pupil) => {
    const { url } = await serveFiles(site);
    await teacher.page.goto(`${url}lists`);
    await makeList(teacher, "word,clue\ncafé au lait,a drink\nschool,a place");
    await teacher.sees(".ways .advice", /no short code.*carries the whole list/);
    const link = await cell(teacher, "Link").inputValue();
    await pupil.page.goto(link.slice(0, -9));
    await pupil.sees(".bad", /not whole/);
    await pupil.page.goto(link);
    await pupil.sees(".sheet .quiet.note", "2 words · English · Exact spelling");
    assert.doesNotMatch(link + (await pupil.page.locator("main").textContent()), /school/);
    await pupil.link("Sprint").tap();
    await pupil.phase("playing");
    await pupil.page.goto(`${url}lists`);
    await cell(pupil, "Words").waitFor();
    assert.deepEqual(await pupil.texts(".shelf li"), []);
  }),
);
