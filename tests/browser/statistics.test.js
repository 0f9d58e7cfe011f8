import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/checks.js";
import { eventually } from "./support/player.js";
import { NO_WASM, PHONE, useSite } from "./support/site.js";

const { on } = useSite();

const figure = (player, name, expected) =>
  player.sees(`.statistics div:has(dt:text-is("${name}")) dd`, expected);

/** The heights of the bars that have any, as shares of the tallest. */
async function bars(page) {
  const heights = await page
    .locator(".chart rect")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().height).filter(Boolean));
  return heights.map((it) => Number((it / Math.max(...heights)).toFixed(2)));
}

for (const [device, where] of [
  [PHONE, "on the device"],
  [NO_WASM, "on the server"],
]) {
  test(
    `finished games are charted, together and by game, ${where}`,
    on(device, async (player, page) => {
      await page.goto("/");
      await player.link("Statistics").click();
      await player.sees(".chart-frame", /^Finish a game/);
      await audit(player, "statistics-empty");

      await player.open("/play/warp?deal=bobcat");
      await player.guess("boat", "coat", "taco", "abbot", "bobcat");
      await player.phase("over");
      await player.open("/play/hunt?deal=planets&timer=off");
      await player.guess("plan");
      await player.end("Give up");
      await player.phase("over");

      await page.goto("/statistics");
      await player.sees(".chart-total", "6 in the last 30 days");
      await figure(player, "Games", 2);
      await page.getByRole("img", { name: /The most was 6/ }).waitFor();
      assert.equal(await page.locator(".chart rect").count(), 30);
      assert.deepEqual(await bars(page), [1]);
      await page.getByText("As a table").click();
      assert.deepEqual((await player.texts(".history td")).slice(0, 2), ["6", "2"]);
      await audit(player, "statistics");

      await page.getByLabel("Warp").check();
      await player.sees(".chart-total", "5 in the last 30 days");
      await figure(player, "Longest word", "BOBCAT");
      await page.getByLabel("Year").check();
      await page.getByLabel("Points").check();
      await player.sees(".chart-total", "23 in the last 12 months");
      assert.equal(await page.locator(".chart rect").count(), 12);
      await audit(player, "statistics-game");

      await page.reload();
      await player.use("Reset statistics");
      await player.use("Reset");
      await player.sees(".chart-frame", /^Finish a game/);
      await page.getByLabel("All", { exact: true }).check();
      await player.sees(".chart-total", "1 in the last 30 days");
    }),
  );
}

test(
  "a bar's height is in proportion to its value",
  on(NO_WASM, async (_, page) => {
    // Games cannot be finished in the past, so the server's last days are given figures.
    await page.route(/\/api\/.*activity/, async (route) => {
      const json = await (await route.fetch()).json();
      for (const [index, words] of [300, 0, 1200, 600].entries()) {
        Object.assign(json.days.at(index - 4), { games: 1, words });
      }
      await route.fulfill({ json });
    });
    await page.goto("/statistics?game=nonsense");
    await page.getByLabel("All", { exact: true }).and(page.locator(":checked")).waitFor();
    await eventually(async () => assert.deepEqual(await bars(page), [0.25, 1, 0.5]));
    assert.deepEqual(await page.locator(".chart line + text").allTextContents(), ["0", "1K", "2K"]);
  }),
);
