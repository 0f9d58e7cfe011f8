// A failure says what to do in a player's words, and never passes for an empty answer.

import { test } from "node:test";
import { audit } from "./support/checks.js";
import { dropConnection } from "./support/device.js";
import { eventually } from "./support/player.js";
import { LAPTOP, NO_WASM, PHONE, useSite } from "./support/site.js";

const { addPack, on } = useSite();
const NOT_LOADED = "Part of Wordtwirl did not load. Check your connection, and try again.";

/** Gives a function that mends it. */
async function breakFile(player, name) {
  player.expectFailure(/ERR_CONNECTION_RESET/);
  await player.page.route(`**/${name}`, (route) => route.abort("connectionreset"));
  return () => player.page.unroute(`**/${name}`);
}

for (const file of ["games/warp.js", "play/outbox.js", "pages/play.json", "pages/page.json"]) {
  test(
    `a screen that lacks ${file} says so, and Try again brings it`,
    on(PHONE, async (player, page) => {
      const mend = await breakFile(player, file);
      await page.goto("/play/warp?deal=bobcat");
      await player.sees(".failure p", NOT_LOADED);
      await audit(player, "not-loaded");
      await mend();
      await player.use("Try again");
      await player.phase("playing");
    }),
  );
}

for (const file of ["hints-sheet.js", "hints.json"]) {
  test(
    `a dialog that lacks ${file} says so, and opens later with the game as it was`,
    on(LAPTOP, async (player, page) => {
      await player.open("/play/warp?deal=bobcat");
      await player.guess("boat");
      await player.meter("Score", 4);
      const mend = await breakFile(player, file);
      await page.keyboard.press("?");
      await player.sees("#notice", NOT_LOADED);
      await mend();
      await eventually(async () => {
        await page.keyboard.press("?");
        await page.locator("dialog.hints").waitFor({ timeout: 3000 });
      });
      await player.meter("Score", 4);
    }),
  );
}

test(
  "neither a parser's text nor an exception's is shown",
  on(NO_WASM, async (player, page) => {
    player.expectFailure(/status of 400/);
    await player.open("/play/warp?deal=bobcat");
    await page.route("**/moves", (route) => route.continue({ postData: "{" }), { times: 1 });
    await player.guess("boat");
    await player.sees("#notice", "That was not understood. Check what you typed, or the link.");
    await page.route("**/api/lists", (route) => route.fulfill({ json: {} }));
    await page.goto("/lists");
    await player.sees(".failure p", "Something went wrong. Try again, or reload the page.");
  }),
);

test(
  "with the server out of reach, the settings do not say that it has no packs",
  on(LAPTOP, async (player) => {
    addPack("week3", ["friend"]);
    await player.open("/play/warp?deal=bobcat");
    await dropConnection(player);
    await player.button("Settings").click();
    await player.sees(".packs p", /cannot be reached/);
  }),
);

test(
  "a board that cannot be read says why",
  on(NO_WASM, async (player, page) => {
    player.expectFailure(/status of 500/);
    await page.route("**/api/highscores?*", (route) => route.fulfill({ status: 500 }));
    await player.open("/play/sprint", "ready");
    await player.sees(".leaderboard p", "The server answered with error 500.");
  }),
);
