import { locale } from "../core/locale.js";
import { say } from "../core/messages.js";
import { fill, h, keepFocus } from "../ui/dom.js";
import { capital, face, spelled, suitScript } from "../ui/format.js";
import { animate, pop, slide } from "../ui/motion.js";

/** The most tiles of 44 px that fit across a 360 px phone, and across the wide layout. */
const NARROW_ROW = 7;
const WIDE_ROW = 10;
const MOST_ON_WHEEL = 8;

/** @typedef {HTMLButtonElement} Tile */

/**
 * Gives each letter the first free tile that shows it.
 * @param {string[]} letters @param {Tile[]} tiles @returns {(Tile | undefined)[]}
 */
function match(letters, tiles) {
  const free = [...new Set(tiles)];
  return letters.map((letter) => {
    const index = free.findIndex((tile) => tile.value === letter);
    return index < 0 ? undefined : free.splice(index, 1)[0];
  });
}

/** Where wheel.css puts a tile on the wheel. @param {number} turn */
const onWheel = (turn) => `rotate(${turn}turn) translateY(-142%) rotate(${-turn}turn)`;

/** The tiles, in rows or on a wheel, marked as the entry uses them. */
export class Rack {
  element = h("div", { class: "rack", role: "group", "aria-label": say("play_rack") });
  /** The room that the tiles fill. */
  tray = h("div", "tray", this.element);
  wantsWheel = false;
  spoken = h("span", { id: "letters", hidden: true });
  language = locale();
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

  get isWheel() {
    return this.wantsWheel && this.#tiles.length <= MOST_ON_WHEEL;
  }

  /** Moves the tiles if only their order is new. @param {string[]} letters Spaces lie face down. */
  show(letters) {
    if (String(letters) === this.#letters) return;
    this.#letters = String(letters);
    this.spoken.textContent = letters[0] === " " ? "" : spelled(letters, this.language);
    suitScript(this.element, letters);
    const moved = match(letters, this.#tiles).filter((tile) => tile !== undefined);
    if (moved.length === this.#tiles.length && moved.length === letters.length) {
      const turns = moved.map((tile) => this.#tiles.indexOf(tile) / moved.length);
      const places = this.isWheel ? [] : moved.map((tile) => tile.getBoundingClientRect());
      this.#lay(moved);
      for (const [index, tile] of moved.entries()) {
        const twirl = [turns[index], 1 + index / moved.length].map(onWheel);
        if (this.isWheel) animate(tile, { transform: twirl }, 650);
        else slide(tile, places[index]);
      }
    } else {
      this.#lay(letters.map((letter) => this.#tile(letter)));
      for (const [index, tile] of this.#tiles.entries()) pop(tile, index * 18);
    }
  }

  faceDown() {
    this.show(Array(this.#tiles.length || 6).fill(" "));
  }

  /** @param {boolean} open */
  setOpen(open) {
    for (const tile of this.#tiles) tile.disabled = !open;
  }

  /** Marks the tiles that the entry uses; of two alike, the one that was tapped. */
  mark() {
    const kept = this.#tiles.filter((tile) => this.#used.includes(tile));
    kept.sort((a, b) => this.#used.indexOf(a) - this.#used.indexOf(b));
    this.#used = match(this.#entry.tiles, [...kept, ...this.#tiles]);
    for (const tile of this.#tiles) {
      tile.setAttribute("aria-pressed", String(this.#used.includes(tile)));
    }
  }

  /** Makes the entry the letters of these tiles. @param {number[]} places */
  spell(places) {
    const tiles = places.map((place) => this.#tiles[place]);
    this.#used = tiles;
    this.#entry.set(tiles.map((tile) => tile.value).join(""));
    this.mark();
  }

  /** Adds a tile's letter to the entry, or takes it back. @param {number} place */
  tap(place) {
    const tile = this.#tiles[place];
    const index = this.#used.indexOf(tile);
    if (index < 0) {
      this.#used.push(tile);
      this.#entry.set(this.#entry.text + tile.value);
    } else {
      this.#used[index] = undefined;
      this.#entry.removeAt(index);
    }
  }

  /** @param {string} word */
  tilesOf(word) {
    return match(this.#entry.cut(word), this.#tiles).filter((tile) => tile !== undefined);
  }

  /** @param {Tile[]} tiles */
  #lay(tiles) {
    this.#tiles = tiles;
    const count = tiles.length;
    const narrow = Math.ceil(count / NARROW_ROW);
    // The styles choose among these shapes by the screen's.
    const shapes = {
      narrow,
      wide: Math.ceil(count / WIDE_ROW),
      block: Math.max(narrow, count > WIDE_ROW ? 3 : count > 3 ? 2 : 1),
    };
    for (const [shape, rows] of Object.entries(shapes)) {
      this.tray.style.setProperty(`--${shape}-rows`, String(rows));
      this.tray.style.setProperty(`--${shape}-row`, String(Math.ceil(count / rows)));
    }
    for (const [index, tile] of tiles.entries()) {
      tile.style.setProperty("--turn", `${index / count}turn`);
    }
    fill(this.element, tiles);
    this.mark();
  }

  /** @param {string} letter */
  #tile(letter) {
    const label = letter === " " ? say("play_hidden_letter") : capital(letter, this.language);
    // Out of the tab order: a keyboard types the letter.
    const looks = { type: "button", class: "tile", tabindex: -1, "aria-label": label };
    const tile = h(
      "button",
      { ...looks, value: letter, "data-repeats": true, onmousedown: keepFocus },
      face(letter),
    );
    if (letter !== " ") tile.lang = this.language;
    tile.addEventListener("click", () => {
      this.tap(this.#tiles.indexOf(tile));
      this.#entry.offerFocus();
    });
    return tile;
  }
}
