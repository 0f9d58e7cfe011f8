import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/checks.js";
import { eventually } from "./support/player.js";
import { NO_WASM, PHONE, useSite } from "./support/site.js";

const { on } = useSite();

for (const device of [{ ...NO_WASM, name: "laptop with no engine" }, PHONE]) {
  test(
    `the solver finds words, phrases and a crossword's answers on a ${device.name}`,
    on(device, async (player, page) => {
      player.expectFailure(/400/);
      const usage = [];
      page.context().on("request", (it) => it.url().includes("-usage") && usage.push(it.url()));
      await page.goto("/");
      await player.link("Solver").click();
      await page.getByLabel("Letters").fill("jaz?");
      await player.sees(".results li:has-text('jazz'):not(.rare) u", "z");
      await audit(player, "solver");
      await page.getByLabel("Pattern", { exact: true }).fill("j_zz");
      await player.sees(".results li", /^jazz \d+ points, blank as Z/);
      await page.getByLabel("Show hooks").check();
      await player.sees(".results li", /back hooks: .*Y/);
      await page.getByLabel("Letters").fill("a".repeat(65));
      await player.sees("form [role=alert]", /64/);
      assert.deepEqual(await player.texts(".results li"), []);
      assert.deepEqual(usage, []);

      await page.getByRole("tab", { name: "Phrases" }).click();
      await page.getByLabel("Name or phrase").fill("dormitory");
      await player.sees(".phrases li:first-child", "dirty room");
      await page.getByLabel("Lengths or pattern").fill("5,5");
      await player.sees("form [role=alert]", /10.*9|9.*10/);
      await page.getByLabel("Lengths or pattern").fill("r___ _____");
      await player.sees(".phrases li:first-child", "room dirty");
      await page.getByLabel("Lengths or pattern").fill("");
      await player.sees(".phrases li:first-child", "dirty room");
      await player.button("dirty").first().click();
      await player.sees(".letters-left .tiles", "moor");
      await page.getByLabel("Drop", { exact: true }).check();
      await player.button("room").click();
      const hasRoom = async () => (await player.texts(".phrases button")).includes("room");
      await eventually(async () => assert.equal(await hasRoom(), false));
      await audit(player, "phrases");

      await page.reload();
      await player.sees(".letters-left .tiles", "moor");
      assert.deepEqual(await player.texts(".chips button"), ["dirty", "room"]);
      await page.goBack();
      await player.sees(".phrases li:first-child", "dirty room");
      await player.button("Stop keeping dirty").click();
      await page.locator(".letters-left").waitFor({ state: "detached" });

      await page.getByRole("tab", { name: "Crossword" }).click();
      await page.getByLabel("What you have so far").fill("b_a__ h_le");
      await player.sees(".results li:first-child", /^black hole/);
      await page.getByLabel("What you have so far").fill("tols_oy");
      await player.sees(".summary", "Nothing fits.");
      await page.getByRole("checkbox", { name: "Names of people" }).check();
      await player.sees(".results li", /^Tolstoy/);
      await audit(player, "crossword");
      await page.getByLabel("Language of the words").selectOption("Spanish");
      await page.getByRole("checkbox", { name: "Names of people" }).waitFor({ state: "hidden" });
    }),
  );
}

test(
  "the solver asks once at a time, and drops an overtaken answer",
  on(NO_WASM, async (player, page) => {
    const held = [];
    const asked = () => held.map((route) => new URL(route.request().url()).search);
    await page.route("**/api/solve?*", (route) => held.push(route));
    await page.goto("/solver");
    await page.getByLabel("Letters").fill("cat");
    await page.keyboard.type("ers");
    await eventually(() => held[0].continue());
    const both = ["?letters=cat&language=en", "?letters=caters&language=en"];
    await eventually(() => assert.deepEqual(asked(), both));
    assert.deepEqual(await player.texts(".results li"), []);
    await held[1].continue();
    await player.sees(".results li:has-text('traces')", /^traces/);
  }),
);

test(
  "a crossword search that ran out of time says so",
  on(NO_WASM, async (player, page) => {
    await page.route("**/api/match?*", async (route) => {
      const answer = await (await route.fetch()).json();
      await route.fulfill({ json: { ...answer, complete: false } });
    });
    await page.goto("/solver");
    await page.getByRole("tab", { name: "Crossword" }).click();
    await page.getByLabel("What you have so far").fill("b_a__ h_le");
    await player.sees(".summary", /^\d+ match.*rare words are missing/);
  }),
);
