// One visit to the static site, then everything with its file server gone, in each browser.

import assert from "node:assert/strict";
import { testInEveryBrowser } from "./support/browsers.js";
import { serveFiles, useStaticSite } from "./support/file-server.js";
import { playEachGame, playTheDaily, practise } from "./support/flows.js";
import { SAVING_MS } from "./support/player.js";

const site = useStaticSite();

testInEveryBrowser("after one visit, everything plays with no server", async (tab) => {
  const host = await serveFiles(site);
  await tab.driver.goto(host.url);
  await tab.sees("#offline", /Ready to play offline/, SAVING_MS);
  host.stop();
  await assert.rejects(fetch(host.url));

  await tab.driver.reload();
  await tab.sees("#offline", /Ready to play offline/);
  await playEachGame(tab, host.url);
  await playTheDaily(tab, host.url);
  await practise(tab, host.url);
  await tab.driver.goto(`${host.url}credits/`);
  await tab.sees(".credits", /Copyright \(c\) J Ross Beresford.*WordNet/s);
});
