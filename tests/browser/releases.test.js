// How one release gives way to the next. The second here differs by having no solver.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serveFiles, useStaticSite } from "./support/file-server.js";
import { eventually, Player, SAVING_MS } from "./support/player.js";
import { LAPTOP, useSite } from "./support/site.js";

const { on } = useSite();
const [first, second] = [useStaticSite(), useStaticSite("--no-solver")];

/** The releases that this document has loaded files from. @param {Player} player */
const releasesIn = ({ page }) =>
  page.evaluate(() => {
    const addresses = performance.getEntriesByType("resource").map(({ name }) => name);
    return [...new Set(addresses.flatMap((it) => it.match(/assets\/(\w+)/)?.[1] ?? []))];
  });

/** @param {Player} player */
const isWaiting = ({ page }) =>
  page.evaluate(async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting));

test(
  "a new release waits for the game in any tab, mixes nothing and keeps the player's data",
  on({ ...LAPTOP, serviceWorkers: "allow" }, async (player, page) => {
    const host = await serveFiles(first);
    await page.goto(host.url);
    await player.isReadyOffline();
    await player.sees("#offline", "Ready to play offline");
    await player.open(`${host.url}play/warp?deal=bobcat`);
    await player.guess("boat");
    await player.meter("Words", "1/5");

    Object.assign(host, { site: second, asked: [] });
    const idle = new Player(await page.context().newPage(), LAPTOP);
    await idle.page.goto(host.url);
    await eventually(async () => assert.ok(await isWaiting(idle)), SAVING_MS);
    // It has not changed, so it is not downloaded again.
    assert.ok(!host.asked.some((path) => path.endsWith("en-meanings.bin")));

    await page.bringToFront();
    await page.reload();
    await player.meter("Words", "1/5");
    await player.guess("abbot", "bobcat", "coat", "taco");
    await page.getByRole("button", { name: "taco" }).last().click();
    await player.sees(".word-card .meaning", /tortilla/);
    await player.use("Close");
    assert.ok(await isWaiting(player));
    for (const tab of [player, idle]) assert.deepEqual(await releasesIn(tab), [first.release]);

    const finished = page.url();
    host.stop();
    await player.link("All games").click();
    for (const tab of [player, idle]) {
      await eventually(async () => assert.deepEqual(await releasesIn(tab), [second.release]));
      await tab.sees("#offline", "Ready to play offline");
      assert.equal(await tab.link("Solver").count(), 0);
    }
    await player.open(finished, "over");
    await player.sees(".ending .trophy", "bobcat");
    // Only once no tab is open is the last worker sure to have retired.
    for (const tab of [player, idle]) await tab.page.goto("about:blank");
    await eventually(async () => {
      await page.goto(host.url);
      const held = String(await page.evaluate(() => caches.keys()));
      await page.goto("about:blank");
      assert.ok(held.includes(second.release) && !held.includes(first.release), held);
    });
    assert.deepEqual(idle.errors, []);
  }),
);

test(
  "with no service worker, a page whose release has gone reloads at the next screen",
  on(LAPTOP, async (player, page) => {
    await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    const host = await serveFiles(first);
    await player.open(`${host.url}play/warp?deal=bobcat`);
    await player.link("Wordtwirl home").click();
    await player.link("Continue").waitFor();
    assert.equal(await page.locator("#offline").textContent(), "");

    host.site = second;
    player.expectFailure(/404/);
    await player.link("Daily").click();
    await player.phase("playing");
    assert.deepEqual(await releasesIn(player), [second.release]);
  }),
);
