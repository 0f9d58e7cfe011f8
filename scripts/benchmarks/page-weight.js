// Prints the bytes that Chromium receives, headers included, on a first visit: page-weight.js URL JOB...
// A job is a path, up to its first paint; or "game" or "offline", from the home page until that is ready.
// Any job may end in "@" and the browser's language.

import { inNewBrowser, install, paintOnly } from "./browser.js";
import { startRelay } from "./relay.js";

const [url, ...jobs] = process.argv.slice(2);

/** @param {import("./browser.js").Browser} browser @param {string} root */
async function firstGame(browser, root) {
  const page = await browser.newPage();
  // The game needs none of what makes the app work offline.
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto(root);
  await page.locator("[data-start][href$=hunt]").click();
  await page.locator("[data-phase=playing]").waitFor();
}

/** @type {Record<string, number>} */
const weights = {};
for (const name of jobs) {
  const [job, locale] = name.split("@");
  const relay = await startRelay(url);
  const visit = { game: firstGame, offline: install }[job];
  await inNewBrowser(
    (browser) => (visit ? visit(browser, relay.url) : paintOnly(browser, relay.url + job)),
    job === "offline" ? "allow" : "block",
    locale,
  );
  weights[name] = relay.bytes;
}
console.log(JSON.stringify(weights));
