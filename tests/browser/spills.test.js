// A key or a tap that was meant for one screen never acts on the next, and a dialog dies with its screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { audit } from "./support/checks.js";
import { eventually } from "./support/player.js";
import { LAPTOP, NO_WASM, PHONE, useSite } from "./support/site.js";

const { on } = useSite();

/** Taps one place twice. The page is told that they were 150 ms apart, however busy the machine is. */
async function doubleTap(player, name, between = async () => {}) {
  const button = player.button(name);
  await button.scrollIntoViewIfNeeded();
  await button.click({ trial: true });
  await pause(450);
  const { x, y, width, height } = await button.boundingBox();
  const devtools = await player.page.context().newCDPSession(player.page);
  const place = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
  const first = Date.now() / 1000;
  for (const timestamp of [first, first + 0.15]) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await devtools.send("Input.dispatchMouseEvent", { ...place, type, timestamp });
    }
    await between();
  }
}

const dialogs = (player) => player.page.locator("dialog").count();

for (const device of [PHONE, NO_WASM]) {
  const where = device.wasm === false ? "on the server" : "on the device";
  test(
    `a double tap on Skip, Shuffle or Pause acts once, ${where}`,
    on(device, async (player) => {
      for (const [path, name, drawn] of [
        ["sprint?timer=off", "Skip", () => player.meter("Word", /^[23]/)],
        ["warp?deal=bobcat", "Shuffle", () => player.meter("Score", /^-/)],
        ["hunt?deal=friend", "Pause", () => player.phase("paused")],
      ]) {
        await player.open(`/play/${path}`);
        await doubleTap(player, name, drawn);
        assert.equal((await player.view()).seq, 1, name);
      }
    }),
  );

  test(
    `a word's card keeps Hunt's entry, and stops the clock only while it is open, ${where}`,
    on(device, async (player) => {
      await player.open("/play/hunt?deal=friend");
      await player.guess("find");
      await player.meter("Words", /^1\//);
      await player.spell("fi");
      await player.page.locator(".found-words button").click();
      await player.phase("paused");
      await player.use("Close", "Escape");
      await player.phase("playing");
      await player.guess("re");
      await player.sees(".found-words [aria-current]", "fire 7");

      await player.use("Pause", "Escape");
      await player.phase("paused");
      await player.page.locator(".found-words button").first().click();
      await player.sees(".word-card h2", "find");
      await player.use("Close", "Escape");
      await eventually(async () => assert.equal(await dialogs(player), 0));
      assert.equal((await player.view()).phase, "paused");
    }),
  );
}

test(
  "whatever ends a game or erases statistics asks first, and a double tap does not answer",
  on(PHONE, async (player, page) => {
    const asked = () => page.locator("dialog .replies").waitFor();
    for (const [path, name] of [
      ["warp?deal=bobcat", "Give up"],
      ["unscramble?timer=off", "Finish"],
      ["sprint?timer=off", "Finish"],
      ["hunt?deal=friend", "Give up"],
    ]) {
      await player.open(`/play/${path}`);
      await doubleTap(player, name, asked);
      await player.use("Keep playing");
      assert.equal((await player.view()).seq, 0, path);
    }
    await player.use("Give up");
    await audit(player, "end-question");
    await player.use("End game");
    await player.sees(".statistics div:has-text('Games') dd", 1);

    // Wherever the button has been scrolled to, its second tap may fall on the answer.
    const reset = player.button("Reset statistics");
    await reset.click();
    const answer = await player.button("Reset").boundingBox();
    await audit(player, "reset-question");
    await player.use("Cancel");
    await reset.evaluate((button, { x, y }) => {
      Object.assign(button.style, { position: "fixed", left: `${x - 20}px`, top: `${y}px` });
    }, answer);
    await doubleTap(player, "Reset statistics", asked);
    assert.equal((await player.ask("me")).stats.hunt.games, 1);
    await pause(450);
    await player.use("Reset");
    await player.sees(".statistics div:has-text('Games') dd", 0);
  }),
);

test(
  "a question goes when time runs out behind it",
  on(LAPTOP, async (player) => {
    await player.open("/play/hunt?timer=8");
    await player.button("Give up").click();
    await player.sees("dialog h2", "End this game?");
    await player.endingSettled();
    assert.equal(await dialogs(player), 0);
  }),
);

/** The page's timers stand still, and move only as the test says. */
async function stopTime(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
}

for (const [game, phase] of [
  ["hunt", "over"],
  ["unscramble", "between"],
]) {
  test(
    `a slow word that is typed across the end of ${game}'s clock starts nothing`,
    on(NO_WASM, async (player, page) => {
      await page.clock.install();
      await player.open(`/play/${game}?deal=friend&timer=6`);
      await stopTime(page);
      await page.keyboard.type("f");
      await eventually(async () => assert.equal((await player.view()).phase, phase));
      await player.setHidden(false);
      await player.phase(phase);
      const address = page.url();
      for (const key of ["r", "i", "e", "Enter", "Enter"]) {
        await page.clock.runFor(600);
        await page.keyboard.press(key);
      }
      assert.deepEqual([(await player.view()).phase, page.url()], [phase, address]);
      await page.clock.runFor(700);
      await page.keyboard.press("Enter");
      await player.phase("playing");
    }),
  );
}

test(
  "Back closes a dialog, and one that is still loading never opens",
  on(LAPTOP, async (player, page) => {
    await page.goto("/");
    const back = async () => {
      await page.goBack();
      await page.locator(".home").waitFor();
    };
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.route("**/hints-sheet.js", (route) => held.then(() => route.continue()));
    await page.getByRole("link", { name: "Daily", exact: true }).click();
    await player.button("Hints").click();
    await back();
    release();
    await page.evaluate(async () => {
      const main = document.querySelector("script[src$='main.js']").src;
      const { withMessages } = await import(new URL("core/messages.js", main));
      await withMessages(import(new URL("play/hints-sheet.js", main)), "hints");
    });
    assert.equal(await dialogs(player), 0);

    for (const name of ["Hints", "Give up", "Share", "Days", "Settings"]) {
      await page.goForward();
      await player.phase("playing");
      await player.button(name).click();
      await page.locator("dialog[open]").waitFor();
      await back();
      await eventually(async () => assert.equal(await dialogs(player), 0, name));
    }
  }),
);
