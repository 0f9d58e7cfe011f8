// Prints the bytes that Chromium receives, headers included, on a first visit to each page.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
/** @type {Record<string, number>} */
const weights = {};
for (const path of ["/", "/puzzles/wordscramble", "/play/hunt"]) {
  const page = await browser.newPage();
  /** @type {Promise<{responseBodySize: number, responseHeadersSize: number}>[]} */
  const pending = [];
  page.on("requestfinished", (request) => pending.push(request.sizes()));
  await page.goto(process.argv[2] + path, { waitUntil: "networkidle" });
  const sizes = await Promise.all(pending);
  weights[path] = sizes.reduce((sum, it) => sum + it.responseBodySize + it.responseHeadersSize, 0);
}
await browser.close();
console.log(JSON.stringify(weights));
