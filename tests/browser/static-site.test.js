// What `wordtwirl site` writes, under a sub-path, with no service worker to help.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HABITS, SUB_PATH, serveFiles, useStaticSite } from "./support/file-server.js";
import { LAPTOP, useSite } from "./support/site.js";

const { on, terminal } = useSite();
const site = useStaticSite();

for (const [kind, habit] of Object.entries(HABITS)) {
  test(
    `links and reloads work on a server that ${kind}`,
    on(LAPTOP, async (player, page) => {
      const { url } = await serveFiles(site, habit);
      // Where a page is not at its own depth, the browser guesses at its files before it is put right.
      if (!kind.startsWith("redirects")) player.expectFailure(/404/);
      for (const path of ["play/warp", "play/warp/", "play/warp.html", "play/warp/index.html"]) {
        await player.open(`${url}${path}?deal=bobcat`);
        assert.match(page.url().replace(url, ""), /^play\/warp\?id=/);
      }
      await player.guess("boat");
      await player.meter("Words", "1/5");
      await page.reload();
      await player.meter("Words", "1/5");
      await player.link("Wordtwirl home").click();
      await page.locator(".home").waitFor();
      assert.equal(page.url(), url);
      await page.goto(url.slice(0, -1));
      await player.link("Continue").click();
      await player.meter("Words", "1/5");
    }),
  );
}

test(
  "a challenge's link opens for a friend, in the form and in the terminal",
  on(LAPTOP, async (player, page) => {
    const { url } = await serveFiles(site);
    await player.open(`${url}play/warp?deal=bobcat`);
    await player.guess("boat");
    await player.end("Give up");
    await player.endingSettled();
    await player.use("Challenge a friend");
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    assert.ok(link.startsWith(`${url}challenge?code=`), link);
    assert.deepEqual(await player.texts(".advice"), []);
    assert.match(terminal(["challenge", link], "bobcat\n"), /bobcat/i);

    await page.goto(`${url}challenge`);
    await page.getByLabel("Code").fill(link);
    await player.use("Open");
    await player.sees(".final", "4 to beat");
    await on(LAPTOP, async (friend) => {
      await friend.page.goto(link);
      await friend.use("Start");
      await friend.phase("playing");
      await friend.guess("bobcat");
      await friend.meter("Words", "1/5");
      await friend.meter("To beat", 4);
    })();
  }),
);

test(
  "it offers nothing that needs a server, and asks for nothing outside its folder",
  on(LAPTOP, async (player, page) => {
    const { url } = await serveFiles(site);
    const asked = [];
    page.context().on("request", (request) => asked.push(request.url()));
    async function inspect() {
      const text = await page.locator("body").innerText();
      assert.doesNotMatch(text, /\b(race|room|packs?|server?|your class)\b/i);
      const links = await page.locator("a[href]").evaluateAll((all) => all.map((it) => it.href));
      for (const link of links) {
        assert.ok(link.startsWith(url) && (await page.request.get(link)).ok(), link);
      }
    }

    await page.goto(url);
    await page.locator(".home").waitFor();
    await inspect();
    await player.use("Settings");
    await page.getByRole("dialog").waitFor();
    await inspect();
    await page.goto(`${url}challenge`);
    await page.getByLabel("Code").waitFor();
    await inspect();
    await page.goto(`${url}solver`);
    await page.getByRole("textbox").first().fill("bobcat");
    await page.getByText("abbot").waitFor();
    await inspect();
    await page.goto(`${url}lists`);
    await page.locator("textarea").fill("planet\nrocket\ncomet");
    await player.button("Save list").click();
    await page.locator(".ways .share").waitFor();
    await inspect();
    await page.locator("a.primary").click();
    await page.reload();
    await player.link("Sprint").waitFor();
    await inspect();
    await player.link("Sprint").click();
    await player.phase("playing");

    assert.ok(asked.some((address) => address.endsWith("reader.wasm")));
    const strays = asked.filter((address) => !address.startsWith(url) || /\/api\//.test(address));
    assert.deepEqual(strays, []);
  }),
);

test(
  "a page that was kept from a release that has gone reloads",
  on(LAPTOP, async (player, page) => {
    const host = await serveFiles(site);
    const current = await (await fetch(host.url)).text();
    player.expectFailure(/404/);
    host.meddle = (path, response) => {
      if (path !== SUB_PATH) return false;
      host.meddle = null;
      response.setHeader("Content-Type", "text/html");
      return response.end(current.replaceAll(site.release, "0123456789ab"));
    };
    await page.goto(host.url, { waitUntil: "commit" });
    await page.locator(".home").waitFor();
    assert.ok(host.asked.includes(`${SUB_PATH}assets/0123456789ab/main.js`));
  }),
);
