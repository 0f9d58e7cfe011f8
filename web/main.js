import { loadEngine } from "./backend/index.js";
import { GAME_NAMES, GAMES, titleOf } from "./core/catalogue.js";
import { loadMessages, say, withMessages } from "./core/messages.js";
import { loadPlayer } from "./core/player.js";
import { startRouter } from "./core/router.js";
import { HAS_SERVER, HAS_SOLVER } from "./core/site.js";
import { GAME_SCREENS } from "./games/index.js";
import { byId } from "./ui/dom.js";
import { report } from "./ui/notice.js";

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
      withMessages(import("./screens/room.js"), "rooms", "lists", "play", "share", ...GAME_NAMES),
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
    paths: HAS_SOLVER ? ["/solver"] : [],
    title: () => say("page_solver"),
    load: () => withMessages(import("./screens/solver.js"), "solver"),
  },
];

function openSettings() {
  withMessages(import("./screens/settings.js"), "settings", "statistics", ...GAME_NAMES)
    .then((screen) => screen.openSettings())
    .catch(report);
}

try {
  await startRouter(routes, Promise.all([loadMessages("page", "../names"), loadPlayer()]));
  const settings = byId("settings");
  settings.removeAttribute("disabled");
  settings.addEventListener("click", openSettings);
  // A task that is queued in a frame runs after that frame is painted.
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const engineRuns = loadEngine();
  // Plain HTTP has neither. The pages work without, so a failure here is not the player's concern.
  if (navigator.serviceWorker && navigator.locks) {
    withMessages(import("./app/index.js"), "offline")
      .then((app) => app.install(engineRuns))
      .catch(console.warn);
  }
  await engineRuns;
} catch (error) {
  report(error);
}
