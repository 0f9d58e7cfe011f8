/** @import { View } from "../core/types.js" */

import { rich, say } from "../core/messages.js";
import { player } from "../core/player.js";
import { rankMeter } from "../play/finds.js";
import { wordButton } from "../play/word-button.js";
import { fill, h, unseen, unseenWords } from "../ui/dom.js";
import { bareCount } from "../ui/format.js";
import { resetButton, statsList } from "../ui/statistics.js";
import { tabs } from "../ui/tabs.js";

/** Hunt's two tabs: this game's words and counts, and the totals of all games. */
export function huntPanel() {
  const rank = rankMeter();
  const counts = h("ul", { class: "counts", "aria-label": say("hunt_counts") });
  const found = h("ul", {
    class: "words found-words",
    "data-empty": say("hunt_no_finds"),
    "aria-label": say("hunt_found_words"),
    tabindex: 0,
  });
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
  let stage = "";
  let prefix = "";
  /** @type {{word: string, item: HTMLElement}[]} */
  let rows = [];

  /** Keeps the found words that start with the entry. @param {string} text */
  function narrow(text) {
    prefix = text;
    for (const { word, item } of rows) item.hidden = !word.startsWith(prefix);
    const latest = rows.at(-1)?.item;
    // Not scrollIntoView, which would move the page as well.
    if (latest && !latest.hidden) found.scrollTop = latest.offsetTop - latest.offsetHeight / 2;
  }

  /** @param {View | null} view @returns {HTMLElement | undefined} The latest find. */
  function show(view) {
    const playing = view !== null && view.phase !== "over";
    const now = playing ? view.id : "idle";
    if (now !== stage) select(playing ? "Current" : "Cumulative");
    stage = now;
    const off = say("hunt_statistics_off");
    const kept = player.settings.statistics;
    fill(totals, kept ? statsList(player.stats.hunt) : h("p", "quiet empty", off));
    rank.element.hidden = !view;
    if (!view) return undefined;

    rank.show(view);
    fill(counts, view.counts.map(count));
    rows = view.found.map(({ word, points, bonus }, index) => {
      const marks = { class: "word", "aria-current": index === view.found.length - 1 && "true" };
      const after = [h("small", {}, " ", bonus ? say("hunt_bonus_points", { points }) : points)];
      return { word, item: h("li", marks, wordButton(word, view, { after })) };
    });
    for (const { word, by } of view.taken) {
      const after = [h("small", {}, ` ${by}`)];
      rows.unshift({ word, item: h("li", "word taken", wordButton(word, view, { after })) });
    }
    const sorted = [...rows].sort((a, b) => a.word.localeCompare(b.word, view.language));
    fill(
      found,
      sorted.map(({ item }) => item),
    );
    narrow(prefix);
    return rows.at(-1)?.item;
  }

  return { elements, narrow, show };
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
