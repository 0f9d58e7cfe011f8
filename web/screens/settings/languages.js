import { redrawUnlessBusy, switchLocale } from "../../app/switching.js";
import { rich, say } from "../../core/messages.js";
import {
  player,
  setLanguage,
  setLocaleSetting,
  wantedLocale,
  wordsLanguage,
} from "../../core/player.js";
import { LOCALES } from "../../core/site.js";
import { LANGUAGES } from "../../generated/specs.js";
import { fill, h } from "../../ui/dom.js";
import { ownName } from "../../ui/languages.js";
import { sentence } from "../../ui/notice.js";

/** The language of the screens, and that of the words. */
export function languageRows() {
  const status = h("p", { class: "note bad", role: "alert" });
  const screens = menu("locale", LOCALES);
  screens.prepend(h("option", { value: "" }, say("settings_locale_automatic")));
  const words = menu("words", Object.keys(LANGUAGES));

  function showStored() {
    screens.value = LOCALES.find((code) => code === player.settings.locale) ?? "";
    words.value = wordsLanguage();
  }

  /** @param {string} reason */
  function refuse(reason) {
    showStored();
    fill(status, reason);
  }

  screens.addEventListener("change", async () => {
    fill(status);
    const chosen = screens.value || null;
    const outcome = await switchLocale(wantedLocale(chosen), () => setLocaleSetting(chosen));
    if (outcome === "offline") refuse(say("settings_locale_not_held"));
    if (outcome === "outdated") refuse(say("settings_locale_outdated"));
  });
  words.addEventListener("change", () => {
    fill(status);
    setLanguage(words.value).then(redrawUnlessBusy, (error) => refuse(sentence(error)));
  });

  showStored();
  const guide = h("code", {}, "docs/translations.md");
  return [
    h("label", "field", h("span", {}, say("settings_locale")), screens),
    h("label", "field", h("span", {}, say("settings_words_language")), words),
    status,
    h("p", "note quiet", say("settings_for_learners")),
    h("p", "note quiet", rich("settings_model_made", { guide })),
  ];
}

/** Each is named as its own speakers would look for it. @param {string} name @param {string[]} codes */
const menu = (name, codes) =>
  h(
    "select",
    { name },
    codes.map((code) => h("option", { value: code, lang: code }, ownName(code))),
  );
