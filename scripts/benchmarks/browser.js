// Chromium, as the benchmarks drive it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").BrowserContext} Browser */

const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

/**
 * A new profile on disk, since a private window would keep its database and caches in memory.
 * @template Result
 * @param {(browser: Browser) => Promise<Result>} work @param {"allow" | "block"} serviceWorkers
 * @param {string} [locale]
 */
export async function inNewBrowser(work, serviceWorkers = "allow", locale = undefined) {
  const profile = mkdtempSync("target/browser-");
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath,
    serviceWorkers,
    locale,
  });
  browser.setDefaultTimeout(300_000);
  try {
    return await work(browser);
  } finally {
    await browser.close();
    rmSync(profile, { recursive: true, maxRetries: 10 });
  }
}

/** Opens a page, and holds back all that waits for its first paint. @param {Browser} browser @param {string} url */
export async function paintOnly(browser, url) {
  const page = await browser.newPage();
  await page.addInitScript(() => Object.assign(window, { requestAnimationFrame: () => 0 }));
  await page.goto(url, { waitUntil: "networkidle" });
}

/** Opens the home page, and waits until the app is ready for offline. @param {Browser} browser @param {string} url */
export async function install(browser, url) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.locator("#offline[data-state=ready]").waitFor();
  return page;
}
