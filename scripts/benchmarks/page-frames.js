// Prints the frames of swipes and their finds in Chromium, with the CPU slowed four times, and how
// many of them were dropped: page-frames.js URL. A frame counts as dropped if the page's own thread
// missed it, even when the compositor kept an animation going.

import { fingerOn, placesFor } from "../../tests/browser/support/finger.js";
import { inNewBrowser } from "./browser.js";

const SLOWDOWN = 4;
const FRAME_MS = 1000 / 60;
/** A finger takes about 130 ms from one letter to the next. */
const PACE = { steps: 8, stepMs: FRAME_MS };
/** Until the letters have landed and any banner has sprung up. */
const FIND_MS = 1_000;
const FINDS = "plant lane planets leap slate past plane seal".split(" ");

const [url] = process.argv.slice(2);

/** Runs in the page, and notes each frame's time until `times` is taken away. */
function watchFrames() {
  const times = [];
  window.times = times;
  requestAnimationFrame(function note(time) {
    times.push(time);
    if (window.times === times) requestAnimationFrame(note);
  });
}

const counts = await inNewBrowser(async (browser) => {
  const page = await browser.newPage();
  const devtools = await browser.newCDPSession(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await devtools.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  await page.goto(`${url}/play/weave?deal=planets&seed=1`, { waitUntil: "networkidle" });
  await page.locator(".ending").waitFor({ state: "attached" });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const finger = await fingerOn(page);
  let [frames, dropped] = [0, 0];
  for (const word of FINDS) {
    const [first, ...rest] = await placesFor(page, word);
    await page.evaluate(watchFrames);
    await finger.press(first);
    await finger.move(rest, PACE);
    await finger.lift();
    await page.waitForTimeout(FIND_MS);
    const times = await page.evaluate(() => {
      const { times } = window;
      window.times = null;
      return times;
    });
    const verdict = await page.locator(".message .good").textContent({ timeout: 5_000 });
    if (!verdict?.includes(word.toUpperCase())) throw new Error(`${word} gave: ${verdict}`);
    const due = Math.round((times.at(-1) - times[0]) / FRAME_MS) + 1;
    frames += due;
    dropped += due - times.length;
  }
  return { frames, dropped };
}, "block");
console.log(JSON.stringify(counts));
