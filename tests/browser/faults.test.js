// When storage, a download or the engine itself fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/checks.js";
import {
  apiCalls,
  inWorker,
  serverHas,
  storedRows,
  storeRows,
  withoutServer,
} from "./support/device.js";
import { eventually } from "./support/player.js";
import { LAPTOP, NO_WASM, PHONE, useSite } from "./support/site.js";

const { on } = useSite();

/** In a game of bobcat: the fault is told once, play goes on, and the export has all of it. */
async function playsOn(player, told) {
  await player.guess("coat");
  await player.sees(".fault p", told);
  await player.sees(".message .good", /COAT/);
  const { games } = JSON.parse(await player.download("Export"));
  assert.equal(games.at(-1).record.events.at(-1).word, "coat");
  await player.button("Close").click();
  await player.guess("taco");
  await player.sees(".message .good", /TACO/);
  assert.equal(await player.page.locator(".fault").count(), 0);
}

test(
  "storage fills up during a game",
  on(LAPTOP, async (player, page) => {
    await player.open("/play/warp?deal=bobcat");
    await player.guess("boat");
    await player.meter("Score", 4);
    // As a browser does it: the write is accepted, and its transaction then fails.
    await page.workers()[0].evaluate(() => {
      const error = new DOMException("", "QuotaExceededError");
      Object.defineProperty(IDBTransaction.prototype, "error", { value: error });
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...given) {
        const request = put.apply(this, given);
        request.onsuccess = () => this.transaction.abort();
        return request;
      };
    });
    await playsOn(player, /storage is full/);
    await player.meter("Score", 12);
    await player.end("Give up");
    await serverHas(player, (me) => me.stats.warp.high_score, 12);
    await page.reload();
    await player.sees(".final", "12 points");
  }),
);

for (const device of [LAPTOP, PHONE]) {
  test(
    `storage is refused on a ${device.name}`,
    on(device, async (player) => {
      await inWorker(player, () => {
        indexedDB.open = () => {
          throw new DOMException("", "SecurityError");
        };
      });
      await player.open("/play/warp?deal=bobcat");
      await player.sees(".fault p", /won’t let/);
      await audit(player, "storage-refused");
      await playsOn(player, /won’t let/);
    }),
  );
}

test(
  "some rows are damaged, and new play is still saved",
  on(LAPTOP, async (player, page) => {
    await withoutServer(player);
    await storeRows(player, [
      [["settings", "me"], "{"],
      [["cards", "me", "boat"], 7],
      [["cards", "me", "coat"], "\ud800"],
    ]);
    await player.open("/play/warp?deal=bobcat");
    await playsOn(player, /damaged/);
    await page.reload();
    await player.meter("Score", 8);
    assert.equal(await page.locator(".fault").count(), 0);
  }),
);

test(
  "the database lacks its stores",
  on(LAPTOP, async (player) => {
    await storeRows(player, [], { stores: ["other"] });
    await player.open("/play/warp?deal=bobcat");
    await playsOn(player, /not being saved/);
  }),
);

test(
  "a damaged index of the words is made again",
  on(LAPTOP, async (player, page) => {
    await player.open("/play/warp?deal=bobcat");
    const cutShort = () =>
      new Promise((resolve) => {
        indexedDB.open("wordtwirl words /").onsuccess = ({ target: { result: database } }) => {
          const store = database.transaction("indexes", "readwrite").objectStore("indexes");
          store.openCursor().onsuccess = ({ target: { result: cursor } }) => {
            cursor?.update(cursor.value.slice(0, cursor.value.size / 2));
            store.transaction.oncomplete = () => resolve(cursor !== null);
          };
        };
      });
    await eventually(async () => assert.ok(await page.evaluate(cutShort)));
    await Promise.all([page.waitForRequest(/words\.bin/), page.reload()]);
    await player.phase("playing");
    await player.guess("boat");
    await player.meter("Score", 4);
  }),
);

test(
  "a newer release's database is refused, and left as it is",
  on(LAPTOP, async (player) => {
    const rows = [[["names", "me"], '"Ada"']];
    await storeRows(player, rows, { version: 2 });
    await player.open("/play/warp?deal=bobcat");
    await playsOn(player, /newer Wordtwirl/);
    assert.deepEqual(await storedRows(player), rows);
  }),
);

