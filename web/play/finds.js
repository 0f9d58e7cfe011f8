// What the games of one rack share: progress through a rack's words, and the answers at the end.

import { say, withMessages } from "../core/messages.js";
import { openOnceLoaded } from "../ui/dialog.js";
/** @import { View } from "../core/types.js" */
import { h, write } from "../ui/dom.js";
import { signed, tilesOf } from "../ui/format.js";
import { hintsAction } from "./actions.js";
import { answer, wordGroup } from "./ending.js";

/** @param {View} view @param {"found" | "possible"} field */
export const total = (view, field) => view.counts.reduce((sum, count) => sum + count[field], 0);

/** @returns {import("./hud.js").Meter[]} */
export const rackMeters = () => [
  [say("play_score"), (view) => view.score],
  [say("play_words"), (view) => `${total(view, "found")}/${total(view, "possible")}`],
];

/** @param {View} view */
export const isFind = ({ outcome }) => outcome === "correct" || outcome === "bonus";
/** @param {View} view */
export const isRepeat = ({ outcome }) => outcome === "duplicate" || outcome === "taken";

/** The rank reached, and how far it is to the next. */
export function rankMeter() {
  const name = h("strong");
  const bar = h("div", "rank-bar");
  const next = h("span", "quiet");
  return {
    element: h("div", "rank", name, h("div", "rank-track", bar), next),
    /** @param {View} view */
    show(view) {
      write(name, view.rank ?? say("play_no_rank"));
      const ahead = view.next_rank;
      write(next, ahead ? say("play_next_rank", { count: ahead.needs, rank: ahead.name }) : "");
      bar.style.transform = `scaleX(${total(view, "found") / total(view, "possible")})`;
    },
  };
}

/**
 * Opens the hints, which are fetched on first use.
 * @param {() => import("./shell.js").Shell} shell
 * @param {{withFinds?: boolean}} [looks] For a game that shows its finds too small for a finger.
 */
export function hintsButton(shell, { withFinds = false } = {}) {
  /** @type {((view: View) => void) | undefined} */
  let redraw;
  const open = () =>
    openOnceLoaded(withMessages(import("./hints-sheet.js"), "hints"), ({ openHints }) => {
      redraw = openHints(shell(), withFinds) ?? redraw;
    });
  return {
    action: hintsAction(open),
    open,
    /** @param {View} view */
    show: (view) => redraw?.(view),
  };
}

/** @param {View} view */
export function findsLine(view) {
  const words = say("play_found", { found: total(view, "found"), count: total(view, "possible") });
  return view.rank ? `${say("play_rank", { rank: view.rank })} ${words}` : words;
}

/** Every required word by length, then the bonus words. @param {View} view */
export function answersByLength(view) {
  const found = new Set(view.found.map(({ word }) => word));
  const groups = view.counts.map(({ length, found: count, possible }) => {
    const words = (view.answers ?? [])
      .filter((word) => tilesOf(word, view).length === length)
      .map((word) =>
        answer(word, view, { found: found.has(word), original: word === view.original }),
      );
    return wordGroup(say("play_length_group", { count: length, found: count, possible }), words);
  });
  const bonus = view.found
    .filter((find) => find.bonus)
    .map(({ word, points }) => answer(word, view, { found: true, note: signed(points) }));
  const key = h("p", "footnote", say("play_marks"));
  return [...groups.reverse(), wordGroup(say("play_bonus_words"), bonus), key];
}
