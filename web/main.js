import { loadEngine } from "./backend/index.js";
import { GAME_NAMES, GAMES, titleOf } from "./core/catalogue.js";
import { loadMessages, say, withMessages } from "./core/messages.js";
import { loadPlayer } from "./core/player.js";
import { showFailure, startRouter } from "./core/router.js";
import { HAS_SERVER, HAS_SOLVER, SECURE_ORIGIN } from "./core/site.js";
import { recall } from "./core/storage.js";
import { GAME_SCREENS } from "./games/index.js";
import { openOnceLoaded } from "./ui/dialog.js";
import { byId } from "./ui/dom.js";

/** @type {import("./core/router.js").Route[]} */
const routes = [
  {
    paths: ["/"],
    title: () => say("page_name"),
    load: () => withMessages(import("./screens/home.js"), "home", ...GAME_NAMES),
  },
  ...GAME_NAMES.map((game) => ({
    paths: GAMES[game].paths,
    title: () => titleOf(game),
    load: GAME_SCREENS[game],
  })),
  {
    paths: ["/journey"],
    title: () => say("page_journey"),
    load: () => withMessages(import("./screens/journey.js"), "journey", "play"),
  },
  {
    paths: ["/journey/map"],
    title: () => say("page_journey"),
    load: () => withMessages(import("./screens/journey-map.js"), "journey"),
  },
  {
    paths: ["/statistics"],
    title: () => say("page_statistics"),
    load: () => withMessages(import("./screens/statistics.js"), "statistics", "chart"),
  },
  {
    paths: ["/daily"],
    title: () => say("page_daily"),
    load: () => withMessages(import("./screens/daily.js"), "daily", "play", "share"),
  },
  {
    paths: ["/practice"],
    title: () => say("page_practice"),
    load: () => withMessages(import("./screens/practice.js"), "practice", "play", ...GAME_NAMES),
  },
  {
    paths: ["/challenge", "/challenge/*"],
    title: () => say("page_challenge"),
    load: () => withMessages(import("./screens/challenge.js"), "challenge", ...GAME_NAMES),
  },
  {
    paths: HAS_SERVER ? ["/rooms"] : [],
    title: () => say("page_race"),
    load: () => withMessages(import("./screens/rooms.js"), "rooms", "lists"),
  },
  {
    paths: HAS_SERVER ? ["/rooms/*"] : [],
    title: () => say("page_race"),
    load: () =>
      withMessages(
        import("./screens/room.js"),
        "rooms",
        "report",
        "lists",
        "play",
        "share",
        ...GAME_NAMES,
      ),
  },
  {
    paths: HAS_SERVER ? ["/homework"] : [],
    title: () => say("page_homework"),
    load: () => withMessages(import("./screens/homework.js"), "homework", "play", ...GAME_NAMES),
  },
  {
    paths: HAS_SERVER ? ["/classes"] : [],
    title: () => say("page_classes"),
    load: () => withMessages(import("./screens/classes.js"), "classes"),
  },
  {
    paths: HAS_SERVER ? ["/classes/*"] : [],
    title: () => say("page_classes"),
    load: () => withMessages(import("./screens/class.js"), "classes", "report", "share"),
  },
  {
    paths: ["/lists"],
    title: () => say("page_own_words"),
    load: () => withMessages(import("./screens/lists.js"), "lists", "share"),
  },
  {
    paths: ["/lists/*", "/list"],
    title: () => say("page_list"),
    load: () => withMessages(import("./screens/list.js"), "lists", ...GAME_NAMES),
  },
  {
    paths: ["/worksheet"],
    title: () => say("page_worksheet"),
    load: () => withMessages(import("./screens/worksheet.js"), "worksheet", "lists"),
  },
  {
    paths: HAS_SOLVER ? ["/solver"] : [],
    title: () => say("page_solver"),
    load: () => withMessages(import("./screens/solver.js"), "solver"),
  },
  {
    paths: ["/credits"],
    title: () => say("page_credits"),
    load: () => withMessages(import("./screens/credits.js"), "credits"),
  },
  {
    paths: HAS_SERVER ? ["/arriving"] : [],
    title: () => say("page_name"),
    load: () => withMessages(import("./screens/arriving.js"), "moving"),
  },
];

function openSettings() {
  openOnceLoaded(
    withMessages(import("./screens/settings.js"), "settings", "statistics", ...GAME_NAMES),
    (screen) => screen.openSettings(),
  );
}

async function start() {
  if (SECURE_ORIGIN && location.protocol === "http:") {
    await (await withMessages(import("./app/moving.js"), "moving", "page")).moveTo(SECURE_ORIGIN);
  }
  await startRouter(routes, Promise.all([loadMessages("page", "../names"), loadPlayer()]));
  const settings = byId("settings");
  settings.removeAttribute("disabled");
  settings.addEventListener("click", openSettings);
  // A task that is queued in a frame runs after that frame is painted.
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const engineRuns = loadEngine();
  // Plain HTTP has neither. The pages work without, so a failure here is not the player's concern.
  if (navigator.serviceWorker && navigator.locks) {
    // Checking an app that is installed already must not hold up its first game.
    if (navigator.serviceWorker.controller) await new Promise((later) => setTimeout(later, 500));
    withMessages(import("./app/index.js"), "offline")
      .then((app) => app.install(engineRuns))
      .catch(console.warn);
  }
  await engineRuns;
  if (recall("localStorage", "unentered")) {
    withMessages(import("./play/new-score.js")).then((it) => it.enterOwedScores(), console.warn);
  }
}

// base.css finds out whether the browser is too old, and then says so.
if (getComputedStyle(byId("too-old")).display === "none") start().catch(showFailure);
