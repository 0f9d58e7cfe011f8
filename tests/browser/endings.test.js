import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/checks.js";
import { LAPTOP, useSite } from "./support/site.js";

const { on } = useSite();

/** Counts the pieces of confetti that the page throws from now on. */
async function watchConfetti(page) {
  await page.evaluate(() => {
    window.thrown = 0;
    new MutationObserver(() => {
      window.thrown ||= document.querySelectorAll(".confetti i").length;
    }).observe(document.body, { subtree: true, childList: true });
  });
  return () => page.evaluate(() => window.thrown);
}

test(
  "a round with no miss is celebrated, and only one with no find is a game over",
  on(LAPTOP, async (player, page) => {
    await player.open("/play/unscramble?timer=off&deal=fish");
    let thrown = await watchConfetti(page);
    await player.end("Finish");
    await player.sees(".ending h2", "Game over");
    assert.equal(await thrown(), 0);

    await player.open("/play/unscramble?timer=off&deal=fish");
    thrown = await watchConfetti(page);
    await player.spell("fish");
    await player.phase("between");
    await player.end("Finish");
    await player.sees(".ending h2", "A perfect round!");
    assert.ok((await thrown()) > 0);
    await audit(player, "ending-perfect");
    await page.locator(".confetti").waitFor({ state: "detached" });
  }),
);

test(
  "a rank is praised, and the original word is gold once it is found",
  on(LAPTOP, async (player, page) => {
    await player.open("/play/warp?deal=bobcat");
    await player.guess("bobcat", "boat");
    await player.end("Give up");
    await player.sees(".ending h2", "Well played");
    const fill = await page
      .locator(".found.original")
      .evaluate((it) => getComputedStyle(it).backgroundColor);
    assert.equal(fill, "rgb(255, 201, 77)");
  }),
);
