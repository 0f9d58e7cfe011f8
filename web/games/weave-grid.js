/** @import { View } from "../core/types.js" */
/** @import { GridEntry } from "../generated/api.js" */

import { say } from "../core/messages.js";
import { fill, h } from "../ui/dom.js";
import { capital, clueText, face, spelling, suitScript, tilesOf } from "../ui/format.js";

export const HIDDEN = "-";
const GAP = ".";

/** @typedef {{row: number, col: number}} Place */

/** @param {GridEntry} entry @param {View} view @returns {Place[]} */
export const placesOf = ({ row, col, direction, pattern }, view) =>
  tilesOf(pattern, view).map((_, step) =>
    direction === "across" ? { row, col: col + step } : { row: row + step, col },
  );

/** @param {Place} place @param {View} view */
export const entriesAt = ({ row, col }, view) =>
  view.entries.filter((entry) =>
    placesOf(entry, view).some((it) => it.row === row && it.col === col),
  );

/** Every cell in reading order, with what it shows. @param {View} view */
export const cellsOf = (view) =>
  view.grid
    .flatMap((line, row) => tilesOf(line, view).map((letter, col) => ({ row, col, letter })))
    .filter(({ letter }) => letter !== GAP);

/** @param {GridEntry} entry */
export const nameOf = ({ number, direction }) => say("weave_entry", { number, direction });

/** Empty if it has none. @param {GridEntry} entry */
export const clueOf = ({ picture, clue }) => clueText(picture, clue);

/** An entry as a screen reader should say it. @param {GridEntry} entry @param {View} view */
export function describe(entry, view) {
  const { word, pattern } = entry;
  const clue = clueOf(entry);
  if (word) return say("weave_entry_found", { entry: nameOf(entry), word: spelling(word, view) });
  const letters = tilesOf(pattern, view).map((letter) =>
    letter === HIDDEN ? say("play_blank") : capital(letter, view.language),
  );
  const facts = { entry: nameOf(entry), count: letters.length, letters: letters.join(", ") };
  const open = say("weave_entry_open", facts);
  return clue ? say("weave_entry_clued", { open, clue }) : open;
}

/** The crossword as a picture. Screen readers get its entries instead. */
export class Grid {
  #cells = h("div", { class: "grid", "aria-hidden": "true" });
  /** The room that it fills. */
  element = h("div", "loom", this.#cells);
  /** @type {Map<string, HTMLElement>} */
  #byPlace = new Map();
  #shape = "";

  /** @param {Place} place */
  at({ row, col }) {
    return /** @type {HTMLElement} */ (this.#byPlace.get(`${row} ${col}`));
  }

  /** @param {GridEntry} entry @param {View} view */
  cellsIn(entry, view) {
    return placesOf(entry, view).map((place) => this.at(place));
  }

  /**
   * The one of these places that is nearest to a tap, since a cell may be smaller than a finger.
   * @template {Place} Some @param {Some[]} places @param {MouseEvent} tap
   * @param {number} [reach] In cells.
   */
  nearest(places, { clientX, clientY }, reach = Infinity) {
    const measured = places.map((place) => {
      const { x, y, width } = this.at(place).getBoundingClientRect();
      const far = Math.hypot(x + width / 2 - clientX, y + width / 2 - clientY) / width;
      return { place, far };
    });
    return measured.filter(({ far }) => far < reach).sort((a, b) => a.far - b.far)[0]?.place;
  }

  /** Gives these cells alone a class. @param {string} name @param {HTMLElement[]} cells */
  mark(name, cells) {
    for (const cell of this.#byPlace.values()) cell.classList.toggle(name, cells.includes(cell));
  }

  /** @param {View} view @returns {Element[]} The letters that have just come to show. */
  show(view) {
    const cells = cellsOf(view);
    const shape = String(cells.map(({ row, col }) => [row, col]));
    if (shape !== this.#shape) this.#lay(view);
    this.#shape = shape;
    // Setting it, even to the same, restyles every cell.
    if (this.#cells.lang !== view.language) this.#cells.lang = view.language;
    suitScript(this.element, view.tiles);
    const fresh = [];
    for (const { letter, ...place } of cells) {
      const cell = this.at(place);
      if ((cell.querySelector("b")?.dataset.letter ?? HIDDEN) === letter) continue;
      fill(cell, letter !== HIDDEN && h("b", { "data-letter": letter }, face(letter)));
      fresh.push(...cell.children);
    }
    /** @param {{word: string}[]} finds */
    const cellsFor = (finds) =>
      view.entries
        .filter((entry) => finds.some(({ word }) => word === entry.word))
        .flatMap((entry) => this.cellsIn(entry, view));
    this.mark("found", cellsFor(view.found));
    this.mark("rivals", cellsFor(view.taken));
    for (const cell of this.#byPlace.values()) delete cell.dataset.number;
    for (const entry of view.entries) {
      if (clueOf(entry)) this.at(entry).dataset.number = String(entry.number);
    }
    return fresh;
  }

  /** @param {View} view */
  #lay(view) {
    this.#byPlace.clear();
    for (const { row, col } of cellsOf(view)) {
      const cell = h("span", "cell");
      cell.style.gridArea = `${row + 1} / ${col + 1}`;
      this.#byPlace.set(`${row} ${col}`, cell);
    }
    this.element.style.setProperty("--rows", String(view.grid.length));
    this.element.style.setProperty("--columns", String(tilesOf(view.grid[0], view).length));
    fill(this.#cells, [...this.#byPlace.values()]);
  }
}
