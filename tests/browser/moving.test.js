// A server that gains an https address, and addresses that are a little wrong.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer as createPlainServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { createServer as createTlsServer } from "node:tls";
import { audit } from "./support/checks.js";
import { dropConnection } from "./support/device.js";
import { inScratch, SUB_PATH, serveFiles, useStaticSite } from "./support/file-server.js";
import { Player } from "./support/player.js";
import { end } from "./support/processes.js";
import { LAPTOP, NO_WASM, PHONE, printedAddress, useSite } from "./support/site.js";
import { PROGRAM } from "./support/words.js";

const { on } = useSite();
const site = useStaticSite();

/** One server at two addresses, whose `secure()` restarts it with the second as its public URL. */
const withTwoAddresses = (device, body) => () =>
  inScratch(async (home) => {
    const request = "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=localhost";
    execFileSync("openssl", request.split(" "), { cwd: home, stdio: "pipe" });
    const [key, cert] = ["key", "cert"].map((name) => readFileSync(join(home, name)));
    let server, port;
    function relay(near) {
      const far = connect(port, "127.0.0.1").on("error", () => near.destroy());
      near.on("error", () => far.destroy());
      near.pipe(far).pipe(near);
    }
    const proxies = [createPlainServer(relay), createTlsServer({ key, cert }, relay)];
    await Promise.all(proxies.map((it) => once(it.listen(0, "127.0.0.1").unref(), "listening")));
    const [baseURL, secureUrl] = ["http", "https"].map(
      (scheme, index) => `${scheme}://127.0.0.1:${proxies[index].address().port}`,
    );
    async function serve(...options) {
      if (server) await end(server);
      server = spawn(PROGRAM, ["serve", "--listen", "127.0.0.1:0", ...options], {
        env: { ...process.env, WORDTWIRL_HOME: home },
        stdio: ["ignore", "pipe", "ignore"],
      });
      port = new URL(await printedAddress(server)).port;
    }
    await serve();
    const secure = () => serve("--public-url", secureUrl).then(() => secureUrl);
    const play = on({ ...device, baseURL, lan: true }, (player, page) => {
      player.expectFailure(/ERR_(CONNECTION|EMPTY)/);
      return body(player, page, secure);
    });
    await play().finally(() => end(server));
  });

/** Takes the two taps, and gives the player in the window that they open. */
async function carryAcross(player) {
  const opening = player.page.context().waitForEvent("page");
  await player.button("Move my games").click();
  const moved = new Player(await opening, player);
  await moved.button("Add them").waitFor();
  assert.equal(new URL(moved.page.url()).search, "", "the server is not told the address");
  await audit(moved, "arriving");
  await moved.button("Add them").click();
  return moved;
}

for (const device of [LAPTOP, NO_WASM]) {
  test(
    `a newcomer to the plain address plays at the https one (WebAssembly: ${device.wasm ?? true})`,
    withTwoAddresses(device, async (player, page, secure) => {
      const url = await secure();
      await page.goto("/play/warp?deal=bobcat", { waitUntil: "commit" });
      await player.phase("playing");
      assert.equal(new URL(page.url()).origin, url);
      await player.guess("boat");
      await player.meter("Score", 4);
    }),
  );
}

test(
  "a game that only the device has is carried to the https address, and is asked about once",
  withTwoAddresses(PHONE, async (player, page, secure) => {
    await player.open("/play/hunt?deal=friend&timer=off");
    await dropConnection(player);
    await player.guess("find");
    await player.meter("Score", 8);
    const url = await secure();
    await page.goto("about:blank");
    await page.context().unrouteAll();

    await page.goto("/");
    await player.button("Move my games").waitFor();
    await audit(player, "moving");
    assert.match(String(await player.download("Export")), /"find"/);
    const moved = await carryAcross(player);
    await moved.link("Continue Hunt").click();
    await moved.meter("Score", 8);
    assert.equal(new URL(moved.page.url()).origin, url);
    assert.deepEqual(moved.errors, []);
    await page.waitForURL(`${url}/`);
    await page.goto("/lists", { waitUntil: "commit" });
    await page.waitForURL(`${url}/lists`);
  }),
);

test(
  "a player with a game on the server may finish it first, and then takes its score along",
  withTwoAddresses(NO_WASM, async (player, page, secure) => {
    await player.open("/play/warp?deal=bobcat&timer=off");
    await player.guess("boat");
    await player.meter("Score", 4);
    await secure();
    await page.reload();
    await page.getByText("One unfinished game").waitFor();
    await player.button("Not now").click();
    await player.meter("Score", 4);
    const { id, seq } = await player.view();
    await player.ask("play", id, { seq: seq + 1, move: "quit" });

    await page.goto("/");
    await (await carryAcross(player)).sees(".cards .best:not(:empty)", "Best 4");
  }),
);

test(
  "a trailing slash reaches its screen, and an unknown page leads home",
  on(PHONE, async (player, page) => {
    await player.open("/daily/");
    const { code } = await player.ask("createRoom", { name: "Ada", setup: { game: "warp" } });
    await page.goto(`/rooms/${code}/`);
    await page.getByText("Ada").first().waitFor();
    player.expectFailure(/status of 404/);
    assert.equal((await page.goto("/play/nope")).status(), 404);
    await player.sees("h1", "No such page");
    await audit(player, "not-found");
    await player.link("Go to Wordtwirl").click();
    await player.link("Wordtwirl home").waitFor();
  }),
);

test(
  "a static site's page for an unknown address finds the site's folder",
  on(LAPTOP, async (player, page) => {
    const host = await serveFiles(site);
    host.meddle = (path, response) =>
      path.endsWith("/nope") &&
      response
        .writeHead(404, { "Content-Type": "text/html" })
        .end(readFileSync(join(site.folder, "404.html")));
    player.expectFailure(/status of 404/);
    await page.goto(`${host.url}play/far/nope`);
    await page.locator(`a[href$="${SUB_PATH}"]`).click();
    await player.link("Wordtwirl home").waitFor();
    host.stop();
  }),
);
