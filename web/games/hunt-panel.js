/** @import { View } from "../core/types.js" */

import { rich, say } from "../core/messages.js";
import { player } from "../core/player.js";
import { rankMeter } from "../play/finds.js";
import { wordButton } from "../play/word-button.js";
import { h, unseen, unseenWords } from "../ui/dom.js";
import { bareCount } from "../ui/format.js";
import { keyed } from "../ui/keyed.js";
import { resetButton, statsList } from "../ui/statistics.js";
import { tabs } from "../ui/tabs.js";

/** More would never be on screen. */
const MOST_BLANKS = 60;

/** Hunt's two tabs: this game's words and counts, and the totals of all games. */
export function huntPanel() {
  const rank = rankMeter();
  const counts = h("ul", { class: "counts", "aria-label": say("hunt_counts") });
  const list = h("ul", "words");
  const blanks = h("div", { class: "blanks", "aria-hidden": "true" });
  const found = h(
    "div",
    { class: "found-words", role: "group", "aria-label": say("hunt_found_words"), tabindex: 0 },
    list,
    blanks,
  );
  const totals = h("div");
  const { elements, select } = tabs(say("hunt_tabs"), [
    {
      id: "Current",
      name: say("hunt_current"),
      panel: h("div", "panel", rank.element, counts, found),
    },
    {
      id: "Cumulative",
      name: say("hunt_cumulative"),
      panel: h("div", "panel", totals, resetButton("hunt", say("hunt_reset"))),
    },
  ]);
  const [showTotals, showCounts, showWords, showBlanks] = [totals, counts, list, blanks].map(keyed);
  let stage = "";
  let prefix = "";
  /** @type {{word: string, item: HTMLElement}[]} */
  let rows = [];

  /** Keeps the found words that start with the entry. @param {string} text */
  function narrow(text) {
    prefix = text;
    for (const { word, item } of rows) item.hidden = !word.startsWith(prefix);
  }

  /** Scrolls to a found word, if its tab is on show. @param {string} wanted */
  function reveal(wanted) {
    const item = rows.find(({ word }) => word === wanted)?.item;
    if (!item?.offsetParent) return undefined;
    // Not scrollIntoView, which would move the page as well.
    found.scrollTop = item.offsetTop - (found.clientHeight - item.offsetHeight) / 2;
    return item;
  }

  /** @param {View | null} view */
  function show(view) {
    const playing = view !== null && view.phase !== "over";
    const now = playing ? view.id : "idle";
    if (now !== stage) select(playing ? "Current" : "Cumulative");
    stage = now;
    const stats = player.settings.statistics && player.stats.hunt;
    const off = () => h("p", "quiet empty", say("hunt_statistics_off"));
    showTotals([[JSON.stringify(stats), () => (stats ? statsList(stats) : off())]]);
    rank.element.hidden = !view;
    if (!view) return;

    rank.show(view);
    showCounts(view.counts.map((row) => [JSON.stringify(row), () => count(row)]));
    showBlanks(
      view.counts
        .flatMap(({ length, found, possible }) =>
          Array.from({ length: possible - found }, (_, place) => blank(length, place)),
        )
        .slice(0, MOST_BLANKS),
    );
    const words = [...view.taken, ...view.found].sort((a, b) =>
      a.word.localeCompare(b.word, view.language),
    );
    // A word's card offers more once the game is over.
    const items = showWords(
      words.map((it) => [`${stage} ${JSON.stringify(it)}`, () => wordItem(it, view)]),
    );
    rows = words.map(({ word }, index) => ({ word, item: items[index] }));
    for (const { word, item } of rows) {
      if (word === view.found.at(-1)?.word) item.setAttribute("aria-current", "true");
      else item.removeAttribute("aria-current");
    }
    narrow(prefix);
  }

  return { elements, narrow, reveal, show };
}

/** @param {View["counts"][number]} row */
function count({ length, found, possible }) {
  return h(
    "li",
    found === possible ? "complete" : "",
    h("b", {}, unseenWords(rich("hunt_length", bareCount(length))), unseen(" ")),
    h("span", {}, `${found}/${possible}`),
  );
}

/** @param {number} length @param {number} place @returns {import("../ui/keyed.js").Keyed} */
function blank(length, place) {
  return [`${length} ${place}`, () => h("span", { "data-dots": "•".repeat(length) })];
}

/** @param {View["found" | "taken"][number]} find @param {View} view */
function wordItem(find, view) {
  /** @param {string} kind @param {string | number} note */
  const item = (kind, note) =>
    h("li", kind, wordButton(find.word, view, { after: [h("small", {}, " ", note)] }));
  if ("by" in find) return item("word taken", find.by);
  const { points, bonus } = find;
  return item("word", bonus ? say("hunt_bonus_points", { points }) : points);
}
