import assert from "node:assert/strict";
import { test } from "node:test";
import { fingerOn } from "./support/finger.js";
import { eventually } from "./support/player.js";
import { LAPTOP, PHONE, useSite } from "./support/site.js";

const { on } = useSite();

/** Notes what the page plays, buzzes and animates, and lets it all go on. */
function listen() {
  window.heard = { pitches: [], buzzes: [], animated: [] };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.heard.pitches.push(this.frequency.value);
    start.call(this, when);
  };
  const { vibrate } = Navigator.prototype;
  Navigator.prototype.vibrate = function (pattern) {
    window.heard.buzzes.push(pattern);
    return vibrate.call(this, pattern);
  };
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    window.heard.animated.push(...Object.keys(frames));
    return animate.call(this, frames, timing);
  };
}

const heard = (page, what) => page.evaluate((name) => window.heard[name], what);
const forget = (page, what) => page.evaluate((name) => window.heard[name].splice(0), what);

/** Opens a game, and waits for the part of it that comes after the first rack. */
async function open(player, path) {
  await player.page.addInitScript(listen);
  await player.open(path);
  await player.page.locator(".ending").waitFor({ state: "attached" });
}

test(
  "silent at first; after one tap, a note rises with each letter and a find is a chord",
  on(PHONE, async (player, page) => {
    await open(player, "/play/weave?deal=bobcat");
    const finger = await fingerOn(page);
    await player.guess("cat");
    await player.meter("Score", 3);
    assert.deepEqual(await heard(page, "pitches"), []);

    await player.use("Sound");
    // The browser's audio is slow to start, and the page drops a late note.
    await page.evaluate(() => new AudioContext().resume());
    await finger.swipe("boat");
    await eventually(async () => assert.equal((await heard(page, "pitches")).length, 4 + 3));
    const notes = (await heard(page, "pitches")).slice(0, 4);
    assert.ok(
      notes.every((pitch, index) => index === 0 || pitch > notes[index - 1]),
      `${notes}`,
    );
    assert.equal((await player.ask("me")).settings.sound, true);
  }),
);

test(
  "every game has the one button, which silences the older sounds too and brings them back",
  on(LAPTOP, async (player, page) => {
    for (const game of ["unscramble", "sprint", "hunt", "weave"]) {
      await player.open(`/play/${game}`, "ready");
      assert.equal(await player.button("Sound").getAttribute("aria-pressed"), "false");
    }
    await player.ask("changeSetting", "tick_sound", true);
    await player.ask("changeSetting", "end_sound", true);
    await open(player, "/play/warp?deal=bobcat");
    const switches = async () => {
      const { sound, tick_sound, end_sound } = (await player.ask("me")).settings;
      return [sound, tick_sound, end_sound];
    };
    assert.equal(await player.button("Sound").getAttribute("aria-pressed"), "true");
    await player.button("Sound").click();
    await eventually(async () => assert.deepEqual(await switches(), [false, false, false]));
    await player.guess("boat");
    await player.end("Give up");
    await player.phase("over");
    assert.deepEqual(await heard(page, "pitches"), []);
    await player.button("Sound").click();
    await eventually(async () => assert.deepEqual(await switches(), [true, true, true]));
    await player.link("Wordtwirl home").click();
    await player.button("Sound").waitFor({ state: "detached" });
  }),
);

test(
  "letters and finds buzz until the setting is off",
  on(PHONE, async (player, page) => {
    await open(player, "/play/warp?deal=bobcat");
    await player.guess("coat");
    await player.meter("Score", 4);
    await forget(page, "buzzes");
    await (await fingerOn(page)).swipe("cabob");
    await player.meter("Score", 9);
    const buzzes = await heard(page, "buzzes");
    assert.equal(buzzes.length, 5 + 1);
    assert.ok(buzzes[5] > buzzes[0]);

    await player.ask("changeSetting", "haptics", false);
    await page.reload();
    await page.locator(".ending").waitFor({ state: "attached" });
    await player.guess("boat");
    await player.meter("Score", 13);
    assert.deepEqual(await heard(page, "buzzes"), []);
  }),
);

test(
  "the longest word and a new rank are announced, and nothing that moves needs a layout",
  on(LAPTOP, async (player, page) => {
    await open(player, "/play/warp?deal=bobcat");
    await player.guess("bobcat");
    await player.sees("#announcer", "Every letter!");
    await player.guess("boat");
    await player.sees("#announcer", "Solid!");
    await player.guess("boat", "zzzz", "ww");
    await player.meter("Score", 5);
    const moved = new Set(await heard(page, "animated"));
    assert.deepEqual([...moved].sort(), ["opacity", "scale", "transform", "translate"]);
  }),
);
