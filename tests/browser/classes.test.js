import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { audit } from "./support/checks.js";
import { asTeacher, keepLink, makeClass, seesGrid, setHomework, work } from "./support/classes.js";
import { cell, makeList, seesRows } from "./support/lists.js";
import { eventually } from "./support/player.js";
import { LAPTOP, PHONE, useSite } from "./support/site.js";

const { arrive, on } = useSite();
const keyOf = (link) => new URL(link).hash.slice(1);
const tab = ({ page }, name) => page.getByRole("navigation").getByRole("link", { name });

const seesAll = (player, selector, texts) =>
  eventually(async () => assert.deepEqual(await player.texts(selector), texts));

/** The next request that changes something at that address is carried out, but never answered. */
async function loseReply({ page }, address) {
  let isLost = false;
  await page.route(address, async (route) => {
    if (isLost || route.request().method() === "GET") return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
}

test(
  "a teacher makes a class on a phone, looks after its pupils and its link, and deletes it",
  on(PHONE, async (teacher, page) => {
    teacher.expectFailure(/ERR_FAILED|404/);
    const sent = [];
    page.on("request", (it) => sent.push(it.url().split("#")[0] + (it.postData() ?? "")));
    await page.goto("/");
    await teacher.link("Homework").tap();
    await teacher.link("For teachers").tap();
    await cell(teacher, "Name of the class").fill("4B <i>");
    await cell(teacher, "First names").fill(`Ada ${"Lovelace ".repeat(5)}`);
    await teacher.use("Make the class");
    await teacher.sees("[role=alert].bad:not(:empty)", /longer than 40 characters/);
    await cell(teacher, "First names").fill("Name\n1. Ada Lovelace\n2. Sam\n3. Sam\n4. =1+1");
    await page.reload();
    await page.getByLabel("Leave out surnames").check();
    await seesAll(teacher, ".names li", ["Ada", "Sam", "Sam", "=1+1"]);
    await teacher.sees(".names-field .advice", /“Name” looks like a heading.*same name: Sam\./);
    await audit(teacher, "classes");
    await teacher.button("Make the class").dblclick();
    await teacher.sees(".warning", /nobody can get it back/);
    await audit(teacher, "class-link");
    const link = await cell(teacher, "Secret link").inputValue();
    await page.emulateMedia({ media: "print" });
    assert.ok(await cell(teacher, "Secret link").isHidden());
    await page.emulateMedia({ media: "screen" });
    await page.reload();
    await teacher.use("Show the link");
    assert.equal(await keepLink(teacher), link);
    assert.equal(sent.filter((it) => it.includes('"pupils"')).length, 1);

    const ask = asTeacher(teacher, link);
    await tab(teacher, "Pupils").tap();
    await cell(teacher, "First names").fill("<img src=x>, Bo");
    await loseReply(teacher, "**/pupils");
    await teacher.use("Add pupils");
    await teacher.sees("[role=alert].bad:not(:empty)", /connection was lost/);
    await teacher.use("Add pupils");
    await teacher.sees("h3:has-text('6')", "6 pupils");
    const { pupils } = await ask();
    const sams = pupils.slice(1, 3).map(({ code }) => `Sam (${code.slice(0, 3)}…)`);
    await seesAll(teacher, ".pupils a", ["Ada", ...sams, "=1+1", "<img src=x>", "Bo"]);
    await audit(teacher, "class-pupils");
    await teacher.link("Print cards").tap();
    await seesAll(
      teacher,
      ".pupil-cards .code",
      pupils.map(({ code }) => code),
    );
    assert.equal(await page.locator("main :is(img, i)").count(), 0);
    await audit(teacher, "class-cards");
    await page.goBack();

    await teacher.link(sams[1]).tap();
    await teacher.use("Rename");
    await cell(teacher, "New name").fill("Sam G");
    await audit(teacher, "class-rename");
    await teacher.use("Save");
    await teacher.sees(".title", "Sam G");
    await teacher.use("New code");
    await teacher.use("Make a new code");
    await teacher.sees(".pupil-cards .who", "Sam G");
    const { code } = (await ask()).pupils[2];
    assert.notEqual(code, pupils[2].code);
    await teacher.sees(".pupil-cards .code", code);
    await tab(teacher, "Pupils").tap();
    await page.getByRole("link", { name: "Bo", exact: true }).tap();
    await teacher.button("Remove").waitFor();
    const removed = page.url();
    await teacher.use("Remove");
    await teacher.use("Remove the pupil");
    await teacher.sees("h3:has-text('5')", "5 pupils");
    await page.goto(removed);
    await teacher.sees("h3", "This is no longer here");

    const other = await arrive(LAPTOP);
    other.expectFailure(/404/);
    await other.page.goto(link.split("#")[0]);
    await other.sees("h2", "This class needs its secret link");
    await other.page.goto(link);
    await other.sees("h2", "4B <i>");
    assert.equal(new URL(other.page.url()).hash, "");

    // The new key is made, but the page is closed before it hears of it.
    await tab(teacher, "Link and data").tap();
    await teacher.button("Show the link").waitFor();
    assert.ok(!(await page.content()).includes(keyOf(link)));
    await audit(teacher, "class-settings");
    const replaced = new Promise((done) => {
      page.route("**/key", (route) => route.fetch().then(done));
    });
    await teacher.use("Replace the link");
    await teacher.use("Replace it");
    await replaced;
    await page.goto("about:blank");
    await page.unroute("**/key");
    await page.goBack();
    const newLink = await keepLink(teacher);
    assert.notEqual(newLink, link);
    await page.goto(link);
    await teacher.sees("#notice", /That link no longer works/);
    await teacher.sees("h2", "4B <i>");

    await other.page.reload();
    await other.sees("h2", "This link does not open a class");
    await audit(other, "class-refused");
    await cell(other, "Paste its secret link").fill(` ${newLink}. `);
    await other.button("Open the class").click();
    await tab(other, "Link and data").click();
    await other.button("Forget on this device").click();
    await other.button("Forget it").click();
    await other.sees("h2 >> nth=0", "Make a class");
    await other.page.goBack();
    await other.sees("h2", "This class needs its secret link");
    const kept = await other.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    assert.ok(!kept.includes(keyOf(newLink)));
    assert.deepEqual(other.errors, []);
    await other.page.context().close();

    await tab(teacher, "Link and data").tap();
    await teacher.button("Delete the class").dblclick();
    await teacher.sees("dialog h2", "Delete 4B <i>?");
    assert.equal((await asTeacher(teacher, newLink)()).pupils.length, 5);
    await teacher.button("Delete everything").press("Enter");
    await teacher.sees("h2 >> nth=0", "Make a class");
    await page.goto(newLink);
    await teacher.sees("h2", "This link does not open a class");
    const leaks = sent.filter((it) => it.includes(keyOf(link)) || it.includes(keyOf(newLink)));
    assert.deepEqual(leaks, []);
  }),
);

test(
  "homework is set from the shelf, its report follows the pupils, and it is reused",
  on({ ...LAPTOP, timezoneId: "Pacific/Auckland" }, async (teacher, page) => {
    teacher.expectFailure(/ERR_INTERNET_DISCONNECTED|404/);
    await page.goto("/lists");
    await makeList(teacher, "friend\tsomeone you like\nschool\twhere you learn", "Week 1");
    const second = asTeacher(teacher, await makeClass(teacher, "5C", ["Zed"]));
    const ask = asTeacher(teacher, await makeClass(teacher, "4B", ["Ada", "<b>Bo", "Cy"]));
    await teacher.link("Set homework").click();
    await page.getByLabel("Your lists").selectOption("Week 1");
    await seesRows(teacher, ["friend|someone you like", "school|where you learn"]);
    await cell(teacher, "Due date").fill("2099-01-09");
    await page.getByLabel("Pupils may hear the word").check();
    await page.reload();
    await seesRows(teacher, ["friend|someone you like", "school|where you learn"]);
    await audit(teacher, "class-set");
    await teacher.button("Set homework").dblclick();
    await teacher.sees(".assignments a", /^Week 10 of 3 doneDue Fri, 9 Jan 2099 · 2 words$/);
    await audit(teacher, "class");
    const { assignments, pupils } = await ask();
    const [{ id, zone, strict, speech }] = assignments;
    assert.deepEqual(
      [assignments.length, zone, strict, speech],
      [1, "Pacific/Auckland", true, true],
    );

    await teacher.link("Week 1").click();
    await teacher.sees("[data-status=not_started]", /^Not started: 3/);
    await teacher.link("Edit").click();
    await teacher.button("Add a row").click();
    await cell(teacher, "Word 3").fill("island");
    await teacher.button("Save").click();
    await teacher.sees("[data-status=not_started]", "Not started: 3Ada, <b>Bo, Cy");

    await page.setViewportSize({ width: 1280, height: 300 });
    const focused = page.getByRole("link", { name: /^Ada/ });
    await focused.focus();
    const gridTop = async () => (await page.locator(".marks-grid").boundingBox()).y;
    const top = await gridTop();
    const pupil = await arrive(LAPTOP);
    const right = { friend: ["friend"], school: ["school"], island: ["island"] };
    await work(pupil, pupils[0].code, id, { ...right, friend: ["freind", "friend"] });
    const ada = "Ada|Done|o++|friend: freind";
    await seesGrid(teacher, [ada, "<b>Bo|Not started|---", "Cy|Not started|---"]);
    assert.ok(await focused.evaluate((it) => it === document.activeElement));
    assert.ok(Math.abs((await gridTop()) - top) < 2, "the report moved under its reader");
    await page.setViewportSize(LAPTOP.viewport);

    await teacher.link("Edit").click();
    await teacher.sees(".advice", /Pupils have started/);
    assert.ok(await page.getByLabel("Exact spelling").isDisabled());
    await cell(teacher, "Due date").fill("2020-01-10");
    await teacher.sees("#due-means", /has passed/);
    await teacher.button("Save").click();
    await teacher.sees(".live", /^Live/);
    await page.context().setOffline(true);
    await teacher.sees(".live", /connection was lost/);
    await work(pupil, pupils[1].code, id, {
      friend: ["<img src=x>", "=1+1", "frend", "friend"],
      school: ["?", "school"],
      island: ["!", "!"],
    });
    await page.context().setOffline(false);
    await teacher.sees(".live", /^Live/);
    const bo = [
      "<b>Bo|Done, late|xox",
      "friend: <img src=x>, =1+1, frend, right on its return",
      "school: heard it",
      "island: asked to see it",
    ];
    const rows = [ada.replace("Done", "Done, late"), bo.join("|"), "Cy|Not started|---"];
    await seesGrid(teacher, rows);
    await seesAll(teacher, ".progress h4", ["Not started: 1", "Started: 0", "Done: 2"]);
    await teacher.sees(
      ".missed-words tbody tr >> nth=0",
      "friend2 of 2 had troubleMissed: <b>Bo (<img src=x>, =1+1, frend)After help or retries: Ada (freind)",
    );
    assert.equal(await page.locator("main img").count(), 0);
    await audit(teacher, "class-report");
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      teacher.button("Save as CSV").click(),
    ]);
    assert.equal(file.suggestedFilename(), "4B Week 1 2020-01-10.csv");
    assert.match(readFileSync(await file.path(), "utf8"), /^"Ada","done","late",.*"freind"$/m);

    await page.getByRole("link", { name: /^<b>Bo/ }).click();
    await teacher.sees(
      ".weeks > li",
      /0 of 3 right first time · 1 after help or retries · 2 missed/,
    );
    await seesAll(teacher, ".trouble li", bo.slice(1).sort());
    await audit(teacher, "class-pupil");
    await page.goBack();
    await page.reload();
    await seesGrid(teacher, rows);

    await teacher.button("Make a list of these").click();
    await teacher.link("Hardest words: Week 1").waitFor();
    await teacher.button("Make a list of these").click();
    await teacher.link("Hardest words: Week 1").click();
    await seesRows(teacher, ["friend|someone you like", "island", "school|where you learn"]);
    assert.equal((await teacher.ask("keptLists")).lists.length, 2);
    await page.goBack();

    await teacher.button("Worksheet").click();
    await page.getByRole("heading", { name: "Week 1" }).first().waitFor();
    await page.locator(".printed").getByText("someone you like").first().waitFor();
    await page.goBack();

    await teacher.button("Set again").click();
    await page.getByLabel("For the class").selectOption("5C");
    await cell(teacher, "Due date").fill("2099-02-06");
    await audit(teacher, "class-copy");
    await teacher.button("Set homework").click();
    await teacher.sees("h2", "5C");
    await teacher.link("Week 1").click();
    await teacher.button("Set again").click();
    await teacher.button("Set homework").dblclick();
    await teacher.sees(".assignments a >> nth=1", /13 Feb 2099/);
    const copies = (await second()).assignments.map(({ due, words }) => `${due} ${words}`);
    assert.deepEqual(copies, ["2099-02-13 3", "2099-02-06 3"]);

    // A report that is open in another tab follows its homework's end.
    await teacher.link("13 Feb").click();
    await teacher.button("Delete").waitFor();
    const watcher = await page.context().newPage();
    await watcher.goto(page.url());
    await watcher.locator(".live").waitFor();
    await teacher.button("Delete").click();
    await teacher.button("Delete the homework").click();
    await teacher.sees(".assignments a", /6 Feb 2099/);
    await watcher.getByText("This is no longer here").waitFor();
    await pupil.page.context().close();
  }),
);

