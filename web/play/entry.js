import { say } from "../core/messages.js";
import { h, icon, keepFocus } from "../ui/dom.js";

const LONGEST = 32;
/** @type {Record<string, string>} */
const PLAIN = { ß: "ss", œ: "oe", æ: "ae", ς: "σ" };
const touch = matchMedia("(pointer: coarse)");

/** @param {string} letter */
const plain = (letter) =>
  PLAIN[letter] ?? letter.normalize("NFD").replace(/\p{M}/gu, "").normalize();

/** The word being spelled. It is a real input, so that dead keys and input methods work. */
export class Entry {
  /** The rack's letters, which are typed as they are. */
  tiles = "";
  input = h("input", {
    type: "text",
    lang: "en",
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
    this.input.addEventListener("compositionend", () => this.set(this.input.value));
  }

  get text() {
    return this.#text;
  }

  /** @param {string} raw */
  set(raw) {
    const { lang } = this.input;
    const letters =
      raw
        .toLocaleLowerCase(lang)
        .normalize("NFC")
        .match(/[\p{L}\p{M}]/gu) ?? [];
    const text = letters.map((it) => (this.tiles.includes(it) ? it : plain(it))).join("");
    // Writing the value moves the caret, so leave it alone if it differs only in case.
    if (this.input.value.toLocaleLowerCase(lang) !== text) this.input.value = text;
    this.input.classList.toggle("long", text.length > 9);
    if (text === this.#text) return;
    this.#text = text;
    this.#onChange(text);
  }

  /** @param {number} index From the end if negative. */
  removeAt(index) {
    const letters = [...this.#text];
    letters.splice(index, 1);
    this.set(letters.join(""));
  }

  /** Read-only rather than disabled, so that the focus stays between rounds. @param {boolean} open */
  setOpen(open) {
    this.input.readOnly = !open;
    this.input.placeholder = open
      ? say(touch.matches ? "play_tap_letters" : "play_type_letters")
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
    return h("button", { ...looks, onclick, onmousedown: keepFocus }, icon(outline));
  }
}
