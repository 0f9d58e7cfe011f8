// Worksheets, on the screen and on paper.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { testInEveryBrowser } from "./support/browsers.js";
import { audit } from "./support/checks.js";
import { serveFiles, useStaticSite } from "./support/file-server.js";
import { cell, makeList } from "./support/lists.js";
import { eventually, SAVING_MS } from "./support/player.js";
import { LAPTOP, NO_WASM, PHONE, useSite } from "./support/site.js";

const { on, terminal } = useSite();
const site = useStaticSite();

const WEEK = [
  "necessary February separate rhythm believe friend because island knowledge library",
  "different beautiful calendar business surprise weight through answer eighth café",
].flatMap((line) => line.split(" "));

const saved = async (player) => String(await player.download("Save"));

/** How many pages the browser prints on A4 and on Letter. With WORDTWIRL_SHOTS set, keeps them there. */
async function pagesPrinted(page, name) {
  const counts = [];
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    const folder = process.env.WORDTWIRL_SHOTS;
    if (folder) writeFileSync(join(folder, `worksheet-${name}-${format}.pdf`), pdf);
    counts.push(pdf.toString("latin1").match(/\/Type \/Page\b/g).length);
  }
  return counts;
}

test(
  "a kept list makes the command's own page, which prints a sheet to a page on both papers",
  on(LAPTOP, async (player, page) => {
    const command = (...options) =>
      terminal(["worksheet", "-", "--seed=7", "--title=<b>Week 3", ...options], WEEK.join("\n"));
    await page.goto("/lists");
    await makeList(player, WEEK.join("\n"), "<b>Week 3");
    await player.link("Make a worksheet").click();
    await player.sees(".paper:first-child h1", "<b>Week 3");
    await cell(player, "Seed").fill("7");
    await cell(player, "Versions").fill("2");
    // At once, while the sheet on show is still the old one.
    assert.equal(await saved(player), command("--versions=2"));
    await audit(player, "worksheet");
    assert.deepEqual(await pagesPrinted(page, "scrambles"), [3, 3]);

    await page.getByLabel("Weave grid").check();
    await page.reload();
    await page.locator(".key svg").first().waitFor();
    const grids = await saved(player);
    assert.equal(grids, command("--versions=2", "--kind=grid"));
    await page.emulateMedia({ colorScheme: "dark" });
    assert.deepEqual(await pagesPrinted(page, "grid"), [3, 3]);
    await page.evaluate(() => addEventListener("beforeprint", () => (document.title = "printed")));
    await player.button("Print").click();
    await eventually(async () => assert.equal(await page.title(), "printed"));

    await cell(player, "Versions").fill("31");
    await player.sees(".output .bad", /1 to 30 versions/);
    assert.ok(await player.button("Print").isDisabled());

    const file = await page.context().newPage();
    await file.setContent(grids);
    assert.deepEqual(await pagesPrinted(file, "saved"), [3, 3]);
    const words = terminal(["words", "list", "--tier=common"]);
    for (const kind of ["scrambles", "grid"]) {
      const options = ["--count=100", "--seed=1", "--word-bank", "--no-key", `--kind=${kind}`];
      await file.setContent(terminal(["worksheet", "-", ...options], words));
      const sheets = await file.locator(".paper").count();
      assert.deepEqual(await pagesPrinted(file, `100-${kind}`), [sheets, sheets]);
    }
  }),
);

test(
  "with no WebAssembly the server makes it, of a file but never of a list's code",
  on({ ...NO_WASM, ...PHONE }, async (player, page) => {
    const post = async (path, data) => (await page.request.post(path, { data })).json();
    const { id } = await post("/api/lists", "secret\nhidden");
    const { code } = await post(`/api/lists/${id}/code`, {});
    player.expectFailure(/404/);
    for (const name of [id, code]) {
      await page.goto(`/worksheet?list=${name}`);
      await player.sees("#notice", /list/);
      await player.sees(".output [role=status]", /^Type, paste or upload/);
    }

    const list = "word;clue\nice cream;<i>cold</i>\nzz;\nisland;";
    await player.upload("Upload a file", Buffer.from(list));
    await player.sees(".output .advice", /"zz" was left out/);
    assert.deepEqual((await player.texts(".answer")).sort(), ["ice cream", "island"]);
    assert.ok((await player.texts(".clue")).includes("<i>cold</i>"));
    await cell(player, "Seed").fill("9007199254740993");
    assert.equal(
      await saved(player),
      terminal(["worksheet", "-", "--seed=9007199254740993"], list),
    );
    await audit(player, "worksheet");
  }),
);

testInEveryBrowser("a static site makes one with its file server gone", async (tab) => {
  const host = await serveFiles(site);
  await tab.driver.goto(host.url);
  await tab.sees("#offline", /Ready to play offline/, SAVING_MS);
  host.stop();
  await tab.open(`${host.url}worksheet/`);
  await tab.fill("Words", "island");
  await tab.sees(".output [role=status]", /Ready to print/);
  await tab.look("worksheet");
  const box = () => {
    const boxes = document.querySelector(".printed").shadowRoot.querySelectorAll(".boxes i");
    return [boxes.length, getComputedStyle(boxes[0]).borderTopStyle];
  };
  await eventually(async () => assert.deepEqual(await tab.driver.evaluate(box), [6, "solid"]));
  assert.match(await tab.download("Save"), /water.*Answer key.*island/s);
  assert.equal(await tab.errors(), "");
});
