// A move belongs to the word that was on show, and none waits or fails unseen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits } from "./support/checks.js";
import { dropConnection } from "./support/device.js";
import { eventually } from "./support/player.js";
import { endRace, host, join, start, tapLine } from "./support/rooms.js";
import { LAPTOP, NO_WASM, PHONE, useSite } from "./support/site.js";

const { arrive, on } = useSite();
const SPRINT = "/play/sprint?timer=off&deal=dog,python,fish";

/** Moves reach the server, and its answers are lost. Gives a function that mends that. */
async function loseAnswers(player) {
  player.expectFailure(/ERR_CONNECTION_RESET/);
  let isLosing = true;
  await player.page.route("**/moves", async (route) => {
    if (!isLosing) return route.continue();
    await route.fetch();
    await route.abort("connectionreset");
  });
  return () => {
    isLosing = false;
  };
}

test(
  "a guess and a Skip that are made again before an answer comes leave the next word alone",
  on(NO_WASM, async (player) => {
    await player.open(SPRINT);
    const mend = await loseAnswers(player);
    await player.guess("dog");
    await player.sees(".message", "Waiting to send: dog");
    await player.guess("dog");
    await player.use("Skip", "Tab");
    await eventually(async () => assert.equal((await player.view()).round, 2));
    mend();
    await player.meter("Word", "2 of 20");
    await player.sees(".message", "Correct! DOG = 30 pts");
    const { seq, round, streak } = await player.view();
    assert.deepEqual({ seq, round, streak }, { seq: 1, round: 2, streak: 1 });
    assert.deepEqual(await player.texts("#notice"), []);
  }),
);

test(
  "a word that is submitted again while it waits costs no point",
  on({ ...PHONE, wasm: false }, async (player) => {
    await player.open("/play/hunt?deal=friend");
    const mend = await loseAnswers(player);
    await player.guess("find");
    await player.sees(".message", "Waiting to send: find");
    await player.guess("find", "red");
    await player.sees(".message", "Waiting to send: find, red");
    await assertFits(player);
    mend();
    await player.meter("Words", /^2\//);
    await player.meter("Score", 12);
  }),
);

test(
  "a waiting guess is sent as soon as the browser is online",
  on(NO_WASM, async (player, page) => {
    await page.clock.install();
    await player.open(SPRINT);
    // With the page's timers stopped, nothing else can wake the retry.
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
    const mend = await dropConnection(player);
    await player.guess("dog");
    await player.sees("#notice", /connection was lost/);
    await mend();
    await player.meter("Score", 30);
  }),
);

test(
  "guesses that reach the server after the game's end are named",
  on(NO_WASM, async (player, page) => {
    await player.open("/play/hunt?deal=friend&timer=8");
    const { id } = await player.view();
    const mend = await dropConnection(player);
    await player.guess("find", "red");
    await eventually(async () => {
      assert.equal((await (await page.request.get(`/api/games/${id}`)).json()).phase, "over");
    });
    await mend();
    await player.phase("over");
    await player.sees("#notice", "Too late to count: find, red");
  }),
);

test(
  "in a race a waiting guess shows, and so does one that came too late",
  on(LAPTOP, async (ada) => {
    const bo = await arrive();
    const line = await tapLine(bo);
    const code = await host(ada, "Ada", { game: "sprint", timer: "off", deal: ["dog", "fish"] });
    await join(bo, code, "Bo");
    await start(ada, ada, bo);

    line.mute();
    await bo.guess("dog");
    await bo.sees(".message", "Waiting to send: dog");
    await bo.guess("god");
    await eventually(() => assert.equal(line.sent.at(-1).round, 1));
    await line.cut();
    line.mend();
    await bo.sees("#notice", "Too late to count: god");
    await bo.meter("Word", "2 of 20");
    await bo.meter("Streak", 1);
    await bo.phase("playing");

    await bo.page.locator(".game:not(.settling)").waitFor();
    await line.cut();
    await bo.guess("fish");
    await bo.sees(".message", "Waiting to send: fish");
    await endRace(ada);
    line.mend();
    await bo.sees("#notice", "Too late to count: fish");
    await bo.page.context().close();
  }),
);
