import { localDate } from "../core/dates.js";
import { say } from "../core/messages.js";
import { inLanguage } from "../core/player.js";
import { inSite } from "../core/site.js";
import { fill, h } from "../ui/dom.js";

const MINUTE_MS = 60_000;

/**
 * The time until the daily that follows this one, or the way to today's once a later day has begun.
 * @param {string} date @param {string} language @param {AbortSignal} signal
 */
export function untilNext(date, language, signal) {
  const element = h("p", "until-next");
  const today = h(
    "a",
    { class: "button", href: inSite(inLanguage("/daily", language)) },
    say("daily_today"),
  );
  let timer = 0;

  function draw() {
    clearTimeout(timer);
    if (date < localDate()) return today.isConnected || fill(element, today);
    // By the calendar, since a day on which the clocks change is not 24 hours long.
    const [year, month, day] = date.split("-").map(Number);
    const left = new Date(year, month - 1, day + 1).getTime() - Date.now();
    const minutes = Math.ceil(left / MINUTE_MS);
    fill(element, say("daily_next", { hours: Math.floor(minutes / 60), minutes: minutes % 60 }));
    timer = setTimeout(draw, left % MINUTE_MS || MINUTE_MS);
  }

  draw();
  // Timers stall while a phone sleeps.
  document.addEventListener("visibilitychange", draw, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  return element;
}
