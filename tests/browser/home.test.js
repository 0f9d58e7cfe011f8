import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { audit } from "./support/checks.js";
import { eventually } from "./support/player.js";
import { LAPTOP, PHONE, useSite } from "./support/site.js";

const { on } = useSite();
const GAMES = ["Unscramble", "Warp", "Sprint", "Hunt", "Weave"];

for (const device of [LAPTOP, PHONE]) {
  test(
    `each game is one step from home on a ${device.name}, and is offered again`,
    on(device, async (player, page) => {
      await page.goto("/");
      await player.sees(".hero h2", "Level 1");
      await page.locator(".hero .scenery").waitFor();
      await audit(player, "home");
      const last = await page.getByRole("link", { name: GAMES.at(-1), exact: true }).boundingBox();
      assert.ok(last.y + last.height <= device.viewport.height, "a game is below the fold");
      for (const [index, name] of GAMES.entries()) {
        if (device.touch) await page.getByRole("link", { name, exact: true }).tap();
        else await page.keyboard.press(String(index + 1));
        await player.phase("playing");
        await player.sees("h1", name);
        await page.goBack();
        await page.getByRole("link", { name: `Continue ${name}` }).waitFor();
      }
      await audit(player, "home-unfinished");
      await page.getByRole("link", { name: "Continue Hunt" }).click();
      await eventually(async () => assert.equal((await player.view()).phase, "paused"));
      assert.equal((await player.ask("me")).games.length, GAMES.length);
    }),
  );

  test(
    `settings are saved and shape the next game on a ${device.name}`,
    on(device, async (player, page) => {
      await player.open("/play/hunt", "ready");
      await audit(player, "hunt-ready");
      const before = (await player.ask("me")).settings;
      await player.use("Settings");
      const hunt = page.getByRole("group", { name: "Hunt" });
      await hunt.getByLabel("Length").selectOption("7 letters");
      await hunt.getByLabel("Clock").selectOption("No clock");
      await hunt.getByLabel("Bonus time every").selectOption("Never");
      await page.getByLabel("Keep all-time statistics").uncheck();
      await page
        .getByRole("group", { name: "Weave" })
        .getByLabel("Length")
        .selectOption("4 letters");
      for (const name of [
        "Letters on a wheel",
        "Vibrate as you play",
        "Notes for letters and finds",
      ]) {
        await page.getByLabel(name).click();
      }
      await audit(player, "settings");
      await player.use("Done", "Escape");
      await eventually(async () => {
        const { settings } = await player.get("/api/me");
        assert.deepEqual(settings.hunt, {
          length: 7,
          timer: "off",
          bonus_every: 0,
          bonus_seconds: 10,
          packs: [],
        });
        assert.equal(settings.statistics, false);
        assert.equal(settings.weave.length, 4);
        for (const name of ["wheel", "haptics", "sound"])
          assert.equal(settings[name], !before[name]);
      });

      await page.reload();
      await player.phase("ready");
      await player.use("Start", "Enter");
      await player.phase("playing");
      await page.getByRole("tab", { name: "All time" }).click();
      await player.sees("#panel-Cumulative .empty", /switched off/);
      assert.equal((await player.letters()).length, 7);
      assert.ok(await page.getByRole("timer").isHidden());
    }),
  );
}

for (const path of ["/", "/puzzles/wordscramble", "/play/hunt"]) {
  test(
    `${path} is painted with under 40 kB gzipped, all from its own host`,
    on(LAPTOP, async (_, page) => {
      // What never arrives here cannot be needed for the first paint, and is not counted.
      await page.route(
        /\/(backend\/choose\.js|device\.json|device\/worker\.js|playing\.js|scenery\/index\.js)$/,
        () => {},
      );
      // A sheet that never came would hold up the load event.
      await page.route(/\/(playing|rounds|rack|wheel)\.css$/, (route) =>
        route.fulfill({ contentType: "text/css", body: "" }),
      );
      const responses = [];
      // What makes it work offline comes after the first paint.
      page.on("response", (it) => /\/app\/|offline/.test(it.url()) || responses.push(it));
      await page.goto(path);
      await page.locator(".home, [data-phase=ready]").waitFor();
      const bodies = await Promise.all(responses.map((response) => response.body()));
      const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
      assert.ok(bytes < 40_000, `${bytes} bytes`);
      assert.equal(responses.filter((it) => it.url().endsWith("/api/me")).length, 1);
      const origins = new Set(responses.map((response) => new URL(response.url()).origin));
      assert.equal(origins.size, 1);
    }),
  );
}
