import { say } from "../core/messages.js";
import { h, icon } from "../ui/dom.js";
import { loop } from "../ui/motion.js";
import { middleOf, thread } from "./swipe.js";

const HAND =
  "M9 13V4.5a1.5 1.5 0 0 1 3 0V10l5.5 1a2.5 2.5 0 0 1 2 2.8l-.7 4.7a3.5 3.5 0 0 1-3.5 3h-3.5a4 4 0 0 1-3-1.4L4.5 15a1.5 1.5 0 0 1 2.2-2L9 15z";
const LETTER_MS = 650;

/**
 * Teaches the swipe until a word is found: a hand traces one along a faint line, past numbered
 * tiles. With reduced motion the hand rests on the first.
 * @param {string} word @param {import("./shell.js").Shell} shell
 * @returns {() => void} Draws each later view.
 */
export function teach(word, shell) {
  const { rack, entry } = shell;
  /** @type {HTMLElement | undefined} */
  let lesson;
  let drawn = "";

  function draw() {
    const { view } = shell;
    const isDue = view?.phase === "playing" && rack.isWheel && view.found.every((it) => it.bonus);
    const tiles = isDue ? rack.tilesOf(word) : [];
    const places = tiles.map((tile) => [...rack.element.children].indexOf(tile));
    if (isDue) {
      entry.input.placeholder = say("play_swipe_this", {
        word: word.toLocaleUpperCase(view.language),
      });
    }
    if (String(places) === drawn) return;
    drawn = String(places);
    lesson?.remove();
    if (places.length === 0) return;
    const points = places.map((place) => middleOf(place, rack.element.children.length));
    const moves = points.map(({ x, y }) => `translate(${x * 100}cqw, ${y * 100}cqw)`);
    const hand = h("div", "hand", icon(HAND));
    hand.style.transform = moves[0];
    const numbers = moves.map((move, index) => {
      const number = h("div", { class: "order", "data-order": index + 1 });
      number.style.transform = move;
      return number;
    });
    const lines = points.slice(1).map((to, index) => thread(h("span"), points[index], to));
    lesson = h(
      "div",
      { class: "teaching", "aria-hidden": "true" },
      h("div", "threads", lines),
      numbers,
      hand,
    );
    rack.tray.prepend(lesson);
    const transform = [moves[0], ...moves, moves[moves.length - 1]];
    const opacity = [0, ...moves.map(() => 1), 0];
    loop(hand, { transform, opacity }, LETTER_MS * transform.length);
  }
  draw();
  return draw;
}
