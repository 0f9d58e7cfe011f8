/** @import { Choice, GameName } from "../core/types.js" */
import { GAMES } from "../core/catalogue.js";
import { player, setOption } from "../core/player.js";

/** Options that an address may give beyond the ones that the player can save. */
const LINK_ONLY = ["require", "seed", "deal"];

/** A game's options: the saved ones, overridden by those in the page's address. */
export class Options {
  #game;
  #link;

  /** @param {GameName} game @param {URLSearchParams} params */
  constructor(game, params) {
    this.#game = game;
    this.#link = new Map([...params].filter(([name]) => this.#names.includes(name)));
  }

  get #names() {
    return [...Object.keys(GAMES[this.#game].options), ...LINK_ONLY];
  }

  get inLink() {
    return this.#link.size > 0;
  }

  /** @param {string} name @returns {Choice} */
  get(name) {
    const text = this.#link.get(name);
    if (text === undefined) return player.settings[this.#game]?.[name] ?? null;
    return /^\d+$/.test(text) ? Number(text) : text;
  }

  /** @param {string} name @param {Choice} value */
  choose(name, value) {
    this.#link.delete(name);
    setOption(this.#game, name, value);
  }

  /** The body of a request for a new game. */
  request() {
    const given = this.#names.map((name) => [name, this.get(name)]);
    const options = Object.fromEntries(given.filter(([, value]) => value !== null));
    return { ...options, game: this.#game, deal: this.#link.get("deal")?.split(",") };
  }

  /** A fixed deal is for one game: playing again should bring new letters. */
  forgetDeal() {
    this.#link.delete("seed");
    this.#link.delete("deal");
  }

  forgetLink() {
    this.#link.clear();
  }

  /** The address that a reload needs. @param {string} [id] */
  address(id) {
    const query = String(new URLSearchParams([...this.#link, ...(id ? [["id", id]] : [])]));
    return GAMES[this.#game].paths[0] + (query && `?${query}`);
  }
}
