// The device and the server: which plays what, and how they keep alike.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/checks.js";
import {
  apiCalls,
  DATABASE,
  dropConnection,
  leaveApp,
  notices,
  serverHas,
  withCookieOf,
} from "./support/device.js";
import { eventually } from "./support/player.js";
import { LAPTOP, NO_WASM, PHONE, useSite } from "./support/site.js";
import { anagram, dailyWord } from "./support/words.js";

const { on } = useSite();

/** Leaves a game unfinished, finds a word of the daily, and finishes a game with two words missed. */
async function playABit(player) {
  await player.open("/play/hunt?deal=friend&timer=off");
  await player.guess("find");
  await player.meter("Score", 8);
  await player.open("/daily");
  await player.guess(dailyWord());
  await player.meter("Streak", 1);
  await player.open("/play/warp?deal=bobcat");
  await player.guess("boat", "coat", "taco");
  await player.end("Give up");
  await serverHas(player, (me) => me.stats.warp.games, 1);
}

/** Starts at the daily, which must not be dealt afresh. */
async function findsItAll(player) {
  await player.page.goto("/daily");
  // `slowToCatchUp` takes 8 of these seconds.
  await player.phase("playing", 30_000);
  assert.equal((await player.texts(".slot .word-button, .bonus-words strong")).length, 1);
  await player.link("Wordtwirl home").click();
  await player.sees(".daily .best", "1-day streak");
  await player.sees(".practice .quiet", "2 words due");
  await player.sees(".cards .best:not(:empty)", "Best 12");
  await player.link("Continue Hunt").click();
  await player.meter("Score", 8);
}

/** Runs in the page. The engine takes longer over the first answer than a server is waited for. */
function slowToCatchUp() {
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (message) {
    if (!message?.job?.request.includes("takeAnswer")) return postMessage.call(this, message);
    MessagePort.prototype.postMessage = postMessage;
    setTimeout(() => this.postMessage(message), 8_000);
  };
}

test(
  "a second device, and one that has lost its storage, get everything by the cookie",
  on(LAPTOP, async (player, page) => {
    const calls = apiCalls(player);
    await playABit(player);
    assert.deepEqual(new Set(calls), new Set(["GET /api/me", "POST /api/me/sync"]));
    await on(await withCookieOf(player, LAPTOP), findsItAll)();

    await leaveApp(player);
    const lose = (name) =>
      new Promise((done) => {
        indexedDB.deleteDatabase(name).onsuccess = done;
      });
    await page.evaluate(lose, DATABASE);
    await page.addInitScript(slowToCatchUp);
    await findsItAll(player);
  }),
);

test(
  "a player who has only played on the server finds everything, and goes on there",
  on(NO_WASM, async (old) => {
    await playABit(old);
    await on(await withCookieOf(old, LAPTOP), async (player, page) => {
      await findsItAll(player);
      await player.guess("red");
      await player.meter("Score", 12);
      const id = new URL(page.url()).searchParams.get("id");
      assert.equal((await old.get(`/api/games/${id}`)).score, 12);

      await player.open("/play/warp?deal=aspire");
      await player.link("Wordtwirl home").click();
      for (const game of ["Warp", "Hunt"]) await player.link(`Continue ${game}`).waitFor();
      await player.button("Settings").click();
      const { games } = JSON.parse(await player.download("Export"));
      const deals = games.map(({ record }) => record.events[0].word);
      assert.deepEqual(deals, ["bobcat", "aspire"]);
    })();
  }),
);

test(
  "a game that is played on two devices keeps the finds of both, and plays on",
  on(LAPTOP, async (one) => {
    await one.open("/play/warp?deal=bobcat");
    await one.guess("boat");
    await one.meter("Words", "1/5");
    await on(await withCookieOf(one, LAPTOP), async (two) => {
      two.expectFailure(/status of 404/);
      await eventually(async () => {
        await two.page.goto(one.page.url());
        await two.page.locator(".game:not([data-phase=loading])").waitFor();
        assert.deepEqual(await two.texts('[data-meter="Words"]'), ["1/5"]);
      });
      const mend = await dropConnection(one);
      await one.guess("coat");
      await two.guess("taco", "zzzz", "abbot");
      await Promise.all([one.meter("Words", "2/5"), two.meter("Words", "3/5")]);
      await two.setHidden(true);
      await mend();
      await one.guess("bobcat");
      // Coming back to a page syncs it.
      await eventually(async () => {
        for (const player of [one, two]) await player.setHidden(false);
        for (const player of [one, two]) {
          assert.deepEqual(await player.texts(".ending h2"), ["You found them all"]);
        }
      });
      await serverHas(one, ({ stats }) => [stats.warp.games, stats.warp.won], [1, 1]);
    })();
  }),
);

