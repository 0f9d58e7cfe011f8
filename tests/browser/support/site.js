import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { Player } from "./player.js";
import { end } from "./processes.js";
import { PROGRAM } from "./words.js";

export const LAPTOP = { name: "laptop", viewport: { width: 1280, height: 800 } };
export const PHONE = { name: "phone", viewport: { width: 360, height: 640 }, touch: true };
/** Its games are played on the server, over HTTP. */
export const NO_WASM = { ...LAPTOP, wasm: false };

/** Unlike 127.0.0.1, a name is no secure context over plain HTTP. */
const LAN_HOST = "wordtwirl.test";

function findChromium() {
  const found = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  assert.ok(found, "The browser tests need `chromium` on PATH.");
  return found;
}

const DISABLED_FEATURES = [
  // Each new window would spend a second of CPU on its address bar's popup.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  // This list takes the place of Playwright's, so it repeats that.
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay",
  "HttpsFirstBalancedModeAutoEnable,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning,AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints",
  "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",
];

export const CHROMIUM = {
  executablePath: findChromium(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    // The tests read English, whatever this machine's language.
    "--accept-lang=en-US",
    `--disable-features=${DISABLED_FEATURES.join(",")}`,
    `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
  ],
};
export const launchChromium = () => chromium.launch(CHROMIUM);

export async function printedAddress(server) {
  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/http:\/\/[\d.:]+/);
    if (address) return address[0];
  }
  throw new Error("The server ended without printing its address.");
}

/** Gives the calling test file a server and a browser of its own. */
export function useSite() {
  let home, server, browser, address;

  before(async () => {
    home = mkdtempSync(join(tmpdir(), "wordtwirl-"));
    // Tests type faster than the rate limit expects of people.
    server = spawn(PROGRAM, ["serve", "--listen", "127.0.0.1:0", "--rate-limit", "off"], {
      env: { ...process.env, WORDTWIRL_HOME: home },
      stdio: ["ignore", "pipe", "ignore"],
    });
    await once(server, "spawn");
    address = await printedAddress(server);
    // A debug server packs its downloads for its first page, which no test should wait for.
    await (await fetch(address)).arrayBuffer();
    browser = await launchChromium();
  });

  after(async () => {
    await browser?.close();
    if (server) await end(server);
    rmSync(home, { recursive: true, force: true });
  });

  /** A new player on a new device. */
  async function arrive(device = LAPTOP) {
    const { viewport, touch = false, name, timezoneId, storageState, baseURL = address } = device;
    const context = await browser.newContext({
      baseURL: device.lan ? baseURL.replace("127.0.0.1", LAN_HOST) : baseURL,
      viewport,
      hasTouch: touch,
      isMobile: touch,
      timezoneId,
      locale: device.locale ?? "en-US",
      storageState,
      // A test's TLS proxy signs its own certificate.
      ignoreHTTPSErrors: true,
      // It would answer requests that tests intercept, and download everything for each of them.
      serviceWorkers: device.serviceWorkers ?? "block",
    });
    context.setDefaultTimeout(20_000);
    if (device.wasm === false) await context.addInitScript(() => delete window.WebAssembly);
    return new Player(await context.newPage(), { touch, name });
  }

  /** A test body with a new player, which fails on any error in the page. */
  const on = (device, body) => async () => {
    const player = await arrive(device);
    try {
      await body(player, player.page);
      assert.deepEqual(player.errors, []);
    } finally {
      await player.page.context().close();
    }
  };

  /** Gives the host a word pack. */
  function addPack(name, words) {
    execFileSync(PROGRAM, ["words", "add", name, "-"], {
      env: { ...process.env, WORDTWIRL_HOME: home },
      input: words.join("\n"),
      stdio: "pipe",
    });
  }

  /** What the program prints when it is run beside the server. */
  function terminal(args, input) {
    const env = { ...process.env, WORDTWIRL_HOME: home };
    return execFileSync(PROGRAM, args, { env, input, encoding: "utf8", stdio: "pipe" });
  }

  return { addPack, address: () => address, arrive, on, stopServer: () => end(server), terminal };
}
