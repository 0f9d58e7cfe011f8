// The games as their specs describe them, and the names of their options.

/** @import { GameKind } from "../generated/api.js" */
/** @import { Choice } from "./types.js" */
import { LANGUAGES, NAMES, SPECS } from "../generated/specs.js";
import { locale } from "./locale.js";
import { say, sayIfAny } from "./messages.js";

/**
 * @typedef {{[Game in GameKind]: keyof (typeof SPECS)[Game]["options"]}[GameKind]} OptionName
 * @typedef {{choices: Choice[], default: Choice}} OptionSpec
 */

/**
 * @typedef {object} Spec
 * @property {string[]} paths The first is the one that links use.
 * @property {OptionName[]} option_names As in the settings and in a new game's request.
 * @property {Partial<Record<OptionName, OptionSpec>>} options
 * @property {boolean} one_rack Otherwise it is a game of rounds.
 * @property {boolean} ranked
 * @property {boolean} packs
 * @property {number | null} race_seconds Null if it cannot be raced.
 */

/** @type {Record<GameKind, Spec>} */
export const GAMES = SPECS;
/** @type {GameKind[]} */
export const GAME_NAMES = NAMES;

/** Of a language that has built-in words. @param {string} code */
export const factsOf = (code) => LANGUAGES[/** @type {keyof typeof LANGUAGES} */ (code)];

/** @param {GameKind} game */
export const titleOf = (game) => say(`${game}_title`);

/** @param {OptionName} name @param {Choice} value */
export const choiceLabel = (name, value) => say(`choice_${name}`, { value: value ?? "default" });

/**
 * @template {Choice} Value
 * @param {OptionName} name @param {Value[]} values
 * @returns {import("../ui/choosers.js").Option<Value>}
 */
export const labelledOption = (name, values) => ({
  label: say(`option_${name}`),
  choices: values.map((value) => [value, choiceLabel(name, value)]),
});

/** @param {GameKind} game @param {OptionName} name */
export function optionOf(game, name) {
  const spec = GAMES[game].options[name];
  const option = labelledOption(name, spec?.choices ?? []);
  option.label = sayIfAny(`option_${game}_${name}`) ?? option.label;
  // Categories have no order of their own, so they follow the default from A to Z.
  if (name === "category") {
    const isDefault = (/** @type {Choice} */ value) => Number(value === spec?.default);
    option.choices.sort(
      (a, b) => isDefault(b[0]) - isDefault(a[0]) || a[1].localeCompare(b[1], locale()),
    );
  }
  return option;
}
