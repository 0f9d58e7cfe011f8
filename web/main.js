import { GAMES } from "./core/catalogue.js";
import { loadPlayer } from "./core/player.js";
import { startRouter } from "./core/router.js";
import { byId } from "./ui/dom.js";
import { report } from "./ui/notice.js";

/** @type {import("./core/router.js").Route[]} */
const routes = [
  { paths: ["/"], title: "Wordtwirl", load: () => import("./screens/home.js") },
  ...Object.values(GAMES),
  { paths: ["/daily"], title: "Daily", load: () => import("./screens/daily.js") },
  { paths: ["/practice"], title: "Practice", load: () => import("./screens/practice.js") },
  {
    paths: ["/challenge", "/challenge/*"],
    title: "Challenge",
    load: () => import("./screens/challenge.js"),
  },
  { paths: ["/rooms"], title: "Race", load: () => import("./screens/rooms.js") },
  { paths: ["/rooms/*"], title: "Race", load: () => import("./screens/room.js") },
  { paths: ["/lists"], title: "Your own words", load: () => import("./screens/lists.js") },
  { paths: ["/lists/*"], title: "Word list", load: () => import("./screens/list.js") },
  { paths: ["/solver"], title: "Solver", load: () => import("./screens/solver.js") },
];

try {
  await startRouter(routes, loadPlayer());
  const settings = byId("settings");
  settings.removeAttribute("disabled");
  settings.addEventListener("click", () => {
    import("./screens/settings.js").then((screen) => screen.openSettings()).catch(report);
  });
} catch (error) {
  report(error);
}
