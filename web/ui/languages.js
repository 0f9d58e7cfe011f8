// Languages' names come from the browser, so a new language needs none written.

import { locale } from "../core/locale.js";
import { say } from "../core/messages.js";
import { LANGUAGES } from "../generated/specs.js";
import { h, icon } from "./dom.js";

/** For `icon`. It marks the way to the languages for someone who cannot read the screen. */
export const GLOBE = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0h18M12 3c5 5 5 13 0 18c-5-5-5-13 0-18";

/** As it is written inside a sentence. @param {string} code */
export const languageName = (code, inLanguage = locale()) =>
  new Intl.DisplayNames(inLanguage, { type: "language" }).of(code) ?? code;

/** As it is written in a menu. @param {string} code */
export const languageLabel = (code, inLanguage = locale()) =>
  languageName(code, inLanguage).replace(/^./u, (first) => first.toLocaleUpperCase(inLanguage));

/** As its speakers write it in a menu: "Español". @param {string} code */
export const ownName = (code) => languageLabel(code, code);

/** @param {string} code */
export const wordsIn = (code) => say("page_words_in", { language: languageName(code) });

/**
 * @param {string[]} codes Those with built-in words, unless others are given.
 * @returns {import("./choosers.js").Option<string>}
 */
export function languageOption(label = say("page_words_language"), codes = Object.keys(LANGUAGES)) {
  /** @type {[string, string][]} */
  const choices = codes.map((code) => [code, languageLabel(code)]);
  return { label, choices: choices.sort((a, b) => a[1].localeCompare(b[1], locale())) };
}

/** Names the words' language where it is not the screens', and leads to its setting. */
export function wordsChip() {
  const label = h("span");
  const looks = { type: "button", class: "words-chip", "data-settings": "language" };
  const element = h("button", looks, icon(GLOBE), label);
  return {
    element,
    /** @param {string} code */
    show(code) {
      element.hidden = code === locale();
      label.textContent = wordsIn(code);
    },
  };
}
