// What older browsers and Safari do differently, acted out in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "./support/player.js";
import { PHONE, useSite } from "./support/site.js";

const { on } = useSite();

for (const [feature, spelling, unknown] of [
  ["nesting", /&/g, "$"],
  [":has()", /:has\(/g, ":unknown("],
]) {
  test(
    `a browser without ${feature} is told that it is too old, and starts nothing`,
    on(PHONE, async (_, page) => {
      // Such a browser drops the rules that it cannot read, as this one then does.
      await page.route("**/*.css", async (route) => {
        const text = await (await route.fetch()).text();
        await route.fulfill({ contentType: "text/css", body: text.replace(spelling, unknown) });
      });
      const asked = [];
      page.on("request", (request) => asked.push(request.url()));
      await page.goto("/play/sprint", { waitUntil: "networkidle" });
      assert.match(
        await page.locator("body").innerText(),
        /^This browser is too old .* device\.\s*$/,
      );
      assert.deepEqual(
        asked.filter((url) => /\/api\/|\.wasm|sprint\.js/.test(url)),
        [],
      );
    }),
  );
}

test(
  "a browser whose styles did not come is not called old",
  on(PHONE, async (player, page) => {
    player.expectFailure(/ERR_FAILED/);
    await page.route("**/base.css", (route) => route.abort());
    await page.goto("/");
    await player.link("Solver").waitFor();
    assert.ok(await page.getByText("too old").isHidden());
  }),
);

/** Runs in the page. As in Safari, audio starts only while a tap is being handled. */
function actAsSafari() {
  const { start } = OscillatorNode.prototype;
  window.ticks = [];
  OscillatorNode.prototype.start = function (when) {
    window.ticks.push(when);
    start.call(this, when);
  };
  window.AudioContext = class extends AudioContext {
    state = "suspended";
    #waiting = [];
    resume() {
      const resumed = new Promise((resolve) => this.#waiting.push(resolve));
      if (["touchend", "click"].includes(window.event?.type)) this.state = "running";
      if (this.state === "running") for (const resolve of this.#waiting) resolve();
      return resumed;
    }
  };
}

test(
  "the tap that turns the sound on wakes the audio",
  on(PHONE, async (player, page) => {
    await page.addInitScript(actAsSafari);
    await player.open("/play/warp?deal=bobcat&timer=off");
    await player.use("Sound");
    await page.keyboard.type("c");
    await eventually(async () => assert.ok((await page.evaluate(() => window.ticks)).length > 0));
  }),
);

test(
  "a tap wakes the audio, and what was missed until then stays unplayed",
  on(PHONE, async (player, page) => {
    const ticks = () => page.evaluate(() => window.ticks);
    await page.addInitScript(actAsSafari);
    await page.goto("/");
    await player.ask("changeSetting", "tick_sound", true);
    await player.open("/play/hunt?timer=10&deal=friend");
    await eventually(async () => assert.ok((await player.secondsShown()) <= 7));
    assert.deepEqual(await ticks(), []);

    await player.spell("f");
    await eventually(async () => assert.ok((await ticks()).length >= 2));
    const [first, second] = await ticks();
    assert.notEqual(first, second, "The missed ticks all came at once.");
  }),
);
