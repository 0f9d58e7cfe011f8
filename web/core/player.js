/** @import { Choice, GameName, Player, Switch } from "./types.js" */
import { report } from "../ui/notice.js";
import { request } from "./api.js";

/** Filled in by `loadPlayer` before any screen is shown. */
export const player = /** @type {Player} */ ({});

const changes = new EventTarget();
const changed = () => changes.dispatchEvent(new Event("change"));

/** @type {Promise<unknown>} */
let saving = Promise.resolve();

/** @param {() => void} listener @param {AbortSignal} signal */
export function onPlayerChange(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

export async function loadPlayer() {
  Object.assign(player, await request("GET", "/api/me"));
  changed();
}

/** Leaves the settings alone, since the page may hold newer ones than the server. */
export async function refreshPlayer() {
  const { name, stats, games, corrections, cards_due } = await request("GET", "/api/me");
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

/** @param {GameName} game @param {string} option @param {Choice | string[]} value */
export function setOption(game, option, value) {
  Object.assign(player.settings[game] ?? {}, { [option]: value });
  save();
}

/** @param {GameName} game */
export async function resetStats(game) {
  await request("DELETE", `/api/me/stats/${game}`);
  await refreshPlayer();
}

/** @param {string} word @param {"accept" | "never"} verdict @param {string} language */
export async function correct(word, verdict, language) {
  player.corrections = await request("POST", "/api/me/corrections", { word, verdict, language });
}

/** @param {string} word */
export async function undoCorrection(word) {
  player.corrections = await request("DELETE", `/api/me/corrections/${encodeURIComponent(word)}`);
}

function save() {
  // One at a time, so that an older save cannot land last.
  saving = saving.then(() => request("PUT", "/api/me/settings", player.settings)).catch(report);
  changed();
}
