// A top-10 score reaches the board, however its player leaves the end screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { failFetches, newTab, withoutServer } from "./support/device.js";
import { eventually } from "./support/player.js";
import { NO_WASM, useSite } from "./support/site.js";
import { anagram } from "./support/words.js";

const { arrive } = useSite();

/** Each has a board of its own. They run side by side, since a game takes its full 30 seconds. */
const CASES = {
  animals: [
    "Back enters it",
    async (player) => {
      await asked(player);
      await player.page.goBack();
      return ["Anonymous"];
    },
  ],
  countries: [
    "a quick Play again enters it",
    async (player) => {
      await player.button("Play again").dispatchEvent("click");
      await player.phase("playing");
      return ["Anonymous"];
    },
  ],
  food: [
    "closing the tab enters it",
    async (player) => {
      await asked(player);
      await player.page.goto("about:blank");
      return ["Anonymous"];
    },
  ],
  music: [
    "one that could not be sent is entered on the next visit",
    async (player) => {
      await asked(player);
      const tab = await newTab(player);
      await failFetches(player);
      await player.page.close();
      assert.deepEqual(await namesOn(tab, "music"), []);
      await tab.page.goto("/");
      return ["Anonymous"];
    },
  ],
  nature: [
    "a lost answer to Save is no error",
    async (player) => {
      player.expectFailure(/ERR_CONNECTION_RESET/);
      const lose = (route) => route.fetch().then(() => route.abort("connectionreset"));
      await player.page.route("**/api/highscores", lose, { times: 1 });
      await asked(player);
      await player.page.keyboard.type("Ada\n");
      await player.sees(".leaderboard [aria-current] bdi", "Ada");
      assert.deepEqual(await player.texts("#notice"), []);
      return ["Ada"];
    },
  ],
  science: [
    "a word that is typed across the last second is not the name",
    async (player) => {
      await player.page.keyboard.type("phant\n", { delay: 300 });
      await asked(player);
      assert.equal(await player.page.getByLabel("Your name").inputValue(), "");
      await player.page.keyboard.type("Bo\n");
      return ["Bo"];
    },
    "ele",
  ],
  space: [
    "one that is declined stays out, after a reload too",
    async (player) => {
      await player.button("Don’t save").click();
      await player.page.reload();
      await player.endingSettled();
      await player.link("All games").click();
      await player.page.locator(".home").waitFor();
      return [];
    },
  ],
};

const asked = (player) => player.page.locator(".name-form").waitFor();

async function namesOn(player, category) {
  const { scores } = await player.get(`/api/highscores?game=wordscramble_${category}_30s`);
  return scores.map(({ name }) => name);
}

/** Solves words until one scores, since the solver may know none of a category's names. */
async function qualify(player, category, lastLetters = "") {
  await player.open(`/play/sprint?timer=30&category=${category}`);
  for (let round = 1; ; round++) {
    await player.meter("Word", round);
    const word = anagram(await player.letters());
    await (word ? player.guess(word) : player.use("Skip", "Tab"));
    await player.meter("Word", round + 1);
    if (word) break;
  }
  await player.page.keyboard.type(lastLetters);
  await player.phase("over", 60_000);
}

test("a top-10 score", { concurrency: 4 }, async (t) => {
  anagram("first, since it reads the dictionary");
  const onServer = Object.entries(CASES).map(([category, [name, leave, lastLetters]]) =>
    t.test(name, async () => {
      const player = await arrive(NO_WASM);
      // Somewhere to go back to.
      if (category === "animals") await player.page.goto("/");
      await qualify(player, category, lastLetters);
      const names = await leave(player);
      await eventually(async () => assert.deepEqual(await namesOn(player, category), names));
      assert.deepEqual(player.errors, []);
      await player.page.context().close();
    }),
  );
  const onDevice = t.test(
    "with no server, a closed tab's is entered on the next visit",
    async () => {
      const player = await arrive();
      await withoutServer(player);
      await qualify(player, "sports");
      const tab = await newTab(player);
      await player.page.close();
      await tab.page.goto("/");
      await eventually(async () => {
        assert.equal((await tab.ask("board", "wordscramble_sports_30s")).scores.length, 1);
      });
      await tab.page.context().close();
    },
  );
  await Promise.all([...onServer, onDevice]);
});
