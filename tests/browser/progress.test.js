import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/checks.js";
import { eventually } from "./support/player.js";
import { LAPTOP, NO_WASM, PHONE, useSite } from "./support/site.js";
import { anagram, dailyWord } from "./support/words.js";

const { on } = useSite();
const home = (page) => page.locator("a.brand").click();
const card = (page, name) => page.getByRole("link", { name, exact: true });

test(
  "a half-done game's card resumes it, and a new game is one tap away",
  on(PHONE, async (player, page) => {
    await player.open("/play/warp?deal=bobcat");
    await player.guess("boat");
    await player.meter("Score", 4);
    await home(page);
    await player.link("Continue Warp").waitFor();
    await audit(player, "home-resume");
    await card(page, "Warp").tap();
    await player.meter("Score", 4);
    await home(page);
    await player.link("New game Warp").tap();
    await player.meter("Score", 0);
    assert.equal((await player.ask("me")).games.length, 2);
  }),
);

for (const device of [LAPTOP, NO_WASM]) {
  const where = device.wasm === false ? "on the server" : "on the device";

  test(
    `a miss is a card at once, and a game that runs out at home counts, ${where}`,
    on(device, async (player, page) => {
      await player.open("/play/sprint?timer=off&deal=planet,house");
      await player.use("Skip");
      await player.sees(".message", /PLANET/);
      await player.open("/play/unscramble?timer=8&deal=word");
      await home(page);
      await player.sees(".card.practice .tile", 1);
      await player.sees(".card.practice .tile", 2);
    }),
  );

  test(
    `an imported daily joins the one begun here, and home shows it at once, ${where}`,
    on(device, async (player, page) => {
      await player.open("/daily");
      await player.guess(dailyWord());
      await player.meter("Score", 6);
      await player.button("Settings").click();
      const profile = await player.download("Export");
      await page.close();

      await on(device, async (other) => {
        await other.open("/daily");
        await home(other.page);
        await other.sees(".card.daily .quiet", /^0 of/);
        await other.button("Settings").click();
        await other.upload("Import", profile);
        await other.sees(".card.daily .quiet", /^1 of/);
        await other.open("/daily");
        await other.meter("Score", 6);
      })();
    }),
  );

  test(
    `a setting changed in each of two tabs holds in both, ${where}`,
    on(device, async (player, page) => {
      const tabs = [page, await page.context().newPage()];
      for (const tab of tabs) {
        await tab.goto("/");
        await tab.getByRole("button", { name: "Settings" }).click();
      }
      await tabs[0].getByLabel("Sound at the end").check();
      await tabs[1].getByLabel("Keep all-time statistics").uncheck();
      await eventually(async () => {
        const { settings } = await player.get("/api/me");
        assert.deepEqual([settings.end_sound, settings.statistics], [true, false]);
      });
    }),
  );
}

test(
  "a ranked Sprint that is left is offered until its time is up, and then counts",
  on(LAPTOP, async (player, page) => {
    await player.open("/play/sprint?timer=30");
    await player.guess(anagram(await player.letters()));
    await player.meter("Score", 40);
    await home(page);
    await player.link("Continue Sprint").waitFor();
    await player.link("Continue Sprint").waitFor({ state: "detached", timeout: 50_000 });
    await player.sees(".cards .best:not(:empty)", "Best 40");
    const { scores } = await player.get("/api/highscores?game=wordscramble_random_30s");
    assert.deepEqual(
      scores.map(({ name, score }) => [name, score]),
      [["Anonymous", 40]],
    );
  }),
);

test(
  "a start whose reply is lost makes one game",
  on(NO_WASM, async (player, page) => {
    player.expectFailure(/ERR_FAILED/);
    const loseReply = (route) => route.fetch().then(() => route.abort());
    await page.route("**/api/games", loseReply, { times: 1 });
    await player.open("/play/warp");
    assert.equal((await player.get("/api/me")).games.length, 1);
  }),
);

test(
  "Hunt with no clock stands still while its tab is hidden, and goes on by itself",
  on(LAPTOP, async (player) => {
    await player.open("/play/hunt?timer=off&deal=friend");
    await player.setHidden(true);
    await player.phase("paused");
    await player.setHidden(false);
    await player.phase("playing");
    await player.guess("find");
    await player.meter("Words", /^1\//);
  }),
);
