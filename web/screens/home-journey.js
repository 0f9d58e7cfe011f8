// What the home page leads with: the journey's next level, over its chapter's scenery.

import { say, withMessages } from "../core/messages.js";
import { player } from "../core/player.js";
import { inSite } from "../core/site.js";
import { fill, h, svg } from "../ui/dom.js";
import { loadStyles } from "../ui/styles.js";

loadStyles("hero");

/** Where the icon has its letters: a finger that joins them draws a W. */
const PLACES = [
  [-60, -19],
  [-37, 51],
  [0, -63],
  [37, 51],
  [60, -19],
];

export function journeyCard() {
  const key = "J";
  const play = h("a", { class: "button primary", "aria-keyshortcuts": key });
  const map = h("a", { class: "button", href: inSite("/journey/map") }, say("page_map"));
  const place = h("p", "lead");
  const title = h("h2");
  const backdrop = h("div");
  const element = h(
    "section",
    { class: "hero", "aria-label": say("page_journey") },
    backdrop,
    h("div", "hero-text", title, place),
    h("div", "hero-links", play, map),
    wheel(),
  );

  let shown = 0;
  function update() {
    const { next, won, levels, unfinished } = player.journey;
    const isNew = won === 0 && unfinished.length === 0;
    fill(title, next ? say("page_level", { level: next.number }) : say("home_journey_done"));
    fill(place, next ? next.chapter_name : say("home_journey_levels", { count: levels }));
    fill(play, say(isNew ? "page_start" : next ? "home_continue" : "home_journey_again"));
    play.href = inSite(next ? "/journey" : "/journey/map");
    map.hidden = !next;
    const chapter = next?.chapter ?? 1;
    if (chapter === shown) return;
    shown = chapter;
    // The first paint does not wait for it, and the card is whole without.
    withMessages(import("../scenery/index.js")).then(({ scenery }) => {
      if (shown === chapter) fill(backdrop, scenery(chapter, { isBanner: true }));
    }, console.warn);
  }
  return { element, key, play, update };
}

function wheel() {
  const letters = [...say("home_wheel")].slice(0, PLACES.length).map((letter, index) => {
    const [x, y] = PLACES[index];
    const disc = svg("g", {}, svg("circle", { r: 25 }), svg("text", { y: 10 }, letter));
    return svg("g", { transform: `translate(${x} ${y})` }, disc);
  });
  return svg(
    "svg",
    { class: "signature", viewBox: "-100 -100 200 200", "aria-hidden": "true" },
    svg("circle", { r: 98 }),
    svg("g", {}, svg("path", { d: `M${PLACES.join(" ")}`, pathLength: 1 }), ...letters),
  );
}
