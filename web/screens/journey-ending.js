// What the journey makes of a level's end screen.

/** @import { View } from "../core/types.js" */
/** @import { Chapter, JourneyMap, LevelView } from "../generated/api.js" */
/** @import { Summary } from "../play/ending.js" */

import { say } from "../core/messages.js";
import { inLanguage } from "../core/player.js";
import { answer, wordGroup } from "../play/ending.js";
import { scenery } from "../scenery/index.js";
import { h } from "../ui/dom.js";
import { starsOf } from "../ui/stars.js";

export const MAP = "/journey/map";

/** Where the ending's button leads. @param {LevelView} level @param {View} view */
export function pathAfter({ number, has_next }, { result, language }) {
  if (result !== "won") return inLanguage(`/journey?level=${number}`, language);
  return inLanguage(has_next ? `/journey?level=${number + 1}` : MAP, language);
}

/**
 * @param {Summary} summary The game's own. @param {View} view @param {LevelView} level
 * @param {JourneyMap} [map] From before this win.
 * @returns {Summary}
 */
export function levelEnding(summary, view, level, map) {
  const { number, best_before, has_next } = level;
  const leave = { label: say("page_map"), path: inLanguage(MAP, view.language) };
  const stars = view.stars ?? 0;
  if (stars === 0) return { ...summary, leave };
  const won = {
    ...summary,
    title: say("journey_level_won", { level: number }),
    scoreless: true,
    details: wordsOf(view),
    again: say(has_next ? "journey_next_level" : "journey_see_map"),
    leave: has_next ? leave : undefined,
  };
  if (best_before > stars) won.line = say("journey_stars_kept", { count: best_before });
  else if (best_before > 0 && best_before < stars) won.line = say("journey_more_stars");
  if (!map) return won;

  const chapters = map.chapters.map((it) => withStars(it, number, stars));
  const chapter = chapters[level.chapter - 1];
  const isLast = number === chapter.first_level + chapter.stars.length - 1;
  if (best_before > 0 || !isLast) return { ...won, reward: progress(chapter, number) };
  if (!has_next) {
    return {
      ...won,
      title: say("journey_won"),
      line: starsOf(chapters.flatMap((it) => it.stars)),
      isMilestone: true,
    };
  }
  return {
    ...won,
    title: say("journey_chapter_won", { chapter: chapter.name }),
    line: starsOf(chapter.stars),
    again: say("journey_next_chapter"),
    reward: postcard(chapters[level.chapter]),
    isMilestone: true,
  };
}

/** @param {Chapter} chapter @param {number} level @param {number} earned @returns {Chapter} */
const withStars = (chapter, level, earned) => ({
  ...chapter,
  stars: chapter.stars.map((had, at) =>
    chapter.first_level + at === level ? Math.max(had, earned) : had,
  ),
});

/** @param {View} view */
function wordsOf(view) {
  /** @param {string} title @param {string[]} words */
  const group = (title, words) =>
    wordGroup(
      title,
      words.map((word) => answer(word, view, { found: true })),
    );
  const bonus = view.found.filter((find) => find.bonus).map(({ word }) => word);
  return [group(say("journey_words"), view.answers ?? []), group(say("play_bonus_words"), bonus)];
}

/** A bead for each of the chapter's levels. @param {Chapter} chapter @param {number} level */
function progress({ name, first_level, stars }, level) {
  const beads = stars.map((earned, at) =>
    h("span", first_level + at === level ? "won latest" : earned > 0 ? "won" : ""),
  );
  const counts = { chapter: name, won: stars.filter(Boolean).length, count: stars.length };
  return h("div", "beads", h("div", {}, beads), h("p", "quiet", say("journey_progress", counts)));
}

/** @param {Chapter} chapter */
const postcard = ({ number, name }) =>
  h(
    "p",
    "postcard",
    scenery(number, { isBanner: true }),
    h("small", {}, say("journey_up_next")),
    " ",
    h("strong", {}, name),
  );
