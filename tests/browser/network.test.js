// Play over HTTP, which is what a browser with no WebAssembly does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/checks.js";
import { eventually } from "./support/player.js";
import { LAPTOP, NO_WASM, useSite } from "./support/site.js";

const { on } = useSite();

test(
  "a 503 shows its sentence, typing goes on, and the same move is sent again",
  on(NO_WASM, async (player, page) => {
    player.expectFailure(/status of 503/);
    await player.open("/play/warp?deal=bobcat");
    const sent = [];
    let down = true;
    await page.route("**/moves", (route) => {
      sent.push(route.request().postData());
      if (!down) return route.continue();
      return route.fulfill({ status: 503, json: { error: "The database is busy." } });
    });
    await player.guess("boat", "coat");
    await player.spell("ta");
    await player.sees("#notice", "The database is busy. Trying again…");
    await eventually(() => assert.ok(sent.length > 1));
    await audit(player, "notice");
    assert.equal(new Set(sent).size, 1);
    down = false;
    await player.meter("Score", 8);
    assert.deepEqual(await player.texts("#notice"), []);
    assert.equal(await player.typed(), "ta");
  }),
);

test(
  "a 429 is retried no sooner than Retry-After says",
  on(NO_WASM, async (player, page) => {
    player.expectFailure(/status of 429/);
    await player.open("/play/warp?deal=bobcat");
    const times = [];
    await page.route("**/moves", (route) => {
      if (times.push(performance.now()) > 1) return route.continue();
      return route.fulfill({
        status: 429,
        headers: { "Retry-After": "1" },
        json: { error: "Slow." },
      });
    });
    await player.guess("boat");
    await player.meter("Score", 4);
    assert.ok(times[1] - times[0] >= 1000);
  }),
);

test(
  "a guess whose answer is lost gets a notice and a retry, and counts once",
  on(NO_WASM, async (player, page) => {
    player.expectFailure(/ERR_CONNECTION_RESET/);
    await player.open("/play/hunt?deal=friend");
    let down = true;
    await page.route("**/moves", async (route) => {
      if (!down) return route.continue();
      await route.fetch();
      await route.abort("connectionreset");
    });
    await player.guess("find");
    await player.sees("#notice", "The connection was lost. Trying again…");
    down = false;
    await player.meter("Score", 8);
    await player.sees(".message", "FIND +8");
    assert.equal((await player.view()).seq, 1);
  }),
);

test(
  "after a move in another tab, the page catches up and its own guess counts",
  on(NO_WASM, async (player, page) => {
    player.expectFailure(/status of 409/);
    await player.open("/play/warp?deal=bobcat");
    const { id } = await player.view();
    const data = { move: "guess", word: "abbot", seq: 1 };
    await page.request.post(`/api/games/${id}/moves`, { data });
    await player.guess("boat");
    await player.meter("Score", 9);
  }),
);

for (const device of [LAPTOP, NO_WASM]) {
  test(
    `a bad link says why, and Start still works, ${device.wasm === false ? "on the server" : "on the device"}`,
    on(device, async (player) => {
      player.expectFailure(/status of 4\d\d/);
      for (const query of ["deal=zzzzzz", "id=nothing"]) {
        await player.open(`/play/warp?${query}`, "ready");
        await player.sees("#notice", query.startsWith("deal") ? /zzzzzz/i : /game/);
        await player.use("Start", "Enter");
        await player.phase("playing");
      }
    }),
  );
}

test(
  "moves that are waiting survive a reload, and each counts once",
  on(NO_WASM, async (player, page) => {
    player.expectFailure(/ERR_CONNECTION_RESET/);
    for (const firstArrives of [false, true]) {
      await player.open("/play/hunt?deal=friend");
      await page.route("**/moves", async (route) => {
        if (firstArrives) await route.fetch();
        await route.abort("connectionreset");
      });
      await player.guess("find", "red");
      await player.sees("#notice", /connection was lost/);
      await page.reload();
      await page.unrouteAll({ behavior: "wait" });
      await player.meter("Score", 12);
      assert.equal((await player.view()).seq, 2);
      assert.equal(await page.evaluate(() => sessionStorage.length), 0);
    }
  }),
);
