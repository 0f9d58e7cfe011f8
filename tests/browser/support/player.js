import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";

/** A second tap that comes sooner only doubles the first. */
export const DOUBLE_TAP_MS = 450;
/** Saving the app is megabytes of work, so it is given longer than a screen is. */
export const SAVING_MS = 120_000;

/** Retries a check until it passes, and throws its last failure if it never does. */
export async function eventually(check, timeout = 20_000) {
  const deadline = performance.now() + timeout;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await pause(30);
    }
  }
}

/**
 * Chromium says that a route is in force before an open page knows of it, and a key can reach the
 * page first. A script cannot, so from here on `route` ends by running one.
 */
function awaitRoutes(owner, pages) {
  const route = Object.getPrototypeOf(owner).route.bind(owner);
  owner.route = async (...given) => {
    await route(...given);
    // A page that is being replaced refuses it, and the next one starts with the route.
    await Promise.allSettled(pages().map((page) => page.evaluate(() => {})));
  };
}

/** Plays through the page alone: by taps on a phone, otherwise by keys. */
export class Player {
  /** Script errors, console errors and CSP violations, which Chromium logs as errors. */
  errors = [];
  #expected = [];
  /** Resolves when a tap would be a new one. */
  #tapped = Promise.resolve();

  constructor(page, { touch, name }) {
    Object.assign(this, { page, touch, name });
    awaitRoutes(page, () => [page]);
    awaitRoutes(page.context(), () => page.context().pages());
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => {
      const expected = this.#expected.some((pattern) => pattern.test(message.text()));
      if (message.type() === "error" && !expected) this.errors.push(message.text());
    });
  }

  /** Chromium logs every failed request, so a test that causes one names it. */
  expectFailure(pattern) {
    this.#expected.push(pattern);
  }

  async open(path, phase = "playing") {
    await this.page.goto(path);
    await this.phase(phase);
  }

  phase(name, timeout) {
    return this.page.locator(`.game[data-phase=${name}]`).waitFor({ timeout });
  }

  button(name) {
    return this.#paced(this.page.getByRole("button", { name, exact: true }));
  }

  /** Its clicks and taps are a person's separate ones, never halves of a double tap. */
  #paced(control) {
    for (const act of ["click", "tap"]) {
      const press = control[act].bind(control);
      control[act] = async (options) => {
        await this.#tapped;
        await press(options);
        this.#tapped = pause(DOUBLE_TAP_MS);
      };
    }
    return control;
  }

  async isReadyOffline() {
    await this.page.locator("#offline[data-state=ready]").waitFor({ timeout: SAVING_MS });
  }

  /** Taps the button, or presses its key, or else reaches it with Shift+Tab and presses Enter. */
  async use(name, key) {
    const button = this.button(name);
    if (this.touch) return button.tap();
    await eventually(async () => assert.ok(await button.isEnabled()));
    if (key) return this.page.keyboard.press(key);
    for (let step = 0; step < 30; step++) {
      const reached = await button.evaluate((element) => element.matches(":focus"));
      if (reached) return this.page.keyboard.press("Enter");
      await this.page.keyboard.press("Shift+Tab");
    }
    assert.fail(`${name} cannot be reached by keyboard`);
  }

  /** Uses a button that ends the game, and confirms it. */
  async end(name) {
    await this.use(name);
    await this.use("End game");
  }

  /** A word whose tiles are not one character each is given as a list of them. */
  async spell(word) {
    if (!this.touch) return this.page.keyboard.type([...word].join(""));
    await this.#tapped;
    for (const letter of word) {
      // A plain tap at the tile's place: a finger does not wait for animations either.
      const tile = this.page.locator(`.rack [value="${letter}"][aria-pressed=false]:enabled`);
      const { x, y } = await tile.first().evaluate(async (element) => {
        await Promise.allSettled(element.getAnimations().map(({ finished }) => finished));
        const box = element.getBoundingClientRect();
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      });
      const before = await this.typed();
      await this.page.touchscreen.tap(x, y);
      await eventually(async () => assert.notEqual(await this.typed(), before));
    }
  }

  async guess(...words) {
    for (const word of words) {
      await this.spell(word);
      await this.use("Submit", "Enter");
    }
  }

  /** Presses a button that asks for a file, and gives it these bytes. */
  async upload(name, buffer) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.button(name).click(),
    ]);
    await chooser.setFiles({ name: "file", mimeType: "application/octet-stream", buffer });
  }

  link(name) {
    return this.#paced(this.page.getByRole("link", { name }));
  }

  typed() {
    return this.page.getByLabel("Your word", { exact: true }).inputValue();
  }

  async letters() {
    return (await this.texts(".rack .tile")).join("");
  }

  texts(selector) {
    return this.page.locator(`${selector} >> visible=true`).allTextContents();
  }

  /** Waits until the one visible element that matches has this text. */
  sees(selector, expected) {
    return eventually(async () => {
      const texts = await this.texts(selector);
      assert.equal(texts.length, 1, `${selector} is visible ${texts.length} times`);
      if (expected instanceof RegExp) assert.match(texts[0], expected);
      else assert.equal(texts[0], String(expected));
    });
  }

  meter(label, expected) {
    return this.sees(`[data-meter="${label}"]`, expected);
  }

  async enabledActions(expected) {
    await eventually(async () =>
      assert.deepEqual(await this.texts(".stage .actions :enabled"), expected),
    );
  }

  async secondsShown() {
    const [minutes, seconds] = (await this.page.getByRole("timer").textContent()).split(":");
    return Number(minutes) * 60 + Number(seconds);
  }

  /** Puts a request to the page's backend, as a screen does. */
  ask(operation, ...given) {
    const ask = async ([name, values]) => {
      const main = document.querySelector("script[src$='main.js']").src;
      const { backend } = await import(new URL("backend/index.js", main));
      return backend[name](...values);
    };
    return this.page.evaluate(ask, [operation, given]);
  }

  /** The game as it is stored, on the device or on the server. */
  view() {
    return this.ask("view", new URL(this.page.url()).searchParams.get("id"));
  }

  /** Presses a button that downloads a file, and gives its bytes. */
  async download(name) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(name).click(),
    ]);
    return readFileSync(await download.path());
  }

  /** Headless tabs are never hidden, so this tells the page what a browser would. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  async get(path) {
    return (await this.page.request.get(path)).json();
  }

  /** Waits for the ending to offer the next game, when one key starts it. */
  async endingSettled() {
    await this.page.locator(".ending .primary:focus").waitFor();
  }
}