test(
  "play goes on through a dropped connection with no notice, and syncs afterwards",
  on(LAPTOP, async (player, page) => {
    const shown = await notices(player);
    await player.open("/play/warp?deal=bobcat");
    const mend = await dropConnection(player);
    await player.guess("boat");
    await page.waitForEvent("requestfailed");
    await page.reload();
    await player.meter("Score", 4);
    await player.guess("coat");
    await player.end("Give up");
    await player.link("All games").click();
    await player.sees(".cards .best:not(:empty)", "Best 8");
    await player.link("Your own words").click();
    await page.getByLabel("Words", { exact: true }).fill("friend\nschool");
    await player.use("Save list");
    await player.sees(".advice", /on this device only/);
    await player.link("Play").click();
    await player.link("Hunt").click();
    await player.phase("playing");

    assert.equal((await player.get("/api/me")).stats.warp.games, 0);
    await mend();
    await serverHas(player, (me) => me.stats.warp.high_score, 8);
    assert.deepEqual(shown, []);
  }),
);

test(
  "a ranked game is the server's, with the device's settings, and its result comes back",
  on(LAPTOP, async (player, page) => {
    await page.goto("/");
    await player.ask("changeSetting", "statistics", false);
    await player.link("Sprint").first().click();
    await player.guess(anagram(await player.phase("playing").then(() => player.letters())));
    await player.meter("Score", 40);
    const { id } = await player.view();
    assert.equal((await player.get(`/api/games/${id}`)).board, "wordscramble_random_60s");
    await player.end("Finish");
    await player.link("All games").click();
    await player.sees(".cards .best:not(:empty)", "Best 40");
    assert.equal((await player.ask("me")).stats.sprint.games, 0);
    assert.equal(await player.link("Continue").count(), 0);
  }),
);

for (const device of [LAPTOP, PHONE]) {
  test(
    `with no connection Sprint says beforehand that it is unranked, on a ${device.name}`,
    on(device, async (player, page) => {
      await player.open("/play/warp?deal=bobcat");
      await player.link("Wordtwirl home").click();
      const mend = await dropConnection(player);
      await page.getByRole("link", { name: "Sprint", exact: true }).click();
      await player.phase("ready");
      await player.sees(".unranked", "No connection, so the next game is unranked.");
      await audit(player, "sprint-unranked");
      await player.use("Start", "Enter");
      await player.phase("playing");
      await player.guess(anagram(await player.letters()));
      await player.meter("Score", 40);
      assert.equal((await player.view()).board, null);
      await player.end("Finish");
      await player.sees(".unranked", /unranked/);
      await audit(player, "sprint-unranked-over");

      await mend();
      await page.locator(".unranked").waitFor({ state: "hidden" });
      await player.button("Play again").click();
      await player.phase("playing");
      assert.equal((await player.view()).board, "wordscramble_random_60s");
    }),
  );
}

test(
  "leaving a server's game in a tunnel takes its notice down",
  on(LAPTOP, async (player, page) => {
    await player.open("/play/sprint?timer=120");
    await dropConnection(player);
    await player.guess(await player.letters());
    await player.sees("#notice", /connection was lost/);
    await player.link("Wordtwirl home").click();
    await page.getByRole("link", { name: "Warp", exact: true }).click();
    await player.phase("playing");
    // What is being tried again is the move, or a look at the game that was ahead of it in line.
    await page.waitForEvent("requestfailed", (request) => request.url().includes("/api/games/"));
    assert.deepEqual(await player.texts("#notice"), []);
  }),
);

test(
  "a server that never answers holds up no first game",
  on(LAPTOP, async (player, page) => {
    await page.route("**/api/**", () => {});
    await player.open("/play/warp?deal=bobcat");
    await player.guess("boat");
    await player.meter("Score", 4);
  }),
);

test(
  "a new visitor is given one cookie, and so is one who has lost it",
  on(LAPTOP, async (player, page) => {
    for (const _ of ["new", "lost"]) {
      const cookies = [];
      const note = (response) => cookies.push(response.headerValue("set-cookie"));
      await leaveApp(player);
      await page.context().clearCookies();
      page.on("response", note);
      await player.open("/play/sprint?timer=120");
      await player.end("Finish");
      await player.phase("over");
      page.off("response", note);
      assert.equal(new Set((await Promise.all(cookies)).filter(Boolean)).size, 1);
    }
  }),
);
