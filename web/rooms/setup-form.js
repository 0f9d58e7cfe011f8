/** @import { Choice, RaceGame, Setup } from "./types.js" */
import { GAMES } from "../core/catalogue.js";
import { dropdown, segments } from "../ui/choosers.js";
import { fill, h } from "../ui/dom.js";
import { sentence, ticked } from "../ui/forms.js";
import { listField } from "./list-field.js";

/** @type {Record<RaceGame, number>} */
const USUAL_SECONDS = { sprint: 60, warp: 120, hunt: 180 };
const RACE_GAMES = /** @type {RaceGame[]} */ (Object.keys(USUAL_SECONDS));
/** @type {[Choice, string][]} */
const CLOCKS = [30, 60, 90, 120, 180, 300, 600].map((seconds) => [seconds, `${seconds} s`]);

/** The host's choices for a race. */
export class SetupForm {
  /** @type {Setup} */
  setup = { game: "warp", timer: 120, category: null, length: null, claim: false, own_list: false };
  #game = segments(
    { label: "Game", choices: RACE_GAMES.map((game) => [game, GAMES[game].title]) },
    (game) => this.#chooseGame(/** @type {RaceGame} */ (game)),
  );
  #timer = dropdown({ label: "Clock", choices: [...CLOCKS, ["off", "No clock"]] }, (timer) =>
    this.#change({ timer }),
  );
  #category = dropdown(GAMES.sprint.options.category, (category) => this.#change({ category }));
  #length = dropdown(GAMES.hunt.options.length, (length) => this.#change({ length }));
  #claim = h("input", { type: "checkbox" });
  #claimLabel = ticked("Claim: only first finders score", this.#claim);
  #list = listField(
    () => this.useList(),
    () => this.#dropList(),
  );
  #fault = h("p", { class: "note bad", role: "alert" });
  element = h(
    "div",
    "setup",
    this.#game.element,
    h("div", "pair", this.#timer.element, this.#category.element, this.#length.element),
    this.#claimLabel,
    this.#list.element,
    this.#fault,
  );
  #listInUse = "";
  #unsaved = 0;
  #saved = this.setup;
  #save;

  /** @param {(setup: Setup) => Promise<unknown>} [save] Rejects a setup that will not do. */
  constructor(save) {
    this.#save = save;
    this.#claim.addEventListener("change", () => this.#change({ claim: this.#claim.checked }));
    this.#draw(this.setup);
  }

  /** Shows the room's setup, unless a newer one is on its way there. @param {Setup} setup */
  show(setup) {
    this.#saved = setup;
    if (this.#unsaved === 0) this.#draw(setup);
  }

  /** Takes up any words that were pasted and are not yet in use. False if they will not do. */
  async useList() {
    const contents = this.#list.contents();
    if (!contents || contents === this.#listInUse) return true;
    try {
      const deal_from = await this.#list.store();
      const used = await this.#change({ deal_from, own_list: true, category: null, length: null });
      if (used) this.#listInUse = contents;
      return used;
    } catch (error) {
      fill(this.#fault, sentence(error));
      return false;
    }
  }

  #dropList() {
    this.#listInUse = "";
    this.#change({ deal_from: undefined, own_list: false });
  }

  /** @param {RaceGame} game */
  #chooseGame(game) {
    const { timer, claim } = this.setup;
    this.#change({
      game,
      timer: timer === USUAL_SECONDS[this.setup.game] ? USUAL_SECONDS[game] : timer,
      claim: claim && game !== "sprint",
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
    const { game, timer, category, length, claim, own_list } = setup;
    this.#game.show(game);
    this.#timer.show(timer);
    this.#category.show(category ?? "random");
    this.#category.element.hidden = game !== "sprint" || own_list;
    this.#length.show(length ?? "random");
    this.#length.element.hidden = game !== "hunt" || own_list;
    this.#claim.checked = claim;
    this.#claimLabel.hidden = game === "sprint";
    this.#list.show(own_list);
  }
}
