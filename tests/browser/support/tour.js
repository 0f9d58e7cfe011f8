// Walks through the main screens in any locale.

import { setTimeout as pause } from "node:timers/promises";
import { schoolClass } from "./homework.js";
import { DOUBLE_TAP_MS } from "./player.js";
import { host, join, stage } from "./rooms.js";
import { NO_WASM } from "./site.js";

const CLUES = { perro: "guau", gato: "miau" };

/**
 * @param {import("./player.js").Player} player @param {(id: string, given?: object) => string} say
 * @param {(screen: string) => Promise<void>} look Called on each screen.
 */
export async function tour(player, { address, arrive }, say, look) {
  const { page } = player;
  let tapped = Promise.resolve();
  /** Screens can pass so quickly that two clicks in one place would be a double tap. */
  async function click(locator) {
    await tapped;
    await locator.click();
    tapped = pause(DOUBLE_TAP_MS);
  }
  const press = (id) => click(player.button(say(id)).last());
  /** @param {string} screen @param {string} selector What shows that it has come. */
  async function see(screen, selector) {
    await page.locator(`${selector} >> visible=true`).first().waitFor();
    await look(screen);
  }
  /** Follows a link, which is much quicker than loading a page. */
  async function visit(path, screen, selector) {
    await page.evaluate(async (path) => {
      const main = document.querySelector("script[src$='main.js']").src;
      const { go } = await import(new URL("core/router.js", main));
      document.getElementById("screen").replaceChildren();
      go(path);
    }, path);
    await see(screen, selector);
  }
  const PLAYING = "[data-phase=playing] .rack .tile";

  // A server packs every language's downloads for its first page.
  await page.goto("/", { timeout: 60_000 });
  await see("home", ".hero .scenery");
  const language = await page.locator("html").getAttribute("lang");
  await visit("/play/sprint", "sprint-start", "[data-phase=ready]");
  await visit("/play/sprint?seed=1", "sprint", PLAYING);
  await visit("/play/unscramble", "unscramble-start", "[data-phase=ready]");
  await visit("/play/unscramble?seed=1", "unscramble", PLAYING);
  await press("play_finish");
  await see("question", "dialog .replies");
  await press("play_end");
  await see("unscramble-end", ".ending .primary:focus");
  await visit("/play/weave?seed=1", "weave", PLAYING);
  await press("play_hints");
  await see("weave-hints", "dialog");
  await visit("/play/hunt?seed=1", "hunt", PLAYING);
  await visit("/play/warp?seed=1", "warp", PLAYING);
  await press("play_hints");
  await see("warp-hints", "dialog .buy");
  await page.keyboard.press("Escape");
  await press("play_give_up");
  await press("play_end");
  await see("warp-end", ".ending .primary:focus");
  await press("play_invite");
  await see("invitation", "dialog .share");
  await visit("/daily", "daily", PLAYING);
  await visit("/journey", "level", PLAYING);
  await visit("/journey/map", "map", ".map-totals");
  await visit("/practice", "practice", "#screen :is(.rack .tile, h2)");
  await visit("/statistics", "statistics", "dl.statistics");
  await visit("/", "home-again", ".resume");
  await press("page_settings");
  await see("settings", "dialog .packs .note");
  await visit("/challenge", "challenge", "form");
  await visit("/solver", "solver", "input");
  // Their words are too short to be taken for untranslated English.
  await visit(
    "/solver?tab=phrases&text=go+up&language=en&include=go&exclude=pu",
    "phrases",
    ".phrases",
  );
  await visit("/solver?tab=crossword&pattern=_a", "crossword", ".results li");
  await visit("/drill", "drill-start", "form");
  await visit("/drill?probability=1", "drill", ".asking");
  await press("play_give_up");
  await see("drill-words", ".drill-answers");
  await visit("/practice", "decks", ".deck");
  await visit("/credits", "credits", ".credits");

  await visit("/lists", "lists", "textarea");
  await page.locator("textarea").fill("perro\tguau\ngato\tmiau");
  await see("list-editor", ".entries");
  await press("lists_save");
  await see("list-sharing", ".ways .share");
  await click(page.locator("a.primary"));
  await see("list", "[data-game]");

  await visit("/rooms", "rooms", "form");
  const rival = await arrive(NO_WASM);
  await join(rival, await host(player, "Zoé", { game: "warp", language }), "Iñaki");
  await see("lobby", ".members");
  await press("page_start");
  await see("race", PLAYING);
  if (await player.button(say("rooms_end")).isHidden()) await press("rooms_room");
  await press("rooms_end");
  await press("rooms_end_confirm");
  await stage(player, "results");
  await look("results");
  await rival.page.context().close();

  await visit("/classes", "classes", "textarea");
  const school = await schoolClass(address(), ["Zoé", "Iñaki"], "5b");
  const assignment = await school.set(CLUES, { language: "es" });
  const path = `/classes/${school.id}`;
  await visit(`${path}#${school.key}`, "class", ".class-head");
  await visit(`${path}?view=set`, "class-set", "textarea");
  await visit(`${path}?view=report&assignment=${assignment}`, "class-report", ".class-head");
  for (const view of ["pupils", "cards", "settings"]) {
    await visit(`${path}?view=${view}`, `class-${view}`, ".class-head");
  }
  await visit("/homework", "homework-door", ".door");
  await visit(`/homework#${school.pupils[0].code}`, "homework-due", ".greeting");
  await click(page.locator(".homework .primary").first());
  await see("homework", PLAYING);
}
