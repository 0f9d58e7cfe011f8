/** @import { View } from "../core/types.js" */
/** @import { Totals } from "../generated/api.js" */

import { backend } from "../backend/index.js";
import { hasWords } from "../backend/language.js";
import { rich, say } from "../core/messages.js";
import { isOtherLanguage, player, wordsLanguage } from "../core/player.js";
import { rankMeter } from "../play/finds.js";
import { wordButton } from "../play/word-button.js";
import { h, unseen, unseenWords, write } from "../ui/dom.js";
import { bareCount } from "../ui/format.js";
import { keyed } from "../ui/keyed.js";
import { wordsIn } from "../ui/languages.js";
import { report } from "../ui/notice.js";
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
  const totals = allTime();
  const { elements, select } = tabs(say("hunt_tabs"), [
    {
      id: "Current",
      name: say("hunt_current"),
      panel: h("div", "panel", rank.element, counts, found),
    },
    {
      id: "Cumulative",
      name: say("hunt_cumulative"),
      panel: totals.element,
    },
  ]);
  const [showCounts, showWords, showBlanks] = [counts, list, blanks].map(keyed);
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

  /** @param {View | null} view @param {unknown} language The game's, or the link's. */
  function show(view, language) {
    const playing = view !== null && view.phase !== "over";
    const now = playing ? view.id : "idle";
    if (now !== stage) select(playing ? "Current" : "Cumulative");
    stage = now;
    totals.show(hasWords(language) ? language : wordsLanguage(), stage, !view);
    // Before the first game there is only the one tab's page.
    elements[0].hidden = !view;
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

/** The totals of all games in one language. */
function allTime() {
  const heading = h("h2", "eyebrow");
  const figures = h("div");
  const showFigures = keyed(figures);
  const reset = resetButton("hunt", say("hunt_reset"));
  const off = () => h("p", "quiet empty", say("hunt_statistics_off"));
  let asked = "";

  /** @param {Totals} totals @param {string} language */
  function draw(totals, language) {
    const stats = player.settings.statistics && totals;
    showFigures([[JSON.stringify(stats), () => (stats ? statsList(stats, language) : off())]]);
    // It resets those of the player's own language.
    reset.hidden = totals.games === 0 || isOtherLanguage(language);
  }

  return {
    element: h("div", "panel", heading, figures, reset),
    /** @param {string} language @param {string} stage They change with it. @param {boolean} needsTitle */
    show(language, stage, needsTitle) {
      const isOther = isOtherLanguage(language);
      const title = [needsTitle && say("hunt_cumulative"), isOther && wordsIn(language)];
      write(heading, title.filter(Boolean).join(" · "));
      heading.hidden = !needsTitle && !isOther;
      const wanted = isOther ? `${language} ${stage} ${player.settings.statistics}` : "";
      if (!isOther) draw(player.stats.hunt, language);
      else if (wanted !== asked) {
        backend
          .me(language)
          .then((me) => asked === wanted && draw(me.stats.hunt, language), report);
      }
      asked = wanted;
    },
  };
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
