import { loadEngine } from "./backend/index.js";
import { tellChange } from "./backend/news.js";
import { GAME_NAMES, GAMES, titleOf } from "./core/catalogue.js";
import { locale } from "./core/locale.js";
import { loadMessages, say, withMessages } from "./core/messages.js";
import { loadPlayer, onPlayerChange, player, settingsSaved, wantedLocale } from "./core/player.js";
import { showFailure, startRouter } from "./core/router.js";
import { HAS_SERVER, HAS_SOLVER, LOCALES, SECURE_ORIGIN } from "./core/site.js";
import { keep, recall } from "./core/storage.js";
import { GAME_SCREENS } from "./games/index.js";
import { openOnceLoaded } from "./ui/dialog.js";
import { byId } from "./ui/dom.js";
import { painted } from "./ui/motion.js";
// Nearly every screen needs these, and they weigh less inside common.js than alone.
import "./ui/choosers.js";
import "./ui/emblem.js";
import "./ui/format.js";
import "./ui/languages.js";

/** @type {import("./core/router.js").Route[]} */
const routes = [
  {
    paths: ["/"],
    title: () => say("page_name"),
    load: () => withMessages(import("./screens/home.js"), "home"),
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
    load: () => withMessages(import("./screens/list.js"), "lists", "home"),
  },
  {
    paths: ["/worksheet"],
    title: () => say("page_worksheet"),
    load: () => withMessages(import("./screens/worksheet.js"), "worksheet", "lists"),
  },
  {
    paths: HAS_SOLVER ? ["/solver"] : [],
    title: () => say("page_solver"),
    load: () => withMessages(import("./screens/solver.js"), "solver", "hooks"),
  },
  {
    paths: HAS_SOLVER ? ["/drill"] : [],
    title: () => say("page_drill"),
    load: () =>
      withMessages(import("./screens/drill.js"), "study", "hooks", "lists", "play", ...GAME_NAMES),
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

/** @param {string} [section] */
function openSettings(section) {
  openOnceLoaded(
    withMessages(import("./screens/settings.js"), "settings", "statistics", ...GAME_NAMES),
    (screen) => screen.openSettings(section),
  );
}

const switching = () => import("./app/switching.js");

/** Keeps the screens in the locale of the setting, which a sync or another tab may change. */
async function watchLocale() {
  /** @type {string | null | undefined} */
  let kept;
  async function follow(isOwn = false) {
    const chosen = player.settings.locale ?? null;
    // The next page reads it before it has the player, and other tabs hear of it.
    if (chosen !== kept) settingsSaved().then(() => keep("localStorage", "locale", chosen));
    kept = chosen;
    if (isOwn || wantedLocale() === locale()) return;
    await switching().then((it) => it.switchLocale(wantedLocale()), console.warn);
  }
  addEventListener("storage", ({ key }) => key?.endsWith("locale") && tellChange());
  addEventListener("online", () => follow());
  onPlayerChange(follow);
  const loadedIn = locale();
  await follow();
  // The player came with words in the other locale, such as a chapter's name.
  if (locale() !== loadedIn) await loadPlayer();
}

async function start() {
  // The browser's language may have changed since the app was saved for offline play.
  const held = recall("localStorage", "held locale") ?? LOCALES[0];
  if (navigator.serviceWorker?.controller && held !== locale()) {
    await switching().then((it) => it.fallBackTo(held), console.warn);
  }
  if (SECURE_ORIGIN && location.protocol === "http:") {
    await (await withMessages(import("./app/moving.js"), "moving", "page")).moveTo(SECURE_ORIGIN);
  }
  const ready = Promise.all([loadMessages("page", "../names"), loadPlayer()]);
  await startRouter(routes, ready.then(watchLocale));
  const settings = byId("settings");
  settings.removeAttribute("disabled");
  document.addEventListener("click", ({ target }) => {
    const opener = target instanceof Element && target.closest("#settings, [data-settings]");
    if (opener) openSettings(opener.getAttribute("data-settings") ?? undefined);
  });
  await painted();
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
