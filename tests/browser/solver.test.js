import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/checks.js";
import { eventually } from "./support/player.js";
import { LAPTOP, NO_WASM, PHONE, useSite } from "./support/site.js";

const { on } = useSite();

for (const device of [LAPTOP, PHONE]) {
  test(
    `the solver finds words and phrases on a ${device.name}`,
    on(device, async (player, page) => {
      player.expectFailure(/400/);
      await page.goto("/");
      await player.link("Solver").click();
      await page.getByLabel("Letters").fill("jaz?");
      await player.sees(".results li:has-text('jazz'):not(.rare) u", "z");
      await audit(player, "solver");
      await page.getByLabel("Pattern").fill("j_zz");
      await player.sees(".results li", /^jazz \d+ points, blank as Z/);
      await page.getByLabel("Letters").fill("a".repeat(65));
      await player.sees("form [role=alert]", /64/);
      assert.deepEqual(await player.texts(".results li"), []);
      await page.getByRole("tab", { name: "Phrases" }).click();
      await page.getByLabel("Name or phrase").fill("dormitory");
      await page.getByText("dirty room", { exact: true }).waitFor();
      await audit(player, "phrases");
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