test(
  "a connection to storage that the browser closes is opened again",
  on(LAPTOP, async (player, page) => {
    await withoutServer(player);
    await player.open("/play/warp?deal=bobcat");
    await page.workers()[0].evaluate(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return this.transaction(...given);
      };
    });
    await player.guess("boat");
    await player.meter("Score", 4);
    assert.equal(await page.locator(".fault").count(), 0);
    await page.reload();
    await player.meter("Score", 4);
  }),
);

test(
  "a trap refuses one move, and the engine starts again",
  on(LAPTOP, async (player, page) => {
    await withoutServer(player);
    await inWorker(player, () => {
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = async (...given) => {
        const instance = await instantiate(...given);
        // A later one only indexes the words.
        self.instance ??= instance;
        return instance;
      };
    });
    await player.open("/play/warp?deal=bobcat");
    await player.guess("boat");
    await player.meter("Score", 4);
    // It panics while its buffers are borrowed, so every later call does too.
    const spoil = () => self.instance.exports.resize(0, -1);
    await assert.rejects(page.workers()[0].evaluate(spoil), /unreachable/);
    await player.guess("coat");
    await player.sees("#notice", /Something went wrong/);
    await player.guess("coat");
    await player.meter("Score", 8);
  }),
);

for (const device of [LAPTOP, PHONE]) {
  test(
    `a download that breaks or is cut short is retried, and shows its progress on a ${device.name}`,
    on(device, async (player, page) => {
      player.expectFailure(/ERR_CONNECTION_RESET/);
      const tries = [];
      await page.route("**/*-words.bin", (route) => tries.push(route));
      await page.goto("/play/warp?deal=bobcat");
      await player.sees(".download", "Downloading the words…");
      await eventually(async () => {
        const share = await page.getByRole("progressbar").evaluate(({ value }) => value);
        assert.ok(share > 0 && share < 1, String(share));
      });
      await audit(player, "download");
      await tries[0].abort("connectionreset");
      await player.sees(".download", "The download broke. Trying again…");
      await eventually(() => assert.equal(tries.length, 2));
      const whole = await (await tries[1].fetch()).body();
      await tries[1].fulfill({ body: whole.subarray(0, whole.length / 2) });
      await eventually(() => tries[2].continue());
      await player.phase("playing");
      assert.equal(await page.locator(".download").count(), 0);
    }),
  );
}

test(
  "a Worker whose script does not arrive is started again",
  on(LAPTOP, async (player, page) => {
    player.expectFailure(/ERR_CONNECTION_RESET/);
    const calls = apiCalls(player);
    await page.route("**/device/worker.js", (route) => route.abort("connectionreset"), {
      times: 1,
    });
    await player.open("/play/warp?deal=bobcat");
    assert.ok(calls.includes("POST /api/me/sync") && !calls.includes("POST /api/games"));
  }),
);

test(
  "meanings that cannot be downloaded are told of, and tried again",
  on(LAPTOP, async (player, page) => {
    player.expectFailure(/ERR_CONNECTION_RESET/);
    await page.route("**/*-meanings.bin", (route) => route.abort("connectionreset"));
    await player.open("/play/warp?deal=bobcat");
    await player.guess("boat");
    await player.button("boat").click();
    await player.sees(".word-card .meaning", /could not be downloaded/);
    await player.use("Close", "Escape");
    await page.unrouteAll();
    await player.button("boat").click();
    await player.sees(".word-card .meaning", /vessel/);
  }),
);

test(
  "the server plays if the browser refuses the module",
  on(LAPTOP, async (player, page) => {
    await page.route("**/engine.wasm", (route) => route.fulfill({ body: "\0asm" }));
    const calls = apiCalls(player);
    await player.open("/play/warp?deal=bobcat");
    await player.guess("boat");
    await player.meter("Score", 4);
    assert.ok(calls.includes("POST /api/games"));
  }),
);

test(
  "with no WebAssembly, a static site says why it cannot play",
  on(NO_WASM, async (player, page) => {
    await withoutServer(player);
    await page.goto("/");
    await player.sees("#notice", /needs WebAssembly/);
    await player.open("/play/warp?deal=bobcat", "ready");
    await player.sees("#notice", /needs WebAssembly/);
  }),
);