test(
  "a teacher is told which words have no clue, and the words are stored only with the homework",
  on(PHONE, async (teacher, page) => {
    const uploads = [];
    page.on(
      "request",
      (it) => /\/api\/lists\b/.test(it.url()) && it.method() === "POST" && uploads.push(it.url()),
    );
    await makeClass(teacher, "4B", ["Ada"]);
    await setHomework(teacher, { words: "friend\nZorblat\nQuenya", title: "Names" });
    await teacher.sees(".no-clue p", /^No clue for Zorblat and Quenya\./);
    await audit(teacher, "class-no-clue");
    await teacher.use("Add clues");
    await cell(teacher, "Clue 2").fill("our dragon");
    await teacher.use("Save");
    await teacher.sees(".homework-report .title", "Names");
    await tab(teacher, "Homework").tap();
    await teacher.sees(".no-clue p", /^No clue for Quenya\./);
    assert.deepEqual(uploads, []);

    await teacher.link("Set homework").tap();
    const letters = [..."abcdefghijklmno"];
    const words = letters.flatMap((first) => letters.map((second) => `zxq${first}${second}`));
    await cell(teacher, "Words").fill(words.slice(0, 201).join("\n"));
    await teacher.use("Set homework");
    await teacher.sees(".action-form > [role=alert]", /at most 200 words, and this list has 201/);
    await cell(teacher, "Words").fill(words.slice(0, 200).join("\n"));
    await teacher.use("Set homework");
    await teacher.sees(".no-clue p:has-text('zxqaa')", /, zxqal,? and 188 more words\./);
  }),
);

