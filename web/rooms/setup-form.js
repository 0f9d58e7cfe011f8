/** @import { GameKind, Setup, Timer } from "../generated/api.js" */
import { GAME_NAMES, GAMES, labelledOption, optionOf, titleOf } from "../core/catalogue.js";
import { say } from "../core/messages.js";
import { wordsLanguage } from "../core/player.js";
import { DEFAULT_LANGUAGE, RACE_CLOCKS, RACED } from "../generated/specs.js";
import { strictSwitch } from "../lists/strict.js";
import { dropdown, segments } from "../ui/choosers.js";
import { fill, h } from "../ui/dom.js";
import { ticked } from "../ui/forms.js";
import { languageOption } from "../ui/languages.js";
import { sentence } from "../ui/notice.js";
import { listField } from "./list-field.js";

/** @param {GameKind} game */
const usualSeconds = (game) => GAMES[game].race_seconds;
const [FIRST_GAME] = GAME_NAMES.filter((game) => usualSeconds(game) !== null);
/** @type {GameKind[]} */
const GAME_CHOICES = RACED;
/** @type {(Timer | null)[]} */
const CLOCKS = RACE_CLOCKS;
/** The options that a race keeps from its game. @type {("category" | "length")[]} */
const DEAL_OPTIONS = ["category", "length"];

/** The host's choices for a race. */
export class SetupForm {
  /** @type {Setup} */
  setup = {
    game: FIRST_GAME,
    timer: usualSeconds(FIRST_GAME),
    category: null,
    length: null,
    claim: false,
    own_list: false,
    strict: false,
    language: wordsLanguage(),
  };
  #game = segments(
    { label: say("rooms_game"), choices: GAME_CHOICES.map((game) => [game, titleOf(game)]) },
    (game) => this.#chooseGame(game),
  );
  #timer = dropdown(labelledOption("timer", CLOCKS), (timer) => this.#change({ timer }));
  #options = RACED.flatMap((game) =>
    DEAL_OPTIONS.filter((name) => name in GAMES[game].options).map((name) => ({
      game,
      name,
      ...dropdown(optionOf(game, name), (value) => this.#change({ [name]: value })),
    })),
  );
  #language = dropdown(languageOption(), (language) => this.#change({ language }));
  #claim = h("input", { type: "checkbox", role: "switch" });
  #claimLabel = ticked(say("rooms_claim_option"), this.#claim);
  /** For the next list, while there is none. */
  #wantsStrict = true;
  #strict = strictSwitch((strict) => {
    this.#wantsStrict = strict;
    if (this.setup.own_list) this.#change({ strict });
  });
  #list;
  #fault = h("p", { class: "note bad", role: "alert" });
  element;
  /** The version of the editor's table that the room has, if it has one. @type {number | null} */
  #listInUse = null;
  #unsaved = 0;
  #saved = this.setup;
  #save;

  /** @param {(setup: Setup) => Promise<unknown>} [save] Rejects a setup that will not do. */
  constructor(save) {
    this.#save = save;
    const on = {
      use: () => this.#useList(),
      drop: () => this.#dropList(),
      changed: () => this.#followList(),
    };
    // Once a room is made, it holds the list.
    this.#list = listField(on, save ? undefined : "new room");
    const options = this.#options.map(({ element }) => element);
    this.element = h(
      "div",
      "setup",
      this.#game.element,
      h("div", "pair", this.#timer.element, options, this.#language.element),
      this.#claimLabel,
      this.#list.element,
      this.#strict.element,
      this.#fault,
    );
    this.#claim.addEventListener("change", () => this.#change({ claim: this.#claim.checked }));
    this.#draw(this.setup);
  }

  /** Shows the room's setup, unless a newer one is on its way there. @param {Setup} setup */
  show(setup) {
    this.#saved = setup;
    if (this.#unsaved === 0) this.#draw(setup);
  }

  /**
   * Takes up any words that were pasted and are not yet in use. False if they will not do, or if
   * the host has yet to see what was left out of them.
   */
  async isReady() {
    await this.#list.restoring;
    if (!this.#list.hasWords() || this.#listInUse === this.#list.version()) return true;
    if (!(await this.#useList())) return false;
    if (this.#list.needsLook()) this.#list.point(say("rooms_list_check"));
    return !this.#list.needsLook();
  }

  forgetDraft() {
    this.#list.forgetDraft();
  }

  async #useList() {
    const version = this.#list.version();
    try {
      const deal_from = await this.#list.store();
      if (!deal_from) return false;
      const strict = this.setup.own_list ? this.setup.strict : this.#wantsStrict;
      if (await this.#change({ deal_from, own_list: true, strict, category: null, length: null })) {
        this.#listInUse = version;
        this.#draw(this.setup);
        return true;
      }
    } catch (error) {
      fill(this.#fault, sentence(error));
    }
    this.#fault.scrollIntoView({ block: "center" });
    return false;
  }

  #followList() {
    // The room may have a list that never was in the editor.
    if (!this.#list.hasWords() && this.#listInUse !== null) this.#dropList();
    else this.#draw(this.setup);
  }

  #dropList() {
    this.#listInUse = null;
    this.#change({
      deal_from: undefined,
      own_list: false,
      strict: false,
      language: wordsLanguage(),
    });
  }

  /** @param {GameKind} game */
  #chooseGame(game) {
    const { timer, claim } = this.setup;
    this.#change({
      game,
      timer: timer === usualSeconds(this.setup.game) ? usualSeconds(game) : timer,
      claim: claim && GAMES[game].one_rack,
      category: null,
      length: null,
    });
  }

  /** @param {Partial<Setup>} changes */
  async #change(changes) {
    fill(this.#fault);
    this.#draw({ ...this.setup, ...changes });
    if (!this.#save) return true;
    this.#unsaved++;
    try {
      await this.#save(this.setup);
      return true;
    } catch (error) {
      fill(this.#fault, sentence(error));
      return false;
    } finally {
      this.#unsaved--;
      this.show(this.#saved);
    }
  }

  /** @param {Setup} setup */
  #draw(setup) {
    this.setup = setup;
    const { game, timer, claim, own_list } = setup;
    this.#game.show(game);
    this.#timer.show(timer);
    for (const option of this.#options) {
      option.show(setup[option.name] ?? GAMES[option.game].options[option.name]?.default ?? null);
      option.element.hidden = option.game !== game || own_list;
    }
    this.#language.element.hidden = own_list || this.#list.hasWords();
    if (!own_list) this.#language.show(setup.language ?? DEFAULT_LANGUAGE);
    this.#claim.checked = claim;
    this.#claimLabel.hidden = !GAMES[game].one_rack;
    const isChanged = this.#list.hasWords() && this.#listInUse !== this.#list.version();
    this.#list.show(own_list, isChanged);
    this.#strict.show(own_list ? Boolean(setup.strict) : this.#wantsStrict);
    this.#strict.element.hidden = !own_list && !this.#list.hasWords();
  }
}
