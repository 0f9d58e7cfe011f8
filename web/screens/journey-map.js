// The journey's chapters. Only those near the window are painted, and only open ones list their levels.

/** @import { Chapter, JourneyMap } from "../generated/api.js" */

import { backend } from "../backend/index.js";
import { news } from "../backend/news.js";
import { numberLocale } from "../core/locale.js";
import { say, withMessages } from "../core/messages.js";
import { inLanguage, onLanguageChange, wordsLanguage } from "../core/player.js";
import { inSite } from "../core/site.js";
import { scenery } from "../scenery/index.js";
import { openOnceLoaded } from "../ui/dialog.js";
import { fill, h, icon, svg } from "../ui/dom.js";
import { report } from "../ui/notice.js";
import { starRow, starsOf } from "../ui/stars.js";
import { loadStyles } from "../ui/styles.js";

loadStyles("map", "stars");

const COLUMNS = 5;
const LOCK = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3";
const CHEVRON = "m6 9 6 6 6-6";

/** @param {import("../core/router.js").Visit} visit */
export async function mount({ root, params, signal }) {
  const painter = new IntersectionObserver(paint, { rootMargin: "300px" });
  signal.addEventListener("abort", () => painter.disconnect());
  let drawn = "";

  async function draw() {
    const language = params.get("language") ?? wordsLanguage();
    const map = await backend.journey(language);
    if (signal.aborted || drawn === JSON.stringify([language, map])) return;
    drawn = JSON.stringify([language, map]);
    const next = map.next?.number ?? Infinity;
    const current = map.next?.chapter ?? map.chapters.length;
    const cards = map.chapters.map((it) => card(it, language, next, it.number === current));
    fill(root, h("div", "map", totals(map), h("ol", "chapters", cards)));
    painter.disconnect();
    for (const element of cards) painter.observe(element);
    // The second matters only in a window that is lower than the card.
    cards[current - 1].scrollIntoView({ block: "center" });
    root.querySelector("[open] summary")?.scrollIntoView({ block: "nearest" });
    // So that the keyboard need not pass every earlier chapter.
    const level = root.querySelector("[aria-current]");
    if (level instanceof HTMLElement) level.focus();
  }

  await draw();
  news.addEventListener("change", () => draw().catch(report), { signal });
  onLanguageChange(() => draw().catch(report), signal);
}

/** @type {IntersectionObserverCallback} */
function paint(entries, painter) {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    painter.unobserve(target);
    target.prepend(scenery(Number(target.getAttribute("value")), { isBanner: true }));
  }
}

/** @param {JourneyMap} map */
function totals({ won, stars, words_learned }) {
  /** @param {string} label @param {number} count */
  const figure = (label, count) =>
    h("div", {}, h("dt", {}, label), h("dd", {}, count.toLocaleString(numberLocale())));
  return h(
    "dl",
    "map-totals",
    figure(say("journey_levels"), won),
    figure(say("journey_stars"), stars),
    figure(say("journey_words"), words_learned),
  );
}

/**
 * @param {Chapter} chapter @param {string} language
 * @param {number} next The first level that is not won. @param {boolean} isCurrent
 */
function card(chapter, language, next, isCurrent) {
  const { number, name, first_level: first, stars } = chapter;
  const looks = { class: "chapter", value: number };
  /** @param {string} line */
  const title = (line) => h("h2", {}, name, " ", h("small", {}, line));
  if (first > next) {
    const levels = say("journey_levels_from", { first, last: first + stars.length - 1 });
    const lock = h("span", { role: "img", "aria-label": say("journey_locked") }, icon(LOCK));
    return h("li", looks, h("div", "chapter-head", title(levels), lock));
  }
  const head = h("summary", "chapter-head", title(starsOf(stars)), h("span", {}, icon(CHEVRON)));
  const details = h("details", { open: isCurrent }, head);
  const list = () =>
    details.append(
      h("div", {}, trail(chapter, language, next), stars[0] > 0 && wordsButton(chapter, language)),
    );
  if (isCurrent) list();
  else head.addEventListener("click", list, { once: true });
  return h("li", looks, details);
}

/** The levels wind down the card, to and fro. @param {Chapter} chapter @param {string} language @param {number} next */
function trail({ first_level, stars }, language, next) {
  const stops = stars.map((earned, at) => {
    const [row, step] = [Math.floor(at / COLUMNS), at % COLUMNS];
    const stop = h("li", {}, marker(first_level + at, earned, next, language));
    stop.style.gridArea = `${row + 1} / ${row % 2 ? COLUMNS - step : step + 1}`;
    return stop;
  });
  const rows = Math.ceil(stars.length / COLUMNS);
  const legs = Array.from({ length: rows }, (_, row) => {
    const way = row % 2 ? -1 : 1;
    const bend = row > 0 ? `c${-0.6 * way} 0 ${-0.6 * way} 1 0 1` : "M.5 .4";
    return `${bend}h${way * (COLUMNS - 1)}`;
  });
  const frame = {
    viewBox: `0 0 ${COLUMNS} ${rows}`,
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  };
  return h(
    "div",
    "trail",
    svg("svg", frame, svg("path", { d: legs.join("") })),
    h("ol", {}, stops),
  );
}

/** @param {number} level @param {number} count Its stars. @param {number} next @param {string} language */
function marker(level, count, next, language) {
  if (level > next) {
    const name = say("journey_locked_level", { level });
    return h("span", { class: "level locked", role: "img", "aria-label": name }, icon(LOCK));
  }
  const link = {
    class: "level",
    href: inSite(inLanguage(`/journey?level=${level}`, language)),
    "aria-label":
      count > 0 ? say("journey_won_level", { level, count }) : say("page_level", { level }),
    "aria-current": level === next && "step",
  };
  return h("a", link, level, count > 0 && starRow(count));
}

/** @param {Chapter} chapter @param {string} language */
function wordsButton(chapter, language) {
  const load = () =>
    Promise.all([
      withMessages(import("./journey-words.js")),
      backend.wordsLearned(chapter.number, language),
    ]);
  const onclick = () => openOnceLoaded(load(), ([it, words]) => it.openWords(chapter, words));
  return h("button", { type: "button", class: "button", onclick }, say("journey_words"));
}
