// The backend's part in the journey and in statistics over time, whichever side answers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dropConnection, newTab, serverHas, withCookieOf } from "./support/device.js";
import { serveFiles, useStaticSite } from "./support/file-server.js";
import { eventually } from "./support/player.js";
import { LAPTOP, NO_WASM, useSite } from "./support/site.js";

const { on } = useSite();
const site = useStaticSite();

const guess = (player, { id, seq }, word) =>
  player.ask("play", id, { move: "guess", word, seq: seq + 1 });
const found = (view) => view.found.map(({ word }) => word);

test(
  "the levels are downloaded once one is opened, and two tabs open one game",
  on(LAPTOP, async (one, page) => {
    const asked = [];
    page.context().on("request", (it) => it.url().endsWith("journey.bin") && asked.push(it));
    await one.open("/play/warp?deal=bobcat");
    assert.equal((await one.ask("me")).journey.next.chapter_name, "Dew Meadow");
    assert.equal((await one.ask("journey")).chapters[0].stars.length, 20);
    assert.equal(asked.length, 0);

    const two = await newTab(one);
    await two.open(page.url());
    const views = await Promise.all([one, two].map((tab) => tab.ask("openLevel")));
    assert.ok(asked.length > 0);
    assert.deepEqual(views[0], views[1]);
    await guess(one, views[0], "act");
    assert.equal((await guess(two, await two.ask("openLevel", 1), "cat")).stars, 3);
    assert.deepEqual((await one.ask("wordsLearned")).levels, [{ level: 1, words: ["act", "cat"] }]);
  }),
);

test(
  "a level that is won with no connection reaches the server and another device",
  on(LAPTOP, async (player) => {
    await player.open("/play/warp?deal=bobcat");
    const mend = await dropConnection(player);
    await guess(player, await guess(player, await player.ask("openLevel"), "cat"), "act");
    await mend();
    await serverHas(player, ({ journey }) => journey.stars, 3);
    await on(await withCookieOf(player, LAPTOP), async (other) => {
      await other.open("/play/warp?deal=aspire");
      assert.equal((await other.ask("openLevel")).journey.number, 2);
    })();
  }),
);

test(
  "a level that was begun on the server goes on there",
  on(NO_WASM, async (old) => {
    await old.open("/play/warp?deal=bobcat");
    await guess(old, await old.ask("openLevel"), "act");
    await on(await withCookieOf(old, LAPTOP), async (player) => {
      await player.open("/play/warp?deal=aspire");
      await player.page.reload();
      const view = await player.ask("openLevel");
      assert.deepEqual(found(view), ["act"]);
      assert.equal((await guess(player, view, "cat")).result, "won");
      // At once, as the ending's button does.
      assert.equal((await player.ask("openLevel", 2)).journey.number, 2);
      const again = await player.ask("openLevel", 1);
      assert.deepEqual([found(again), again.journey.best_before], [[], 3]);
    })();
  }),
);

test(
  "after one visit to a static site, a level opens with its host gone",
  on({ ...LAPTOP, serviceWorkers: "allow" }, async (player, page) => {
    const host = await serveFiles(site);
    await page.goto(host.url);
    await player.isReadyOffline();
    host.stop();
    await player.open(`${host.url}play/warp?deal=bobcat`);
    assert.deepEqual((await player.ask("openLevel")).grid, ["---", ".-.", ".-."]);
  }),
);

for (const [side, device] of Object.entries({ device: LAPTOP, server: NO_WASM })) {
  test(
    `the ${side} counts each game on the player's own date when the clocks change`,
    on({ ...device, timezoneId: "America/New_York" }, async (player, page) => {
      await player.open("/play/warp?deal=bobcat");
      await player.end("Give up");
      await serverHas(player, ({ stats }) => stats.warp.games, 1);
      const profile = await player.get("/api/me/export");
      const times = ["2025-03-08T23:30-05:00", "2025-03-10T00:30-04:00", "2025-03-10T21:00-04:00"];
      profile.results = times.map((id) => ({
        ...profile.results[0],
        id,
        ended_at: Date.parse(id),
      }));
      await page.request.post("/api/me/import", { data: profile });
      await page.clock.setFixedTime(new Date("2025-03-10T23:00-04:00"));
      await page.reload();
      await eventually(async () => {
        const { days } = await player.ask("activity", { game: "warp", days: 3 });
        const counts = Object.fromEntries(days.map(({ date, games }) => [date, games]));
        assert.deepEqual(counts, { "2025-03-08": 1, "2025-03-09": 0, "2025-03-10": 2 });
      });
    }),
  );
}
