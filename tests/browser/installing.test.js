import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { audit } from "./support/checks.js";
import { inScratch, serveFiles, useStaticSite } from "./support/file-server.js";
import { eventually } from "./support/player.js";
import { CHROMIUM, LAPTOP, PHONE, useSite } from "./support/site.js";

const { on, address, stopServer } = useSite();
const site = useStaticSite();
const READY = "Ready to play offline";

/** Runs in the page: each icon's stated size, and its real one. */
async function iconSizes() {
  const { href } = document.querySelector("link[rel=manifest]");
  const { icons } = await (await fetch(href)).json();
  const apple = { src: document.querySelector("[rel=apple-touch-icon]").href, sizes: "180x180" };
  const drawn = [...icons, apple].filter(({ sizes }) => sizes !== "any");
  return Promise.all(
    drawn.map(async ({ src, sizes }) => {
      const image = await createImageBitmap(await (await fetch(new URL(src, href))).blob());
      return [sizes, `${image.width}x${image.height}`];
    }),
  );
}

test("Chromium finds nothing against installing it, from either kind of host", () =>
  // A private window can install nothing.
  inScratch(async (profile) => {
    const browser = await chromium.launchPersistentContext(profile, {
      ...CHROMIUM,
      serviceWorkers: "block",
    });
    try {
      for (const root of [`${address()}/`, (await serveFiles(site)).url]) {
        const page = await browser.newPage();
        await page.goto(`${root}play/hunt`);
        const tools = await browser.newCDPSession(page);
        const { errors, manifest } = await tools.send("Page.getAppManifest");
        assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], root, root]);
        const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
        assert.deepEqual(installabilityErrors, []);
        const sizes = await page.evaluate(iconSizes);
        assert.equal(sizes.length, 4);
        for (const [stated, real] of sizes) assert.equal(real, stated);
      }
    } finally {
      await browser.close();
    }
  }));

test(
  "the first game's files come first, and a download that breaks is not ready until it is whole",
  on({ ...PHONE, serviceWorkers: "allow" }, async (player, page) => {
    const host = await serveFiles(site);
    const hangUp = (response) => response.write("part", () => response.destroy());
    const signInPage = (response) => response.end("<!doctype html>Sign in to the Wi-Fi");
    let fault = hangUp;
    let signIns = 0;
    host.meddle = (path, response) => {
      if (!path.endsWith("en-meanings.bin")) return false;
      if (fault === signInPage) signIns++;
      fault(response);
      return true;
    };
    await page.goto(host.url);
    await player.sees("#offline", /^Not saved/);
    await audit(player, "offline-broken");
    const turn = (name) => host.asked.findIndex((path) => path.endsWith(name));
    for (const name of ["engine.wasm", "en-words.bin"]) {
      assert.ok(turn(name) >= 0 && turn(name) < turn("service-worker.js"), name);
    }
    fault = signInPage;
    await eventually(() => assert.ok(signIns >= 2), 60_000);
    await player.sees("#offline", /^Not saved/);

    host.meddle = null;
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await player.isReadyOffline();
    await player.sees("#offline", READY);
    await audit(player, "offline-ready");

    // Without a reload, the engine's thread is older than the service worker.
    host.stop();
    await player.link("Unscramble").first().click();
    await player.end("Finish");
    await page.locator(".ending .word-button").first().click();
    // The word is dealt by chance, and may have a picture before its part of speech.
    const sense = /^[^a-z]*(noun|verb|adj|adv|conj|determiner|interj|name|prep|pronoun|.*\bof\b)/;
    await player.sees(".word-card .meaning", sense);
  }),
);

test(
  "what the browser has cleared is fetched again, and persistence is asked for after a game",
  on({ ...LAPTOP, serviceWorkers: "allow" }, async (player, page) => {
    const host = await serveFiles(site);
    await page.addInitScript(() => {
      navigator.storage.persist = async () => Object.assign(window, { hasAsked: true });
    });
    await page.goto(host.url);
    await player.isReadyOffline();
    await player.sees("#offline", READY);
    await audit(player, "offline-ready");
    assert.equal(await page.evaluate(() => window.hasAsked), undefined);
    await page.evaluate(async () =>
      Promise.all((await caches.keys()).map((it) => caches.delete(it))),
    );
    await page.reload();
    await player.isReadyOffline();
    await player.sees("#offline", READY);

    host.stop();
    await player.open(`${host.url}play/warp?deal=bobcat`);
    await player.guess("boat");
    await player.end("Give up");
    await player.link("All games").click();
    await eventually(async () => assert.ok(await page.evaluate(() => window.hasAsked)));
  }),
);

test("a release's files are cached for ever, and the addresses that outlast it are checked", async () => {
  const [main] = (await (await fetch(address())).text()).match(/assets\/\w+\/main.js/);
  const caching = async (path) => {
    const { status, headers } = await fetch(`${address()}/${path}`);
    return `${status} ${headers.get("Cache-Control")}`;
  };
  assert.equal(await caching(main), "200 max-age=31536000, immutable");
  assert.equal(await caching("assets/0123456789ab/main.js"), "404 no-store");
  for (const path of ["", "assets/main.js", "service-worker.js", "licenses.txt"]) {
    assert.equal(await caching(path), "200 no-cache", path);
  }
});

// This is last, since it stops the server.
test(
  "`serve` gives an app that plays, and reads a list, when the server has gone",
  on({ ...LAPTOP, serviceWorkers: "allow" }, async (player, page) => {
    await page.goto("/");
    await player.isReadyOffline();
    await player.sees("#offline", READY);
    const answered = [];
    page.on("response", (it) => it.fromServiceWorker() && answered.push(it.url()));
    assert.ok(await page.evaluate(async () => (await fetch("/api/me")).ok));

    player.expectFailure(/ERR_/);
    await stopServer();
    await player.open("/play/warp?deal=bobcat");
    await player.guess("abbot", "boat", "bobcat", "coat", "taco");
    await page.getByRole("button", { name: "taco" }).last().click();
    await player.sees(".word-card .meaning", /tortilla/);
    await page.goto("/lists");
    await page.locator("textarea").fill("planet\nrocket\ncomet");
    await player.button("Save list").click();
    await page.locator("a.primary").click();
    await page.reload();
    await player.link("Sprint").waitFor();
    assert.ok(answered.length > 0 && !answered.some((url) => url.includes("/api/")));
  }),
);
