// One level of the journey, played over its chapter's scenery.

/** @import { View } from "../core/types.js" */
/** @import { JourneyMap } from "../generated/api.js" */
/** @import { Parts } from "../play/types.js" */

import { backend } from "../backend/index.js";
import { isRefusal, Refusal } from "../backend/refusal.js";
import { say } from "../core/messages.js";
import { inLanguage, onLanguageChange, player, wordsLanguage } from "../core/player.js";
import { go } from "../core/router.js";
import { inSite } from "../core/site.js";
import { GAME_SCREENS } from "../games/index.js";
import { scenery } from "../scenery/index.js";
import { byId, fill, h, icon } from "../ui/dom.js";
import { sentence } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";
import { levelEnding, MAP, pathAfter } from "./journey-ending.js";

loadStyles("journey");

const FOLDED_MAP = "m9 4 6 2 6-2v14l-6 2-6-2-6 2V6zm0 0v14m6-12v14";

/** @param {import("../core/router.js").Visit} visit */
export async function mount(visit) {
  const { root, params, signal } = visit;
  const named = params.get("language") ?? undefined;
  // Another language's journey may not have got as far as this level.
  onLanguageChange(() => history.replaceState(null, "", inSite("/journey")), signal);
  /** @type {View} */
  let view;
  try {
    view = await backend.openLevel(levelIn(params), named);
  } catch (error) {
    if (!(error instanceof Refusal && isRefusal(error, "invalid"))) throw error;
    if (signal.aborted) return;
    if (error.code === "journey_finished")
      return go(inLanguage(MAP, named ?? wordsLanguage()), { replace: true });
    return fill(root, refused(error));
  }
  const level = view.journey;
  const screen = await GAME_SCREENS[view.game]();
  if (signal.aborted || !level) return;

  const title = say("journey_title", { level: level.number, chapter: level.chapter_name });
  document.title = say("page_title", { screen: title });
  const heading = say("page_level", { level: level.number });
  fill(byId("title"), heading, " ", h("small", {}, level.chapter_name));
  const stage = h("div");
  fill(root, h("div", "journey", scenery(level.chapter), stage));

  /** Only the ending needs it, and says less without. @type {JourneyMap | undefined} */
  let map;
  // Each level replaces the last, so that Back leads out of the journey.
  const next = () => go(pathAfter(level, view), { replace: true });
  /** @param {Parts} parts @returns {Parts} */
  const adapt = (parts) => ({
    ...parts,
    tools: [...(parts.tools ?? []), mapLink(icon(FOLDED_MAP), view.language)],
    actions: parts.actions.filter(({ move }) => move !== "quit"),
    ending(last) {
      view = last;
      // A reload should not start a level again that has just been won.
      history.replaceState(null, "", inSite(pathAfter(level, last)));
      return levelEnding(parts.ending(last), last, level, map);
    },
  });
  screen.mount({
    ...visit,
    root: stage,
    mode: { view, next, adapt, teach: level.teaches ?? undefined },
  });
  map = await backend.journey(view.language).catch(() => undefined);
}

/** @param {Element | string} shown */
const mapLink = (shown, language = wordsLanguage()) =>
  h(
    "a",
    {
      class: "button to-map",
      href: inSite(inLanguage(MAP, language)),
      "aria-label": say("page_map"),
    },
    shown,
  );

/** Undefined for the player's next level. @param {URLSearchParams} params */
function levelIn(params) {
  const value = params.get("level");
  if (value === null) return undefined;
  if (/^\d{1,9}$/.test(value)) return Number(value);
  throw new Refusal("invalid", say("journey_bad_level", { value }));
}

/** @param {unknown} error */
function refused(error) {
  const { next } = player.journey;
  const play =
    next &&
    h(
      "a",
      { class: "button primary", href: inSite("/journey") },
      say("journey_play_level", { level: next.number }),
    );
  const why = [h("h2", {}, say("journey_refused")), h("p", {}, sentence(error))];
  const card = h(
    "section",
    "closed-level",
    why,
    h("div", "replies", play, mapLink(say("page_map"))),
  );
  return h("div", "journey", scenery(next?.chapter ?? 1), card);
}
