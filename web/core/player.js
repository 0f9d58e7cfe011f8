/** @import { GameKind, Me, Verdict } from "../generated/api.js" */
/** @import { OptionName } from "./catalogue.js" */
/** @import { Choice, Switch } from "./types.js" */

import { backend } from "../backend/index.js";
import { news } from "../backend/news.js";
import { report } from "../ui/notice.js";

/** Filled in by `loadPlayer` before any screen is shown. */
export const player = /** @type {Me} */ ({});

const changes = new EventTarget();
const changed = (isOwn = false) =>
  changes.dispatchEvent(new CustomEvent("change", { detail: isOwn }));

/** @type {Promise<unknown>} */
let saving = Promise.resolve();

news.addEventListener("change", () => refreshPlayer().catch(report));

/** @param {(isOwn: boolean) => void} listener Own, if this page has just chosen it. @param {AbortSignal} signal */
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
  player.corrections = await backend.correct({ word, verdict, language });
}

/** @param {string} word */
export async function undoCorrection(word) {
  player.corrections = await backend.undoCorrection(word);
  changed(true);
}

/** By key, so that two tabs do not undo each other. @param {string} key @param {unknown} value */
function save(key, value) {
  // One at a time, so that an older save cannot land last.
  saving = saving.then(() => backend.changeSetting(key, value)).catch(report);
  changed(true);
}
