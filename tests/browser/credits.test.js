import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { audit } from "./support/checks.js";
import { LAPTOP, PHONE, useSite } from "./support/site.js";

const { on } = useSite();
const NOTICES = ["data/licenses", "data/languages/licenses"].flatMap((folder) =>
  readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "utf8")),
);
const wordsOf = (text) => text.replace(/\s+/g, " ").trim();

for (const device of [LAPTOP, PHONE]) {
  test(
    `every source is credited, and the notice that asks for it is on show, on a ${device.name}`,
    on(device, async (player, page) => {
      await page.goto("/");
      await player.link("Word sources").click();
      await player.sees(".advice", /^UKACD.*Copyright \(c\) J Ross Beresford.*as possible\.$/s);
      await audit(player, "credits");
      for (const summary of await page.locator("summary").all()) await summary.click();
      const shown = await page.locator("details").allInnerTexts();
      assert.deepEqual(shown.map(wordsOf).sort(), NOTICES.map(wordsOf).sort());
      await audit(player, "credits-open");
    }),
  );
}
