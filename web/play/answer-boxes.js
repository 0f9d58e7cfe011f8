/** @import { View } from "../core/types.js" */

import { say } from "../core/messages.js";
import { fill, h, write } from "../ui/dom.js";
import { capital, face, spelling, suitScript, tilesOf, writtenTiles } from "../ui/format.js";

const MOST_IN_ROW = 8;
/** In boxes, as rounds.css draws them: a fixed mark, a space, and the longest word that stays whole. */
const MARK = 0.4;
const SPACE = 0.5;
const WHOLE = 13;

/**
 * The question of a round: its clue, and a box for each tile of the answer. A box holds what has
 * been spelled, or else what a hint shows.
 * @param {() => import("./entry.js").Entry} entry
 */
export function answerBoxes(entry) {
  // A long clue scrolls.
  const prompt = h("p", { class: "prompt", dir: "auto", tabindex: 0, hidden: true });
  const picture = h("p", { class: "picture", hidden: true });
  const pattern = h("div", { class: "pattern", role: "img", hidden: true });
  /** @type {View | null} */
  let view = null;
  /** A pause hides the letters, but not how many they are. @type {Pick<View, "tiles" | "shape" | "prompt">} */
  let dealt = { tiles: [""], shape: null, prompt: null };
  let solved = "";

  function draw() {
    pattern.hidden = !view || view.phase === "over";
    if (!view) return;
    const { language } = view;
    const hint = tilesOf((view.phase === "playing" && view.hint) || "", view);
    const isSolved = view.phase === "between";
    const isAsWritten = isSolved && spelling(solved, view) !== solved;
    const letters = isAsWritten
      ? writtenTiles(solved, view)
      : (isSolved ? entry().cut(solved) : entry().tiles).map((it) => capital(it, language));
    const count = Math.max(dealt.tiles.length, letters.length);
    const boxes = Array.from({ length: count }, (_, index) => {
      const looks = { class: index === letters.length ? "box next" : "box", lang: language };
      const shown = hint[index] && hint[index] !== "_" && face(hint[index]);
      return h("span", { ...looks, "data-letter": letters[index] }, shown);
    });
    const shape = dealt.shape ?? "_".repeat(dealt.tiles.length);
    const label = spoken(shape, hint, language);
    pattern.setAttribute("aria-label", say("play_hint_is", { letters: label }));
    pattern.setAttribute("aria-hidden", String(isSolved || (hint.length === 0 && !view.shape)));
    const isPhrase = Boolean(dealt.shape ?? dealt.prompt);
    pattern.classList.toggle("phrase", isPhrase);
    const rows = Math.ceil(count / MOST_IN_ROW);
    pattern.style.setProperty("--rows", String(rows));
    pattern.style.setProperty("--row", String(Math.ceil(count / rows)));
    fill(suitScript(pattern, dealt.tiles), isPhrase ? inWords(shape, boxes, pattern) : boxes);
  }

  return {
    elements: [picture, prompt, pattern],
    /** @param {View | null} latest @param {string} [guess] */
    show(latest, guess) {
      if (latest?.phase === "between" && view?.phase !== "between") {
        solved = (latest.outcome === "correct" && guess) || (latest.original ?? "");
      }
      view = latest;
      if (view && view.phase !== "paused") dealt = view;
      picture.hidden = !view?.picture;
      write(picture, view?.picture ?? "");
      const clue = view?.prompt ?? "";
      prompt.hidden = !clue;
      write(prompt, clue);
      prompt.style.setProperty("--scale", String((clue.length + 1) ** -0.5));
      draw();
    },
    spell: draw,
  };
}

/** @param {string} shape @param {string[]} hint @param {string} language */
function spoken(shape, hint, language) {
  let place = 0;
  const names = [...shape].map((part) => {
    if (part !== "_") return part === " " ? say("play_space") : part;
    const tile = hint[place++] ?? "_";
    return tile === "_" ? say("play_blank") : capital(tile, language);
  });
  return names.join(", ");
}

/**
 * Groups the boxes into words with their fixed marks, and tells the styles how large they can be.
 * @param {string} shape @param {HTMLElement[]} boxes @param {HTMLElement} pattern
 */
function inWords(shape, boxes, pattern) {
  const words = shape
    .split(" ")
    .map((word) => [...word].map((it) => (it === "_" ? boxes.shift() : h("b", {}, it))));
  // Letters beyond the last box.
  words.at(-1)?.push(...boxes);
  const widths = words.map((word) =>
    word.reduce((sum, it) => sum + (it?.matches("b") ? MARK : 1), 0),
  );
  // Each number of lines allows some size, and only the styles know which is the largest.
  const sizes = [];
  let fewest = Infinity;
  for (let row = Math.min(Math.max(...widths), WHOLE); fewest > 1; row += 0.25) {
    const lines = countLines(widths, row);
    if (lines < fewest) sizes.push(`min(99cqw / ${row}, var(--space) * 0.8 / ${lines})`);
    fewest = Math.min(fewest, lines);
  }
  pattern.style.setProperty("--largest", `max(${sizes})`);
  return words.map((word) => h("span", {}, word));
}

/** @param {number[]} widths @param {number} row */
function countLines(widths, row) {
  let [lines, room] = [0, 0];
  for (const width of widths) {
    if (width > room) [lines, room] = [lines + Math.ceil(width / row), row];
    room -= width + SPACE;
  }
  return lines;
}
