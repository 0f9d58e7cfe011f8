// Prints median seconds in Chromium: page-times.js URL [PROFILE]. The app is installed first, if it
// can be. With a profile, that is imported, and only opening is timed.

import { readFileSync } from "node:fs";
import { inNewBrowser, install } from "./browser.js";
import { startRelay } from "./relay.js";

const OPENINGS = 21;
const DELAY_MS = 100;
const FINDS = "plan plant lane late leap pale pane pant past pest salt sane seal seat slap".split(
  " ",
);

const [url, profile] = process.argv.slice(2);
const relay = await startRelay(url);

/** @param {number[]} times In milliseconds. */
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1] / 1000;

/** Runs in the page. `whenDrawn` gives the time of the first frame after a condition holds. */
function addStopwatch() {
  /** @param {() => unknown} holds */
  window.whenDrawn = (holds) =>
    new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        if (!holds()) return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      watcher.observe(document, { subtree: true, childList: true, attributes: true });
    });
  window.playable = window.whenDrawn(() => document.querySelector("[data-phase=playing] .tile"));
  addEventListener("keydown", ({ timeStamp }) => Object.assign(window, { timeStamp }), true);
}

/** From the navigation's start to a playable rack, in a new tab. @param {import("./browser.js").Browser} browser */
async function opening(browser) {
  const times = [];
  for (let run = 0; run <= OPENINGS; run++) {
    const page = await browser.newPage();
    await page.goto(`${url}/play/warp`);
    times.push(await page.evaluate(() => window.playable));
    await page.close();
  }
  // The first fills the browser's caches.
  return median(times.slice(1));
}

/** From Enter to the verdict. @param {import("./browser.js").Browser} browser */
async function guessing(browser) {
  const page = await browser.newPage();
  await page.goto(`${relay.url}/play/hunt?timer=off&deal=planets`);
  await page.evaluate(() => window.playable);
  await page.waitForLoadState("networkidle");
  relay.delayMs = DELAY_MS;
  const times = [];
  for (const word of FINDS) {
    await page.keyboard.type(word);
    await page.evaluate((guess) => {
      const said = () => document.querySelector(".message").textContent.toLowerCase();
      window.verdict = window.whenDrawn(() => new RegExp(`\\b${guess}\\b`).test(said()));
    }, word);
    // As a player would, and so that the last find has stopped moving.
    await page.waitForTimeout(700);
    await page.keyboard.press("Enter");
    times.push(await page.evaluate(async () => (await window.verdict) - window.timeStamp));
  }
  return median(times);
}

/** @param {import("playwright-core").Page} page */
async function importProfile(page) {
  await page.evaluate(
    async (text) => {
      const main = document.querySelector("script[type=module]").src;
      const { backend } = await import(new URL("backend/index.js", main).href);
      await backend.importProfile(new Blob([text]));
    },
    readFileSync(profile, "utf8"),
  );
}

const times = await inNewBrowser(async (browser) => {
  if ((await fetch(`${url}/service-worker.js`)).ok) {
    const page = await install(browser, url);
    if (profile) await importProfile(page);
    else await (await install(browser, relay.url)).close();
    await page.close();
  }
  await browser.addInitScript(addStopwatch);
  return { opening: await opening(browser), guess: profile ? null : await guessing(browser) };
});
console.log(JSON.stringify(times));
