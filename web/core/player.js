/** @import { GameKind, Me, Verdict } from "../generated/api.js" */
/** @import { OptionName } from "./catalogue.js" */
/** @import { Choice, Switch } from "./types.js" */

import { backend } from "../backend/index.js";
import { hasWords } from "../backend/language.js";
import { news } from "../backend/news.js";
import { DEFAULT_LANGUAGE } from "../generated/specs.js";
import { report } from "../ui/notice.js";
import { browserLocale } from "./locale.js";
import { LOCALES } from "./site.js";

/** Filled in by `loadPlayer` before any screen is shown. */
export const player = /** @type {Me} */ ({});

const changes = new EventTarget();
const changed = (isOwn = false) =>
  changes.dispatchEvent(new CustomEvent("change", { detail: isOwn }));

/** @type {Promise<unknown>} */
let saving = Promise.resolve();
/** A change of words waits for a download, which must hold up no other setting. @type {Promise<unknown>} */
let choosing = Promise.resolve();

news.addEventListener("change", () => refreshPlayer().catch(report));

/** @param {(isOwn: boolean) => void} listener Own, if this page has just chosen it. @param {AbortSignal} [signal] */
export function onPlayerChange(listener, signal) {
  changes.addEventListener(
    "change",
    (event) => listener(/** @type {CustomEvent} */ (event).detail),
    { signal },
  );
}

export async function loadPlayer() {
  Object.assign(player, await backend.me());
  changed();
}

export async function refreshPlayer() {
  const saved = saving;
  await saved;
  const me = await backend.me();
  // A setting that was changed meanwhile is newer than the answer.
  Object.assign(player, me, saved !== saving && { settings: player.settings });
  changed();
}

/** Resolves once the backend has every change made so far. */
export const settingsSaved = () => saving;

/** @param {Switch} name @param {boolean} on */
export function setSwitch(name, on) {
  player.settings[name] = on;
  save(name, on);
}

/** A later release, on another device, may have stored a locale that this one lacks. @param {string | null} chosen */
export const wantedLocale = (chosen = player.settings.locale) =>
  LOCALES.find((code) => code === chosen) ?? browserLocale();

/** @param {string | null} code Null follows the browser. */
export function setLocaleSetting(code) {
  Object.assign(player.settings, { locale: code });
  save("locale", code);
}

/** @returns {string} */
export const wordsLanguage = () => player.settings.language ?? DEFAULT_LANGUAGE;

/** Rejects, and changes nothing, if the words cannot be fetched. @param {string} code */
export async function setLanguage(code) {
  const saved = choosing.then(() => backend.changeSetting("language", code));
  choosing = saved.catch(() => {});
  await saved;
  Object.assign(player.settings, { language: code });
  // An answer that is on its way is older than this.
  saving = saving.then();
  await refreshPlayer();
}

/** @param {() => void} listener @param {AbortSignal} signal */
export function onLanguageChange(listener, signal) {
  let known = wordsLanguage();
  onPlayerChange(() => {
    if (known === wordsLanguage()) return;
    known = wordsLanguage();
    listener();
  }, signal);
}

/** Whether a game's words are not those that the player would expect. @param {string} language */
export const isOtherLanguage = (language) => language !== wordsLanguage();

/** A screen's path, which names the words' language unless it is the player's own. @param {string} path @param {string} language */
export const inLanguage = (path, language) =>
  isOtherLanguage(language) ? `${path}${path.includes("?") ? "&" : "?"}language=${language}` : path;

/** @typedef {Partial<Record<OptionName, Choice>> & {packs?: string[]}} SavedOptions */

/** @param {GameKind} game @returns {SavedOptions} */
export function savedOptions(game) {
  /** @type {Partial<Record<GameKind, SavedOptions>>} */
  const byGame = player.settings;
  return byGame[game] ?? {};
}

/** @param {GameKind} game @param {keyof SavedOptions} option @param {Choice | string[]} value */
export function setOption(game, option, value) {
  Object.assign(savedOptions(game), { [option]: value });
  save(`${game}.${option}`, value);
}

/** @param {GameKind} game */
export async function resetStats(game) {
  await backend.resetStatistics(game);
  await refreshPlayer();
}

/** @param {string} word @param {Verdict} verdict @param {string} language */
export async function correct(word, verdict, language) {
  return takeCorrections(await backend.correct({ word, verdict, language }), language);
}

/** @param {string} word */
export async function undoCorrection(word, language = wordsLanguage()) {
  const left = takeCorrections(await backend.undoCorrection(word, keptUnder(language)), language);
  changed(true);
  return left;
}

/** @param {string} language */
export const correctionsIn = async (language) =>
  keptUnder(language) === wordsLanguage()
    ? player.corrections
    : (await backend.me(language)).corrections;

/** A list's alphabet that has no built-in words has no corrections of its own. @param {string} language */
const keptUnder = (language) => (hasWords(language) ? language : wordsLanguage());

/** @param {Me["corrections"]} corrections @param {string} language */
function takeCorrections(corrections, language) {
  if (keptUnder(language) === wordsLanguage()) player.corrections = corrections;
  return corrections;
}

/** By key, so that two tabs do not undo each other. @param {string} key @param {unknown} value */
function save(key, value) {
  // One at a time, so that an older save cannot land last.
  saving = saving.then(() => backend.changeSetting(key, value)).catch(report);
  changed(true);
}
