// What practice shows to someone who drills: the missed words, and each deck with its coming days.

/** @import { Deck } from "../generated/api.js" */

import { backend } from "../backend/index.js";
import { dateLocale } from "../core/locale.js";
import { say } from "../core/messages.js";
import { inLanguage, wordsLanguage } from "../core/player.js";
import { inSite } from "../core/site.js";
import { barChart } from "../ui/chart.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { loadStyles } from "../ui/styles.js";
import { duePath } from "./run.js";
import { allSources, listOfDeck } from "./sources.js";

loadStyles("statistics", "study");

/** Null if no deck is of words that a page can have. @param {Deck[]} decks @param {string} [language] */
export async function decksPage(decks, language) {
  const [sources, { cards_due }] = await Promise.all([allSources(), backend.me(language)]);
  const sheets = decks.flatMap((deck) => {
    const source = sources.find((it) => it.deck === deck.id);
    const name = source?.name ?? listOfDeck(deck.id);
    return name === null ? [] : deckSheet(deck, name, Boolean(source));
  });
  if (sheets.length === 0) return null;
  const path = inLanguage("/practice?deck=words", language ?? wordsLanguage());
  const missed = h(
    "section",
    "sheet",
    h("h2", {}, say("study_missed_words")),
    h("p", "quiet", say("study_words_due", counted(cards_due))),
    cards_due > 0 && h("a", { class: "button primary", href: inSite(path) }, say("page_start")),
  );
  const drill = h("a", { class: "button", href: inSite("/drill") }, say("practice_drill"));
  return h("div", "page decks", cards_due > 0 ? [missed, ...sheets] : [...sheets, missed], drill);
}

/** @param {Deck} deck @param {string} name @param {boolean} hasWords */
function deckSheet({ id, racks, due, forecast }, name, hasWords) {
  const looks = { class: "button primary", href: inSite(duePath(id)), "data-start": true };
  return h(
    "section",
    "sheet deck",
    h("h2", { dir: "auto" }, name),
    h("p", "quiet", say("study_deck_due", { due: counted(due.length).figure, ...counted(racks) })),
    !hasWords && h("p", "note advice", say("study_lacks_list", { name })),
    hasWords && due.length > 0 && h("a", looks, say("study_review")),
    h("h3", "eyebrow", say("study_forecast", { count: forecast.length })),
    forecastChart([due.length + forecast[0], ...forecast.slice(1)]),
  );
}

/** @param {number[]} counts Today's first. */
function forecastChart(counts) {
  const bars = counts.map((value, ahead) => {
    const day = new Date();
    day.setDate(day.getDate() + ahead);
    const label = day.toLocaleDateString(dateLocale(), { day: "numeric", month: "long" });
    return { label, tick: day.toLocaleDateString(dateLocale(), { weekday: "short" }), value };
  });
  const busy = bars.filter(({ value }) => value > 0);
  if (busy.length === 0) return h("p", "note quiet", say("study_forecast_empty"));
  return barChart(bars, busy.map(({ label, value }) => `${label}: ${value}`).join(", "), 0);
}
