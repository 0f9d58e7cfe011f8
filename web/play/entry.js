/** @import { View } from "../core/types.js" */

import { factsOf } from "../core/catalogue.js";
import { locale } from "../core/locale.js";
import { say } from "../core/messages.js";
import { h, icon, keepFocus } from "../ui/dom.js";
import { suitScript } from "../ui/format.js";

const LONGEST = 32;
/** Other ways to write a letter, which are no matter of spelling. @type {Record<string, string>} */
const SAME = { œ: "oe", ĳ: "ij", ς: "σ", ʼ: "", ˆ: "", ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" };
/** @type {Record<string, string>} */
const PLAIN = { ß: "ss", æ: "ae" };
const touch = matchMedia("(pointer: coarse)");

/** Without an accent or a Hebrew point. Other scripts' marks are part of a tile. @param {string} letter */
const plain = (letter) =>
  PLAIN[letter] ??
  letter
    .normalize("NFD")
    .replace(/[\u0300-\u036f\u0591-\u05c7]/g, "")
    .normalize();

/** The word being spelled. It is a real input, so that dead keys and input methods work. */
export class Entry {
  /** The rack's, longest first. @type {string[]} */
  #tiles = [];
  #isStrict = false;
  /** The marked letters that are letters of their own in the rack's language, such as ñ. */
  #kept = "";
  input = h("input", {
    type: "text",
    lang: locale(),
    "aria-label": say("play_your_word"),
    "aria-describedby": "letters",
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    maxlength: LONGEST,
    // On a phone the tiles are the keyboard.
    inputmode: touch.matches && "none",
  });
  #text = "";
  #onChange;
  #buttons = [
    this.#button(say("play_clear"), "m7 7 10 10M17 7 7 17", () => this.set("")),
    this.#button(say("play_delete"), "M9 5h11v14H9l-6-7zM12 9.5l5 5m0-5-5 5", () =>
      this.removeAt(-1),
    ),
  ];
  element = h("div", "entry", this.#buttons[0], this.input, this.#buttons[1]);

  /** @param {(text: string) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.input.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent && event.isComposing)) this.set(this.input.value);
    });
    this.input.addEventListener("beforeinput", (event) => {
      const { selectionStart, value } = this.input;
      const isAtEnd =
        event.inputType === "deleteContentBackward" && selectionStart === value.length;
      // The browser would take only the last mark off a tile.
      if (!isAtEnd || event.isComposing || (this.tiles.at(-1) ?? "").length < 2) return;
      event.preventDefault();
      this.removeAt(-1);
    });
    this.input.addEventListener("compositionstart", () => this.element.classList.add("composing"));
    this.input.addEventListener("compositionend", () => {
      this.element.classList.remove("composing");
      this.set(this.input.value);
    });
  }

  get text() {
    return this.#text;
  }

  get tiles() {
    return this.cut(this.#text);
  }

  /** Whether the last tile still lacks some of its marks. */
  get isMidTile() {
    const last = this.tiles.at(-1) ?? "";
    return !this.#tiles.includes(last) && this.#tiles.some((tile) => tile.startsWith(last));
  }

  /** Takes its tiles and its script from a rack that is on show. @param {Pick<View, "tiles" | "letters" | "language" | "strict" | "has_dictionary">} view */
  follow({ tiles, letters, language, strict, has_dictionary }) {
    this.#tiles = [...tiles].sort((a, b) => b.length - a.length);
    this.#isStrict = strict;
    this.#kept = has_dictionary && !strict ? factsOf(language).keeps : "";
    if (this.input.lang !== language) this.input.lang = language;
    // A pasted phrase has its spaces too.
    this.input.maxLength = Math.max(LONGEST, 2 * letters.length);
    suitScript(this.input, tiles);
  }

  /** Typed text as the rack's tiles. What is on none keeps its marks too. @param {string} text */
  cut(text) {
    /** @type {string[]} */
    const pieces = [];
    for (let rest = text; rest; ) {
      const isBegun = this.#tiles.some((tile) => tile.startsWith(rest));
      const tile = isBegun ? rest : this.#tiles.find((it) => rest.startsWith(it));
      const piece = tile ?? [...rest][0];
      pieces.push(!tile && /\p{M}/u.test(piece) ? (pieces.pop() ?? "") + piece : piece);
      rest = rest.slice(piece.length);
    }
    return pieces;
  }

  /** @param {string} raw */
  set(raw) {
    const { lang } = this.input;
    const rack = this.#tiles.join("");
    /** What is on a tile is typed as it is. @param {string} it */
    const fold = (it) => {
      if (rack.includes(it) || this.#kept.includes(it)) return it;
      if (!/[\p{L}\p{M}]/u.test(it)) return "";
      return SAME[it] ?? (this.#isStrict && lang !== "he" ? it : plain(it));
    };
    const text = this.#withMarks(
      [...raw.toLocaleLowerCase(lang).normalize("NFC")].map(fold).join(""),
    );
    // Writing the value moves the caret, so leave it alone if it differs only in case.
    if (this.input.value.toLocaleLowerCase(lang) !== text) this.input.value = text;
    this.input.classList.toggle("long", text.length > 9);
    if (text === this.#text) return;
    this.#text = text;
    this.#onChange(text);
  }

  /** For a keyboard that lacks ñ: once the rack has no n left, an n takes that tile. @param {string} text */
  #withMarks(text) {
    if (!this.#kept) return text;
    const free = [...this.#tiles];
    /** @param {string} letter */
    const take = (letter) => {
      let place = free.indexOf(letter);
      if (place < 0) place = free.findIndex((tile) => plain(tile) === letter);
      return place < 0 ? letter : free.splice(place, 1)[0];
    };
    return [...text].map(take).join("");
  }

  /** @param {number} index From the end if negative. */
  removeAt(index) {
    const { tiles } = this;
    tiles.splice(index, 1);
    this.set(tiles.join(""));
  }

  /**
   * Read-only rather than disabled, so that the focus stays between rounds.
   * @param {boolean} open @param {boolean} wheel
   */
  setOpen(open, wheel) {
    this.input.readOnly = !open;
    this.input.placeholder = open
      ? say(touch.matches ? "play_tap_letters" : "play_type_letters", { wheel })
      : "";
    for (const button of this.#buttons) button.disabled = !open;
  }

  /** Takes the focus on devices with a keyboard. */
  offerFocus() {
    if (!touch.matches) this.input.focus({ preventScroll: true });
  }

  /** @param {string} label @param {string} outline @param {() => void} onclick */
  #button(label, outline, onclick) {
    const looks = { type: "button", class: "icon-button", "aria-label": label, tabindex: -1 };
    return h(
      "button",
      { ...looks, "data-repeats": true, onclick, onmousedown: keepFocus },
      icon(outline),
    );
  }
}
