// The home page's cards above the four games.

import { fetchCalendar, localDate, written } from "../core/dates.js";
import { player } from "../core/player.js";
import { fill, h } from "../ui/dom.js";
import { plural } from "../ui/format.js";
import { report } from "../ui/notice.js";

/** @param {string} title @param {string} name Its path and class. */
function card(title, name) {
  const play = h("a", { href: `/${name}`, "aria-keyshortcuts": title[0] }, title);
  const tile = h("span", { class: "tile", "aria-hidden": "true" });
  const line = h("p", "quiet");
  const badge = h("p", "best");
  const text = h("div", "card-text", h("h2", {}, play), line);
  return { element: h("li", `card ${name}`, tile, text, badge), play, tile, line, badge };
}

/** @param {AbortSignal} signal */
export function dailyCard(signal) {
  const { element, play, tile, line, badge } = card("Daily", "daily");
  async function update() {
    const today = localDate();
    fill(tile, written(today, { day: "numeric" }));
    const { streak, days } = await fetchCalendar(today);
    const day = days.find(({ date }) => date === today);
    fill(line, day ? `${day.found} of ${day.possible} words today` : "Today’s puzzle is waiting.");
    fill(badge, streak > 0 && `${streak}-day streak`);
  }
  fill(line, "One puzzle for everyone.");
  update().catch(report);
  // A tab may be left open overnight.
  const onReturn = () => document.hidden || update().catch(report);
  document.addEventListener("visibilitychange", onReturn, { signal });
  return { element, play };
}

export function practiceCard() {
  const { element, play, tile, line } = card("Practice", "practice");
  function update() {
    const due = player.cards_due;
    fill(tile, due);
    tile.classList.toggle("plain", due === 0);
    fill(line, due > 0 ? `${plural(due, "word")} due` : "Words that you miss come back here.");
  }
  return { element, play, update };
}

export function raceCard() {
  const { element, play, tile, line } = card("Race", "rooms");
  fill(tile, "vs");
  fill(line, "Same letters, with friends or a class.");
  return { element, play };
}
