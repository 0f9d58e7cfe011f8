// The screens in each language besides English.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/checks.js";
import { newTab } from "./support/device.js";
import { SUB_PATH, serveFiles, useStaticSite } from "./support/file-server.js";
import { firstWordsIn } from "./support/journey.js";
import { englishFinder, LOCALES, misfits, sayingIn } from "./support/locales.js";
import { eventually, SAVING_MS } from "./support/player.js";
import { host as hostRoom, tapLine } from "./support/rooms.js";
import { LAPTOP, NO_WASM, PHONE, useSite } from "./support/site.js";
import { tour } from "./support/tour.js";

const { on, address, arrive } = useSite();
const [site, nextSite] = [useStaticSite(), useStaticSite("--no-solver")];
const INSTALLED = { ...LAPTOP, serviceWorkers: "allow" };
const [english, spanish, french, german] = ["en", "es", "fr", "de"].map(sayingIn);

const speaks = ({ page }, code) => page.locator(`html[lang=${code}] #settings:enabled`).waitFor();
const menu = ({ page }, name) => page.locator(`dialog select[name=${name}]`);

const hasStored = (player, ...expected) =>
  eventually(async () => {
    const { locale, language } = (await player.ask("me")).settings;
    assert.deepEqual([locale, language], expected);
  });

/** Such as "messages/es" and "data/es": the languages of these files. */
function partsIn(paths) {
  const found = paths.flatMap((path) => path.match(/\b(messages|data)\/[a-z]+\b/)?.[0] ?? []);
  return [...new Set(found)].sort();
}

for (const code of LOCALES) {
  const [say, findEnglish] = [sayingIn(code), englishFinder(code)];

  test(
    `a first visit in ${code} wins a level in that language, and fetches no other`,
    on({ ...INSTALLED, locale: code }, async (player, page) => {
      const host = await serveFiles(site);
      await page.goto(host.url);
      await player.isReadyOffline();
      assert.deepEqual(await findEnglish(page), []);
      await page.locator(".hero .primary").click();
      await player.phase("playing");
      await page.locator(`.rack[lang=${code}], .rack [lang=${code}]`).first().waitFor();
      assert.deepEqual(await findEnglish(page), []);
      for (const word of firstWordsIn(code)) await page.keyboard.type(`${word}\n`);
      await player.endingSettled();
      assert.deepEqual(await findEnglish(page), []);

      assert.deepEqual(partsIn(host.asked), [`data/${code}`, `messages/${code}`]);
      const manifest = await page.locator("link[rel=manifest]").evaluate((link) => link.href);
      const manifests = new Set(host.asked.filter((path) => path.endsWith(".webmanifest")));
      assert.deepEqual([...manifests], [new URL(manifest).pathname]);
      const { lang, description } = await (await fetch(manifest)).json();
      assert.deepEqual([lang, description], [code, say("page_description")]);
    }),
  );

  const device = process.env.WORDTWIRL_TOUR === "laptop" ? LAPTOP : PHONE;
  test(
    `in ${code}, the main screens have no English, and their texts fit a ${device.name}`,
    on({ ...device, locale: code }, async (player, page) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      const faults = [];
      await tour(player, { address, arrive }, say, async (screen) => {
        const found = await findEnglish(page);
        found.push(...(await misfits(page, `${code}-${device.name}-${screen}`)));
        faults.push(...found.map((fault) => `${screen}: ${fault}`));
      });
      assert.deepEqual(faults, []);
    }),
  );
}

test(
  "the checks find English, and a text that does not fit",
  on({ ...PHONE, locale: "es" }, async (_, page) => {
    await page.goto("/challenge");
    await page.locator("form button").evaluate((button) => {
      Object.assign(button, { ariaLabel: "Give up", textContent: "Electroencefalografista" });
      button.style.cssText = "flex: none; width: 60px; white-space: nowrap";
    });
    assert.deepEqual(await englishFinder("es")(page), ["Give up"]);
    assert.deepEqual(await misfits(page, "misfit"), ["cut: Electroencefalografista"]);
  }),
);

test(
  "a page's own words are in the first of the browser's languages that it has, before any module",
  on(LAPTOP, async (player, page) => {
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "languages", { value: ["tlh", "FR-ca", "en"] }),
    );
    player.expectFailure(/404/);
    await page.route("**/main.js", (route) => route.fulfill({ contentType: "text/javascript" }));
    await page.goto("/");
    assert.equal(
      await page.locator("html[lang=fr] #too-old").textContent(),
      french("page_too_old"),
    );
    await player.button(french("page_settings")).waitFor();
    await page.goto("/no/such/page");
    await player.sees("html[lang=fr] h1", french("not_found_heading"));

    // The setting overrules them, on a static site's 404 page too.
    const host = await serveFiles(site);
    await page.goto(host.url);
    await page.evaluate((key) => localStorage.setItem(key, '"de"'), `${SUB_PATH.slice(1)}locale`);
    await page.route("**/no/page", (route) => route.fulfill({ path: `${site.folder}/404.html` }));
    await page.goto(`${host.url}no/page`);
    await player.sees("html[lang=de] h1", german("not_found_heading"));
  }),
);

