import { say } from "../core/messages.js";
import { fill, h, keepFocus } from "../ui/dom.js";
import { spelled } from "../ui/format.js";
import { fly, pop, slide } from "../ui/motion.js";

/** The most tiles of 44 px that fit across a 360 px phone, and across the wide layout. */
const NARROW_ROW = 7;
const WIDE_ROW = 10;

/** @typedef {HTMLButtonElement} Tile */

/**
 * Gives each letter the first free tile that shows it.
 * @param {string} text @param {Tile[]} tiles @returns {(Tile | undefined)[]}
 */
function match(text, tiles) {
  const free = [...new Set(tiles)];
  return [...text].map((letter) => {
    const index = free.findIndex((tile) => tile.value === letter);
    return index < 0 ? undefined : free.splice(index, 1)[0];
  });
}

/** The tiles, dimmed as the entry uses them. */
export class Rack {
  element = h("div", { class: "rack", role: "group", "aria-label": say("play_rack") });
  spoken = h("span", { id: "letters", hidden: true });
  language = "en";
  /** @type {Tile[]} */
  #tiles = [];
  /** The tile behind each letter of the entry. @type {(Tile | undefined)[]} */
  #used = [];
  #letters = "";
  #entry;

  /** @param {import("./entry.js").Entry} entry */
  constructor(entry) {
    this.#entry = entry;
  }

  /** Slides the tiles if only their order is new. @param {string} letters Spaces lie face down. */
  show(letters) {
    if (letters === this.#letters) return;
    this.#letters = letters;
    this.spoken.textContent = spelled(letters.trim(), this.language);
    const moved = match(letters, this.#tiles).filter((tile) => tile !== undefined);
    if (moved.length === this.#tiles.length && moved.length === [...letters].length) {
      const places = moved.map((tile) => tile.getBoundingClientRect());
      this.#lay(moved);
      for (const [index, tile] of moved.entries()) slide(tile, places[index]);
    } else {
      this.#lay([...letters].map((letter) => this.#tile(letter)));
      for (const [index, tile] of this.#tiles.entries()) pop(tile, index * 18);
    }
  }

  faceDown() {
    this.show(" ".repeat(this.#tiles.length || 6));
  }

  /** @param {boolean} open */
  setOpen(open) {
    for (const tile of this.#tiles) tile.disabled = !open;
  }

  /** Dims the tiles that the entry uses; of two alike, the one that was tapped. */
  mark() {
    const kept = this.#tiles.filter((tile) => this.#used.includes(tile));
    kept.sort((a, b) => this.#used.indexOf(a) - this.#used.indexOf(b));
    this.#used = match(this.#entry.text, [...kept, ...this.#tiles]);
    for (const tile of this.#tiles) {
      tile.setAttribute("aria-pressed", String(this.#used.includes(tile)));
    }
  }

  /** @param {string} word @param {Element} target Has a child for each letter, or takes them all. */
  flyTo(word, target) {
    const cells = target.querySelectorAll(".cell");
    match(word, this.#tiles).forEach((tile, index) => {
      if (tile) fly(tile, cells[index] ?? target, index * 25);
    });
  }

  /** @param {Tile[]} tiles */
  #lay(tiles) {
    this.#tiles = tiles;
    const perRow = (/** @type {number} */ most) =>
      String(Math.ceil(tiles.length / Math.ceil(tiles.length / most)));
    this.element.style.setProperty("--narrow-row", perRow(NARROW_ROW));
    this.element.style.setProperty("--wide-row", perRow(WIDE_ROW));
    this.element.classList.toggle("long", tiles.length > NARROW_ROW);
    fill(this.element, tiles);
    this.mark();
  }

  /** @param {string} letter */
  #tile(letter) {
    const label =
      letter === " " ? say("play_hidden_letter") : letter.toLocaleUpperCase(this.language);
    // Out of the tab order: a keyboard types the letter.
    const looks = { type: "button", class: "tile", tabindex: -1, "aria-label": label };
    const tile = h("button", { ...looks, value: letter, onmousedown: keepFocus }, letter);
    if (letter !== " ") tile.lang = this.language;
    tile.addEventListener("click", () => {
      const place = this.#used.indexOf(tile);
      if (place < 0) {
        this.#used.push(tile);
        this.#entry.set(this.#entry.text + letter);
      } else {
        this.#used[place] = undefined;
        this.#entry.removeAt(place);
      }
      this.#entry.offerFocus();
    });
    return tile;
  }
}
