// The screens' language. It can change while a page is open, so nothing may keep the answers.

/** Fired on the document once the messages are another locale's. app/choose-locale.js hears it too. */
export const LOCALE_CHANGED = "wordtwirl:locale";

/** app/choose-locale.js has set it before any module runs. */
export const locale = () => document.documentElement.lang;

/** The one that is used if the player has chosen none. */
export const browserLocale = () => String(document.documentElement.dataset.browserLocale);

/** @param {string} code */
export function setLocale(code) {
  document.documentElement.lang = code;
  document.dispatchEvent(new Event(LOCALE_CHANGED));
}

/** English is written one way everywhere. Any other language follows the browser's region. */
const FIXED_STYLES = /** @type {Record<string, {numbers: string, dates: string}>} */ ({
  en: { numbers: "en", dates: "en-GB" },
});

/** The locale with the browser's region, if the browser names that language. */
export function regionalLocale() {
  // A browser may give a tag that Intl would refuse, such as "es_ES@euro".
  const regional = new RegExp(`^${locale()}-([a-z]{2}|\\d{3})$`, "i");
  return navigator.languages.find((tag) => regional.test(tag)) ?? locale();
}

export const numberLocale = () => FIXED_STYLES[locale()]?.numbers ?? regionalLocale();

export const dateLocale = () => FIXED_STYLES[locale()]?.dates ?? regionalLocale();
