import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/checks.js";
import { newTab } from "./support/device.js";
import { serveFiles, useStaticSite } from "./support/file-server.js";
import { importWins, LEVELS, wordsOf } from "./support/journey.js";
import { eventually } from "./support/player.js";
import { LAPTOP, NO_WASM, PHONE, useSite } from "./support/site.js";

const { on } = useSite();
const site = useStaticSite();

async function win(player, level) {
  await player.sees("h1", new RegExp(`^Level ${level} `));
  await player.phase("playing");
  await player.guess(...wordsOf(level));
  await player.endingSettled();
}

const stars = (player, count) =>
  player.page
    .locator(".result")
    .getByRole("img", { name: `${count} of 3 stars` })
    .waitFor();

for (const [device, where] of [
  [PHONE, "on a phone"],
  [NO_WASM, "with WebAssembly off"],
]) {
  test(
    `a new player wins two levels, and finds them at home and on the map, ${where}`,
    on(device, async (player, page) => {
      await page.goto("/");
      await player.link("Start").click();
      await player.sees("h1", "Level 1 Dew Meadow");
      await player.phase("playing");
      assert.equal(await player.button("Give up").count(), 0);
      await audit(player, "journey-level");
      await win(player, 1);
      await stars(player, 3);
      await player.sees(".ending h2", "Level 1 complete!");
      await player.sees(".beads p", "Dew Meadow: 1 of 20 levels");
      await audit(player, "journey-won");

      await player.button("Next level").dblclick();
      await win(player, 2);
      await page.goBack();
      await player.sees(".hero h2", "Level 3");
      await player.sees(".hero .primary", "Continue");

      await player.link("Map").click();
      await player.link("Level 2, 3 stars").waitFor();
      await player.sees("[aria-current=step]", 3);
      await page.getByRole("img", { name: "Level 4, locked" }).waitFor();
      const words = [...new Set([1, 2].flatMap(wordsOf))].sort();
      assert.deepEqual(await player.texts(".map-totals dd"), ["2", "6", String(words.length)]);
      await audit(player, "journey-map");
      await player.use("Words learned");
      await eventually(async () => assert.deepEqual(await player.texts(".learned .word"), words));
      await audit(player, "journey-words");
      await player.button("cat").click();
      await player.sees(".word-card .meaning", /furry animal/);
    }),
  );

  test(
    `a level that is locked or does not exist says why, and offers the next, ${where}`,
    on(device, async (player, page) => {
      player.expectFailure(/400/);
      for (const [level, why] of [
        ["2", /level 1/i],
        ["0", /1,?000/],
        ["5000", /1,?000/],
        ["<b>", /“<b>”, is not a number/],
        ["1.5", /not a number/],
      ]) {
        await page.goto(`/journey?level=${encodeURIComponent(level)}`);
        await player.sees(".closed-level p", why);
      }
      await audit(player, "journey-refused");
      await player.link("Play level 1").click();
      await player.sees("h1", /^Level 1 /);
    }),
  );
}

