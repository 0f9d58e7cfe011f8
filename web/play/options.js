/** @import { OptionName } from "../core/catalogue.js" */
/** @import { Choice } from "../core/types.js" */
/** @import { GameKind } from "../generated/api.js" */
import { Refusal } from "../backend/refusal.js";
import { GAMES } from "../core/catalogue.js";
import { say } from "../core/messages.js";
import { savedOptions, setOption } from "../core/player.js";
import { LANGUAGES } from "../generated/specs.js";

/** Options that an address may give beyond the ones that the player can save. */
const LISTS = ["deal_from", "words"];
/** These belong with the list, and last as long as it does. */
const WITH_LIST = [...LISTS, "strict"];
const LINK_ONLY = ["language", "require", "seed", "deal", ...WITH_LIST];
/** A list may have no word to suit these, so the saved ones do not apply to it. */
const BUILT_IN_ONLY = ["level", "category", "length"];

/** @type {Record<string, Choice[]>} */
const LINK_CHOICES = {
  language: Object.keys(LANGUAGES),
  require: ["common", "all"],
  seed: [1, 2, 3],
  strict: ["true", "false"],
};

/** @param {{has: (name: string) => boolean}} params */
export const namesList = (params) => LISTS.some((name) => params.has(name));

/** A game's options: the saved ones, overridden by those in the page's address. */
export class Options {
  #game;
  #link;
  /** The saved options, as they were at the last look. @type {Record<string, unknown>} */
  #saved;

  /** @param {GameKind} game @param {URLSearchParams} params */
  constructor(game, params) {
    this.#game = game;
    this.#link = new Map([...params].filter(([name]) => this.#names.includes(name)));
    this.#saved = { ...savedOptions(game) };
  }

  /** An option that the player has just set beats the link's. @param {boolean} isOwn */
  followSettings(isOwn) {
    const before = this.#saved;
    this.#saved = { ...savedOptions(this.#game) };
    for (const [name, value] of Object.entries(this.#saved)) {
      if (isOwn && value !== before[name] && this.#isSaved(name)) this.#link.delete(name);
    }
  }

  /** The player has chosen other words than the link's. */
  forgetLanguage() {
    this.#link.delete("language");
  }

  /** Refuses a link whose option is of the wrong sort. The engine judges the rest. */
  checkLink() {
    /** @type {Record<string, {choices: Choice[]} | undefined>} */
    const specs = GAMES[this.#game].options;
    for (const [name, value] of this.#link) {
      const choices = (specs[name]?.choices ?? LINK_CHOICES[name])?.filter((it) => it !== null);
      const limit = 2n ** (name === "seed" ? 64n : 32n);
      const fits = /^\d+$/.test(value)
        ? choices?.some(Number.isInteger) && BigInt(value) < limit
        : choices?.includes(value);
      if (choices && !fits) {
        const why = say("play_bad_link", { name, value, choices: choices.join(", ") });
        throw new Refusal("invalid", why);
      }
    }
  }

  get #names() {
    return [...GAMES[this.#game].option_names, ...LINK_ONLY];
  }

  get inLink() {
    return this.#link.size > 0;
  }

  /** @param {string} name */
  #isSaved(name) {
    return !(namesList(this.#link) && BUILT_IN_ONLY.includes(name));
  }

  /** @param {string} name @returns {Choice} */
  get(name) {
    const text = this.#link.get(name);
    if (text === undefined) {
      const option = GAMES[this.#game].option_names.find((it) => it === name);
      return option && this.#isSaved(name) ? (savedOptions(this.#game)[option] ?? null) : null;
    }
    return /^\d+$/.test(text) && !LISTS.includes(name) ? Number(text) : text;
  }

  /** @param {OptionName} name @param {Choice} value */
  choose(name, value) {
    if (this.#isSaved(name)) {
      this.#link.delete(name);
      setOption(this.#game, name, value);
    } else this.#link.set(name, String(value));
  }

  /** The request for a new game. @returns {import("../backend/types.js").NewGame} */
  request() {
    const given = this.#names.map((name) => [name, this.get(name)]);
    const options = Object.fromEntries(given.filter(([, value]) => value !== null));
    const { packs } = savedOptions(this.#game);
    if (options.strict) options.strict = options.strict === "true";
    // A Number would round it.
    if (typeof options.seed === "number") options.seed = BigInt(this.#link.get("seed") ?? 0);
    return { ...options, game: this.#game, packs, deal: this.#link.get("deal")?.split(",") };
  }

  /** A fixed deal is for one game: playing again should bring new letters. */
  forgetDeal() {
    this.#link.delete("seed");
    this.#link.delete("deal");
  }

  /** @param {{keepList: boolean}} how */
  forgetLink({ keepList }) {
    this.#link = new Map([...this.#link].filter(([name]) => keepList && WITH_LIST.includes(name)));
  }

  /** The address that a reload needs. @param {string} [id] */
  address(id) {
    const query = String(new URLSearchParams([...this.#link, ...(id ? [["id", id]] : [])]));
    return GAMES[this.#game].paths[0] + (query && `?${query}`);
  }
}
