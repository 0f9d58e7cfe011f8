// WebKitGTK's own WebDriver server. Its browser needs a display.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { eventually } from "../player.js";
import { end } from "../processes.js";
import { driverOver } from "./webdriver.js";

const PATHS = {
  Navigate: "url",
  Refresh: "refresh",
  ExecuteScript: "execute/sync",
  PerformActions: "actions",
  FindElement: "element",
  ElementSendKeys: "element/{id}/value",
};

/** The server cannot pick its own. */
async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** @param {string} home An empty folder. */
export async function webkit(home) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  await once(screen, "spawn");
  const display = `:${String(await once(screen.stdout, "data")).trim()}`;
  const port = await freePort();
  const server = spawn("WebKitWebDriver", [`--port=${port}`], {
    // With no graphics card, compositing takes most of the time.
    env: {
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: display,
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
    stdio: "ignore",
  });
  const stop = () => end(server).then(() => end(screen));

  /** @param {string} method @param {string} path @param {object} [body] */
  async function call(method, path, body) {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(120_000) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await once(server, "spawn");
    await eventually(() => call("GET", "status"));
    const session = `session/${(await call("POST", "session", { capabilities: {} })).sessionId}`;
    const driver = driverOver(
      (command, body) =>
        call("POST", `${session}/${PATHS[command].replace("{id}", body.id)}`, body),
      () => call("DELETE", session).finally(stop),
    );
    // WebKit's own command sometimes never answers. This one is ImageMagick's, and no test needs it.
    const picture = ["-display", display, "-window", "root", "-trim", "png:-"];
    return { ...driver, screenshot: async () => execFileSync("import", picture) };
  } catch (error) {
    await stop();
    throw error;
  }
}
