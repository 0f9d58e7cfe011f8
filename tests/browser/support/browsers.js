// Runs a flow in Chromium, Firefox and WebKit, with real clicks and keys.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "./drivers/chromium.js";
import { firefox } from "./drivers/firefox.js";
import { webkit } from "./drivers/webkit.js";
import { inScratch } from "./file-server.js";
import { eventually } from "./player.js";
import { anagram } from "./words.js";

const PATIENCE_MS = 45_000;

/** These four run in the page. @param {string} selector */
const textsIn = (selector) =>
  [...document.querySelectorAll(selector)]
    .filter((it) => it.getClientRects().length > 0)
    .map((it) => it.textContent);

function finishAnimations() {
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
}

/** Where to click, once nothing covers it or moves. @param {string} selector @param {string} text */
function placeOf(selector, text) {
  const target = [...document.querySelectorAll(selector)].find(
    (it) => it.textContent.startsWith(text) && !it.disabled && it.getClientRects().length > 0,
  );
  if (!target) return null;
  target.scrollIntoView({ block: "center" });
  const { x, y, width, height } = target.getBoundingClientRect();
  const place = [x + width / 2, y + height / 2].map(Math.round);
  window.wasClicked = false;
  // The wheel follows the pointer itself, and its tiles get no click.
  const press = target.matches(".wheeled .tile") ? "pointerdown" : "click";
  target.addEventListener(press, () => Object.assign(window, { wasClicked: true }));
  return target.contains(document.elementFromPoint(...place)) ? place : null;
}

/** Keeps the errors where a later page can read them. */
function noteErrors() {
  const note = (error) => {
    sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\n`;
  };
  console.error = note;
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
}

export class Tab {
  /** @param {import("./drivers/webdriver.js").Driver} driver @param {string} browser @param {string} folder For files. */
  constructor(driver, browser, folder) {
    Object.assign(this, { driver, browser, folder });
  }

  /** Goes to a page, whose errors `errors` then gives. @param {string} url */
  async open(url) {
    await this.driver.goto(url);
    await this.driver.evaluate(noteErrors);
  }

  async reload() {
    await this.driver.reload();
    await this.driver.evaluate(noteErrors);
  }

  /** Those since this was last asked. */
  errors() {
    return this.driver.evaluate(() => {
      const errors = sessionStorage.errors ?? "";
      delete sessionStorage.errors;
      return errors;
    });
  }

  /** Checks that the screen fits the window. With WORDTWIRL_SHOTS set to a folder, saves a picture there. @param {string} screen */
  async look(screen) {
    await this.driver.evaluate(finishAnimations);
    const folder = process.env.WORDTWIRL_SHOTS;
    if (folder) {
      writeFileSync(join(folder, `${this.browser}-${screen}.png`), await this.driver.screenshot());
    }
    const overflow = () => document.documentElement.scrollWidth - document.body.clientWidth;
    assert.equal(await this.driver.evaluate(overflow), 0, `${screen} scrolls sideways`);
  }

  /** Clicks the field with this label, and types. @param {string} label @param {string} text */
  async fill(label, text) {
    await this.click(label, "label");
    await this.driver.type(text);
  }

  /** Waits until the field with this label holds something, and gives it. @param {string} label */
  valueIn(label) {
    const read = (text) =>
      [...document.querySelectorAll("label")].find((it) => it.textContent.startsWith(text))?.control
        .value;
    return eventually(async () => {
      const value = await this.driver.evaluate(read, label);
      assert.ok(value, `"${label}" is empty`);
      return value;
    }, PATIENCE_MS);
  }

  /** Clicks a button, and gives the text of the file that it offers. WebDriver has no downloads. @param {string} label */
  async download(label) {
    await this.driver.evaluate(() => {
      const { createObjectURL } = URL;
      URL.createObjectURL = (file) => {
        file.text().then((text) => Object.assign(window, { offered: text }));
        return createObjectURL(file);
      };
    });
    await this.click(label);
    return eventually(async () => {
      const text = await this.driver.evaluate(() => window.offered);
      assert.ok(text, `"${label}" offers no file`);
      return text;
    }, PATIENCE_MS);
  }

  /** Waits until the rack is in play, and types a word that uses all of it. */
  async spellTheRack() {
    await this.driver.type(anagram(await this.sees("[data-phase=playing] .rack .tile")));
  }

  /** Waits until the visible matches' text fits, and gives it. @param {string} selector @param {RegExp} pattern */
  sees(selector, pattern = /./, patience = PATIENCE_MS) {
    return eventually(async () => {
      const text = (await this.driver.evaluate(textsIn, selector)).join("");
      assert.match(text, pattern, `${selector} says "${text}", not ${pattern}`);
      return text;
    }, patience);
  }

  /** @param {string} text How its label begins. */
  async click(text, selector = "a, button") {
    await eventually(async () => {
      await this.driver.evaluate(finishAnimations);
      const place = await this.driver.evaluate(placeOf, selector, text);
      assert.ok(place, `"${text}" cannot be clicked`);
      await this.driver.clickAt(...place);
      // Something that loaded meanwhile may have moved it.
      assert.notEqual(await this.driver.evaluate(() => window.wasClicked), false, text);
    }, PATIENCE_MS);
  }
}

/** @param {string} name @param {(tab: Tab, context: import("node:test").TestContext) => Promise<void>} flow */
export function testInEveryBrowser(name, flow) {
  for (const launch of [chromium, firefox, webkit]) {
    test(`${name}, in ${launch.name}`, (context) =>
      inScratch(async (home) => {
        const driver = await launch(home);
        try {
          await flow(new Tab(driver, launch.name, home), context);
        } finally {
          await driver.close();
        }
      }));
  }
}
