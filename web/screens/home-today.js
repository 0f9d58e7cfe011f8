// The home page's cards for the daily, practice and races.

import { news } from "../backend/news.js";
import { fetchCalendar, localDate, written } from "../core/dates.js";
import { say } from "../core/messages.js";
import { player } from "../core/player.js";
import { HAS_SOLVER, inSite } from "../core/site.js";
import { fill, h } from "../ui/dom.js";
import { report } from "../ui/notice.js";

const MOST_ON_TILE = 99;

/** @param {string} title @param {string} name Its path and class. @param {string} key */
function card(title, name, key) {
  const play = h("a", { href: inSite(`/${name}`), "aria-keyshortcuts": key }, title);
  const tile = h("span", { class: "tile", "aria-hidden": "true" });
  const line = h("p", "quiet");
  const badge = h("p", "best");
  const text = h("div", "card-text", h("h2", {}, play), badge, line);
  return { element: h("li", `card ${name}`, tile, text), key, play, tile, line, badge };
}

/** @param {AbortSignal} signal */
export function dailyCard(signal) {
  const { element, key, play, tile, line, badge } = card(say("page_daily"), "daily", "D");
  async function update() {
    const today = localDate();
    fill(tile, written(today, { day: "numeric" }));
    const { streak, days } = await fetchCalendar();
    const day = days.find(({ date }) => date === today);
    fill(
      line,
      day
        ? say("home_daily_progress", { found: day.found, count: day.possible })
        : say("home_daily_waiting"),
    );
    fill(badge, streak > 0 && say("page_streak", { count: streak }));
  }
  fill(line, say("home_daily_about"));
  update().catch(report);
  // A tab may be left open overnight.
  const onReturn = () => document.hidden || update().catch(report);
  document.addEventListener("visibilitychange", onReturn, { signal });
  news.addEventListener("change", onReturn, { signal });
  return { element, key, play };
}

export function practiceCard() {
  const { element, key, play, tile, line } = card(say("page_practice"), "practice", "P");
  function update() {
    const words = player.cards_due;
    // Only a site with the solver has drills.
    const racks = (HAS_SOLVER && player.racks_due) || 0;
    const due = [
      words > 0 && say("home_practice_due", { count: words }),
      racks > 0 && say("home_racks_due", { count: racks }),
    ];
    fill(tile, words + racks > MOST_ON_TILE ? `${MOST_ON_TILE}+` : words + racks);
    tile.classList.toggle("plain", words + racks === 0);
    fill(line, due.filter(Boolean).join(" · ") || say("home_practice_about"));
  }
  return { element, key, play, update };
}

export function raceCard() {
  const { element, key, play, tile, line } = card(say("page_race"), "rooms", "R");
  fill(tile, say("home_race_tile"));
  fill(line, say("home_race_about"));
  return { element, key, play };
}