test(
  "leaving or reloading keeps a level, and a reload after a win goes on to the next",
  on(LAPTOP, async (player, page) => {
    const [first, ...rest] = wordsOf(1);
    await player.open("/journey");
    await player.guess(first);
    await player.meter("Words", /^1\//);
    await page.reload();
    await player.meter("Words", /^1\//);
    await player.link("Wordtwirl home").click();
    await player.sees(".hero .primary", "Continue");
    assert.deepEqual(await player.texts(".resume"), [], "the level is offered as an ordinary game");
    assert.equal(await page.locator(".journey").count(), 0);
    await page.keyboard.press("j");
    await player.meter("Words", /^1\//);

    const map = await newTab(player);
    await map.page.goto("/journey/map");
    await map.sees("[aria-current=step]", 1);
    await player.guess(...rest);
    await player.endingSettled();
    await map.sees("[aria-current=step]", 2);
    await page.reload();
    await player.sees("h1", /^Level 2 /);
  }),
);

test(
  "a level is replayed from the map, and keeps its best stars",
  on(LAPTOP, async (player, page) => {
    await page.goto("/");
    await importWins(player, 2);
    await page.goto("/journey/map");
    await player.link("Level 1, 3 stars").click();
    await player.phase("playing");
    await player.use("Hints");
    await page.waitForTimeout(500);
    await player.button("Any letter").click();
    await page.locator(".stakes[aria-label^='2']").waitFor();
    await page.keyboard.press("Escape");
    await win(player, 1);
    await stars(player, 2);
    await player.sees(".result > .quiet", "You keep your best of 3 stars.");
    await page.keyboard.press("Enter");
    await player.sees("h1", /^Level 2 /);
    await page.goBack();
    await player.link("Level 1, 3 stars").waitFor();
  }),
);

test(
  "the end of a chapter is an event, and the map then opens at the next",
  on(PHONE, async (player, page) => {
    await page.goto("/");
    await importWins(player, 19);
    await player.open("/journey");
    await win(player, 20);
    await player.sees(".ending h2", "Dew Meadow complete!");
    await player.sees(".result > .quiet", "60 of 60 stars");
    await player.sees(".postcard", "Up next Pebble Bay");
    await audit(player, "journey-chapter");
    await player.use("Next chapter");
    await player.sees("h1", "Level 21 Pebble Bay");
    await player.link("Map").click();
    await player.sees("details[open] h2", /^Pebble Bay/);
    await page.getByRole("heading", { name: /^Dew Meadow/ }).tap();
    await player.link("Level 20, 3 stars").waitFor();
  }),
);

test(
  "the last level ends the journey, and a full map draws only what is near",
  on(LAPTOP, async (player, page) => {
    await page.goto("/");
    await importWins(player, LEVELS - 1);
    await player.open("/journey");
    await win(player, LEVELS);
    await player.sees(".ending h2", "You finished the journey!");
    await audit(player, "journey-finished");
    await player.use("See your map");
    const last = await player.link(`Level ${LEVELS}, 3 stars`).boundingBox();
    assert.ok(last.y > 0 && last.y < LAPTOP.viewport.height, "the map is not at its last chapter");
    await page.locator(".chapter:last-child .scenery").waitFor();
    assert.equal(await page.locator(".level").count(), 20);
    assert.ok((await page.locator(".scenery").count()) < 15);
    await page.goto("/journey");
    await page.locator(".map").waitFor();
    await player.link("Wordtwirl home").click();
    await player.sees(".hero h2", "Journey complete");
    await audit(player, "home-finished");
  }),
);

test(
  "after one visit to the static site, the journey is played with no server",
  on({ ...PHONE, serviceWorkers: "allow" }, async (player, page) => {
    const host = await serveFiles(site);
    await page.goto(host.url);
    await player.isReadyOffline();
    await player.sees("#offline", "Ready to play offline");
    host.stop();
    await player.open(`${host.url}journey`);
    await win(player, 1);
    await player.use("Next level");
    await player.sees("h1", /^Level 2 /);
    assert.equal(page.url(), `${host.url}journey?level=2`);
    await page.goto(`${host.url}journey/map`);
    await player.link("Level 1, 3 stars").waitFor();
    await page.locator(".chapter:first-child .scenery").waitFor();
  }),
);

test(
  "each chapter has a picture of its own, and ink can be read on its ground and sky",
  on(LAPTOP, async (_, page) => {
    await page.goto("/journey/map");
    await page.locator(".map").waitFor();
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const pictures = await page.evaluate(inspectScenery, LEVELS / 20);
      assert.equal(new Set(pictures.map(({ outlines }) => outlines)).size, LEVELS / 20);
      for (const [index, { least }] of pictures.entries()) {
        assert.ok(least >= 4.5, `chapter ${index + 1}, ${colorScheme}: ${least}`);
      }
    }
  }),
);

/** Runs in the page. Leaves out what is translucent, the sun, and the small lights. */
async function inspectScenery(chapters) {
  const main = document.querySelector("script[src$='main.js']").src;
  const { scenery } = await import(new URL("scenery/index.js", main));
  const luminance = (colour) => {
    const [red, green, blue] = colour
      .match(/\d+/g)
      .map((it) => ((it / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const ink = luminance(getComputedStyle(document.body).color);
  return Array.from({ length: chapters }, (_, index) => {
    const picture = document.body.appendChild(scenery(index + 1));
    const ratios = [...picture.querySelectorAll("path:not([fill]), stop")]
      .filter((it) => it.matches("stop") || !it.style.getPropertyValue("--dark").startsWith("#"))
      .map((it) => getComputedStyle(it).fill)
      .filter((fill) => fill.startsWith("rgb("))
      .map((fill) => Math.max(ink / luminance(fill), luminance(fill) / ink));
    const outlines = [...picture.querySelectorAll("path")].map((it) => it.getAttribute("d")).join();
    picture.remove();
    return { outlines, least: ratios.length > 5 ? Math.min(...ratios) : 0 };
  });
}