for (const [device, where] of [
  [LAPTOP, "on the device"],
  [NO_WASM, "on the server"],
]) {
  test(
    `a change of the screens' language shows at once in every tab, and keeps a game ${where}`,
    on(device, async (player, page) => {
      await player.open("/play/warp?deal=bobcat");
      await player.guess("boat");
      await player.meter("Words", "1/5");
      const other = await newTab(player);
      await other.page.goto("/");
      await other.use("Language");
      await other.page.locator("select[name=locale]:focus").waitFor();
      await audit(other, "settings-language");
      await menu(other, "locale").selectOption({ label: "Deutsch" });
      await other.sees("dialog h2", german("page_settings"));
      await other.page.locator("select[name=locale]:focus").waitFor();
      await other.sees(".small-print a", german("home_licenses"));

      await page.bringToFront();
      await player.button(german("play_give_up")).waitFor();
      await page.keyboard.type("boat\n");
      await player.sees(".message", /schon|bereits/i);
      const { found, language } = await player.view();
      assert.deepEqual([found.length, language], [1, "en"]);

      const asked = [];
      page.on("request", (request) => asked.push(request.url()));
      await page.reload();
      await player.button(german("play_give_up")).waitFor();
      assert.deepEqual(
        partsIn(asked).filter((it) => it.startsWith("messages")),
        ["messages/de"],
      );

      await menu(other, "locale").selectOption("");
      await player.button(english("play_give_up")).waitFor();
    }),
  );
}

test(
  "every request and socket names the locale, and dates follow the browser's region",
  on({ ...LAPTOP, locale: "de-AT" }, async (player, page) => {
    const asked = [];
    page.on(
      "request",
      (it) => it.resourceType() === "fetch" && /\/api\//.test(it.url()) && asked.push(it.url()),
    );
    const line = await tapLine(player);
    await hostRoom(player, "Zoé", { game: "warp" });
    const all = [...asked, ...line.addresses];
    assert.ok(asked.length > 0 && line.addresses.length > 0);
    assert.deepEqual(
      all.filter((it) => new URL(it).searchParams.get("locale") !== "de"),
      [],
    );
    const month = await page.evaluate(async () => {
      const main = document.querySelector("script[src$='main.js']").src;
      const { written } = await import(new URL("core/dates.js", main));
      return written("2027-01-05", { month: "long" });
    });
    assert.equal(month, "Jänner");
  }),
);

test(
  "languages that were chosen are held offline, through a new release, and others are refused",
  on({ ...INSTALLED, locale: "es-MX" }, async (player, page) => {
    const host = await serveFiles(site);
    await page.goto(host.url);
    await player.isReadyOffline();
    await player.use(spanish("page_language"));
    await menu(player, "words").selectOption({ label: "Français" });
    await menu(player, "locale").selectOption("de");
    await speaks(player, "de");
    await hasStored(player, "de", "fr");
    await player.isReadyOffline();
    await page.keyboard.press("Escape");

    host.site = nextSite;
    await page.reload();
    await page
      .locator(`script[src*="${nextSite.release}"]`)
      .waitFor({ state: "attached", timeout: SAVING_MS });
    await player.isReadyOffline();
    assert.deepEqual(partsIn(host.asked), ["data/es", "data/fr", "messages/de", "messages/es"]);

    host.stop();
    player.expectFailure(/ERR_/);
    await page.reload();
    await player.use(german("page_language"));
    await menu(player, "locale").selectOption("pt");
    await player.sees("dialog .bad", german("settings_locale_not_held"));
    assert.equal(await menu(player, "locale").inputValue(), "de");
    await menu(player, "locale").selectOption("");
    await speaks(player, "es");
    await menu(player, "words").selectOption("es");
    await hasStored(player, null, "es");
    await player.isReadyOffline();
    await player.open(`${host.url}journey`);
    for (const word of firstWordsIn("es")) await page.keyboard.type(`${word}\n`);
    await player.endingSettled();
    assert.deepEqual(await englishFinder("es")(page), []);

    // The browser's own language changes, to one that is not held.
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "languages", { value: ["pt"] }),
    );
    await page.goto(host.url);
    await speaks(player, "es");
  }),
);