test(
  "a large class can be searched, and its cards and report fit the paper",
  on(PHONE, async (teacher, page) => {
    const names = Array.from({ length: 40 }, (_, index) => `Pupil ${index + 1}`);
    const link = await makeClass(teacher, "W".repeat(60), names.with(0, "W".repeat(40)));
    const ask = asTeacher(teacher, link);
    const words = [..."abcdefghijklmnopqrstuvwxy"].map((letter) => `accommodation${letter}`);
    await setHomework(teacher, { words: words.join("\n"), title: "Long", due: "2099-01-01" });
    const [{ id }] = (await ask()).assignments;
    for (let week = 1; week <= 25; week++) {
      await ask(`/assignments/${id}/copy`, { title: `Week ${week}`, due: `${2000 + week}-06-01` });
    }
    await page.reload();
    await teacher.sees(".long-list [role=status]", "Showing 20 of 26.");
    await teacher.use("Show more");
    await teacher.sees(".assignments a:focus", /^Week 6/);
    await cell(teacher, "Find").fill("LONG");
    await teacher.link("Long").tap();
    await teacher.sees(".progress h4 >> nth=0", "Not started: 40");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

    // A4 is the narrower paper and Letter the shorter. This is both, less margins of 15 mm.
    const paper = { width: 680, height: 942 };
    await page.setViewportSize(paper);
    await page.emulateMedia({ media: "print" });
    const spilling = (selector) =>
      page
        .locator(selector)
        .evaluateAll((all) =>
          all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.className),
        );
    assert.deepEqual(await teacher.texts(".marks-grid thead span"), words);
    assert.deepEqual(await spilling("html, .marks-grid, .marks-grid thead th"), []);
    assert.deepEqual(await teacher.texts(":is(.button, nav, .masthead)"), []);
    await page.goBack();
    await teacher.sees(".assignments a", /^Long/);

    await page.goto(link.replace("#", "?view=cards#"));
    await page.locator(".pupil-cards").waitFor();
    assert.deepEqual(await spilling("html, .pupil-cards :is(li, p)"), []);
    const margin = { top: "15mm", right: "15mm", bottom: "15mm", left: "15mm" };
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format, margin })).toString("latin1");
      assert.equal(pdf.match(/\/Type \/Page\b/g).length, names.length / 8, format);
    }
  }),
);
