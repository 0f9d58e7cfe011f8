/** @import { GameKind, Me, Verdict } from "../generated/api.js" */
/** @import { OptionName } from "./catalogue.js" */
/** @import { Choice, Switch } from "./types.js" */

import { backend } from "../backend/index.js";
import { report } from "../ui/notice.js";

/** Filled in by `loadPlayer` before any screen is shown. */
export const player = /** @type {Me} */ ({});

const changes = new EventTarget();
const changed = () => changes.dispatchEvent(new Event("change"));

/** @type {Promise<unknown>} */
let saving = Promise.resolve();

/** @param {() => void} listener @param {AbortSignal} signal */
export function onPlayerChange(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

export async function loadPlayer() {
  Object.assign(player, await backend.me());
  changed();
}

/** Leaves the settings alone, since the page may hold newer ones than the server. */
export async function refreshPlayer() {
  const { name, stats, games, corrections, cards_due } = await backend.me();
  Object.assign(player, { name, stats, games, corrections, cards_due });
  changed();
}

/** Resolves once the server has every change made so far. */
export const settingsSaved = () => saving;

/** @param {Switch} name @param {boolean} on */
export function setSwitch(name, on) {
  player.settings[name] = on;
  save();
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
  save();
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
}

function save() {
  // One at a time, so that an older save cannot land last.
  saving = saving.then(() => backend.saveSettings(player.settings)).catch(report);
  changed();
}
