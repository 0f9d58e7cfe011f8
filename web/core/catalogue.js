/** @import { Choice, GameName } from "./types.js" */

/**
 * @typedef {object} Option Something that the player can choose before a game.
 * @property {string} label
 * @property {[Choice, string][]} choices
 */

/**
 * @typedef {object} GameFacts
 * @property {string} tagline
 * @property {[string, string]} intro
 * @property {Record<string, Option>} options Named as in the settings and in a new game's request.
 * @typedef {import("./router.js").Route & GameFacts} Game
 */

/** @param {string[]} names @returns {[Choice, string][]} */
const named = (...names) => names.map((name) => [name, name[0].toUpperCase() + name.slice(1)]);

/** @param {string} unit @param {number[]} values @returns {[Choice, string][]} */
const counted = (unit, ...values) => values.map((value) => [value, `${value} ${unit}`]);

/** @type {[Choice, string]} */
const NO_CLOCK = ["off", "No clock"];

/** @type {Record<GameName, Game>} */
export const GAMES = {
  unscramble: {
    title: "Unscramble",
    paths: ["/play/unscramble"],
    load: () => import("../games/unscramble.js"),
    tagline: "One word against the clock.",
    intro: ["Make one word from all the letters.", "It counts as soon as you spell it."],
    options: {
      level: { label: "Level", choices: named("beginner", "intermediate", "advanced") },
      timer: {
        label: "Clock",
        choices: [[null, "By level"], ...counted("s", 15, 30, 60, 180), NO_CLOCK],
      },
    },
  },
  warp: {
    title: "Warp",
    paths: ["/play/warp"],
    load: () => import("../games/warp.js"),
    tagline: "Every word in six letters.",
    intro: ["Fill every slot with a word of 4 to 6 letters.", "The slots run from A to Z."],
    options: {},
  },
  sprint: {
    title: "Sprint",
    paths: ["/puzzles/wordscramble", "/play/sprint"],
    load: () => import("../games/sprint.js"),
    tagline: "As many words as time allows.",
    intro: ["Unscramble word after word.", "A streak multiplies your points, up to ×5."],
    options: {
      category: {
        label: "Category",
        choices: [
          ...named("random", "animals", "countries", "food", "geography", "music", "nature"),
          ...named("programming", "science", "space", "sports"),
        ],
      },
      timer: { label: "Clock", choices: [...counted("s", 30, 60, 90, 120), NO_CLOCK] },
    },
  },
  hunt: {
    title: "Hunt",
    paths: ["/play/hunt"],
    load: () => import("../games/hunt.js"),
    tagline: "Every word in a long rack.",
    intro: ["Find words of 3 letters or more.", "Use every letter to win points and time."],
    options: {
      length: {
        label: "Length",
        choices: [
          ["random", "Any length"],
          ...counted("letters", 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15),
        ],
      },
      timer: {
        label: "Clock",
        choices: [...counted("s", 60, 120, 180, 300, 600), ["auto", "By rack size"], NO_CLOCK],
      },
      bonus_every: {
        label: "Bonus time every",
        choices: [[0, "Never"], ...counted("words", 3, 5, 10)],
      },
      bonus_seconds: { label: "Bonus time", choices: counted("s", 5, 10, 15, 20, 30) },
    },
  },
};

export const GAME_NAMES = /** @type {GameName[]} */ (Object.keys(GAMES));

/** @param {Option} option @param {Choice} value */
export function choiceLabel(option, value) {
  return option.choices.find(([choice]) => choice === value)?.[1] ?? String(value);
}
