// Debian has no geckodriver, so this sends WebDriver's commands as that would: over Marionette.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { eventually } from "../player.js";
import { end } from "../processes.js";
import { driverOver } from "./webdriver.js";

/** Each message is its length in bytes, a colon, and JSON. @param {import("node:net").Socket} socket */
async function* messages(socket) {
  let held = Buffer.alloc(0);
  for await (const chunk of socket) {
    held = Buffer.concat([held, chunk]);
    for (let start = held.indexOf(":") + 1; start > 0; start = held.indexOf(":") + 1) {
      const stop = start + Number(held.subarray(0, start - 1));
      if (held.length < stop) break;
      yield JSON.parse(held.subarray(start, stop));
      held = held.subarray(stop);
    }
  }
}

/** Firefox's Refresh is a forced reload, which goes round the service worker. @param {import("./webdriver.js").Driver} driver */
async function reload({ evaluate }) {
  await evaluate(() => {
    window.isLeaving = true;
    setTimeout(() => location.reload());
  });
  await eventually(async () => assert.equal(await evaluate(() => "isLeaving" in window), false));
}

/** @param {string} home An empty folder. */
export async function firefox(home) {
  const preferences = ['"marionette.port", 0', '"intl.accept_languages", "en-US"'];
  writeFileSync(join(home, "user.js"), preferences.map((it) => `user_pref(${it});\n`).join(""));
  const browser = spawn("firefox-esr", ["--headless", "--marionette", "--profile", home], {
    env: { ...process.env, HOME: home },
    stdio: "ignore",
  });
  await once(browser, "spawn");
  try {
    const socket = await eventually(async () => {
      const port = Number.parseInt(readFileSync(join(home, "MarionetteActivePort"), "utf8"), 10);
      const opened = connect(port, "127.0.0.1");
      await once(opened, "connect");
      return opened;
    }, 120_000);
    const replies = messages(socket);
    // Its greeting.
    await replies.next();
    /** @param {string} command @param {object} body */
    const send = async (command, body) => {
      const json = JSON.stringify([0, 1, `WebDriver:${command}`, body]);
      socket.write(`${Buffer.byteLength(json)}:${json}`);
      const [, , error, result] = (await replies.next()).value;
      if (error) throw new Error(`${command}: ${error.message}`);
      return result?.value;
    };
    await send("NewSession", {});
    const driver = driverOver(send, () => replies.return().then(() => end(browser)));
    const screenshot = async () =>
      Buffer.from(await send("TakeScreenshot", { full: false }), "base64");
    return { ...driver, screenshot, reload: () => reload(driver) };
  } catch (error) {
    await end(browser);
    throw error;
  }
}
