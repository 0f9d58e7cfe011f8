// Runs a flow in Chromium, Firefox and WebKit, with real clicks and keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "./drivers/chromium.js";
import { firefox } from "./drivers/firefox.js";
import { webkit } from "./drivers/webkit.js";
import { inScratch } from "./file-server.js";
import { eventually } from "./player.js";

const PATIENCE_MS = 45_000;

/** These two run in the page. @param {string} selector */
const textsIn = (selector) =>
  [...document.querySelectorAll(selector)]
    .filter((it) => it.getClientRects().length > 0)
    .map((it) => it.textContent);

/** Where to click, once nothing covers it or moves. @param {string} selector @param {string} text */
function placeOf(selector, text) {
  const target = [...document.querySelectorAll(selector)].find(
    (it) => it.textContent.startsWith(text) && !it.disabled && it.getClientRects().length > 0,
  );
  if (!target) return null;
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
  target.scrollIntoView({ block: "center" });
  const { x, y, width, height } = target.getBoundingClientRect();
  const place = [x + width / 2, y + height / 2].map(Math.round);
  window.wasClicked = false;
  target.addEventListener("click", () => Object.assign(window, { wasClicked: true }));
  return target.contains(document.elementFromPoint(...place)) ? place : null;
}

export class Tab {
  /** @param {import("./drivers/webdriver.js").Driver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  /** Waits until the visible matches' text fits, and gives it. @param {string} selector @param {RegExp} pattern */
  sees(selector, pattern = /./) {
    return eventually(async () => {
      const text = (await this.driver.evaluate(textsIn, selector)).join("");
      assert.match(text, pattern, `${selector} says "${text}", not ${pattern}`);
      return text;
    }, PATIENCE_MS);
  }

  /** @param {string} text How its label begins. */
  async click(text, selector = "a, button") {
    await eventually(async () => {
      const place = await this.driver.evaluate(placeOf, selector, text);
      assert.ok(place, `"${text}" cannot be clicked`);
      await this.driver.clickAt(...place);
      // Something that loaded meanwhile may have moved it.
      assert.notEqual(await this.driver.evaluate(() => window.wasClicked), false, text);
    }, PATIENCE_MS);
  }
}

/** @param {string} name @param {(tab: Tab) => Promise<void>} flow */
export function testInEveryBrowser(name, flow) {
  for (const launch of [chromium, firefox, webkit]) {
    test(`${name}, in ${launch.name}`, () =>
      inScratch(async (home) => {
        const driver = await launch(home);
        try {
          await flow(new Tab(driver));
        } finally {
          await driver.close();
        }
      }));
  }
}
