/** @import { View } from "../core/types.js" */
/** @import { GameKind } from "../generated/api.js" */
/** @import { Parts } from "./types.js" */

import { backend } from "../backend/index.js";
import { connection, news } from "../backend/news.js";
import { isRefusal, Refusal } from "../backend/refusal.js";
import { GAMES } from "../core/catalogue.js";
import { say, withMessages } from "../core/messages.js";
import { onLanguageChange, onPlayerChange, player, settingsSaved } from "../core/player.js";
import { showFailure } from "../core/router.js";
import { inSite } from "../core/site.js";
import { fill, h, isPageKey } from "../ui/dom.js";
import { report } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";
import { Actions, isTyping, legend } from "./actions.js";
import { Entry } from "./entry.js";
import { introOf } from "./intro.js";
import { Options } from "./options.js";
import { Rack } from "./rack.js";

/** For the drill. With a second importer each would be served alone, and slow a game's first paint. */
export const INPUT = { Entry, Rack };

/**
 * A screen is drawn without these, and fetches them for its first game. Only that game reports a
 * failure, or a fetch ahead of it would make the first failure look like a second.
 * @param {GameKind} [game] If it is known, the other kind of game's styles are left out.
 */
export function loadPlaying(game) {
  const own = game ? [GAMES[game].one_rack ? "wheel" : "rounds"] : ["wheel", "rounds"];
  loadStyles("playing", "rack", ...own);
  return import("./playing.js");
}

// An address with options or an id plays at once, so that can come while the engine starts.
if (location.search) loadPlaying().catch(console.warn);

/** What every game shares: its layout, the tiles, the entry and the keys, starting and resuming. */
export class Shell {
  entry = new Entry((text) => {
    this.rack.mark();
    this.stage.classList.toggle("spelling", text !== "");
    this.#playing?.spelled(text);
    this.#parts.typed?.(text);
  });
  rack = new Rack(this.entry);
  #start = h("button", { type: "button", class: "button primary start" }, say("page_start"));
  #unranked = h("p", { class: "unranked", role: "status" });
  element = h("div", "game");
  stage = h("div", "stage");
  /** @type {import("./playing.js").Playing | undefined} */
  #playing;
  #starting = false;
  #wasLinked;
  #game;
  #visit;
  #parts;

  /** @param {GameKind} game @param {import("../core/router.js").Visit} visit @param {Parts} own */
  constructor(game, visit, own) {
    const parts = visit.mode?.adapt?.(own, this) ?? own;
    this.#game = game;
    this.#visit = visit;
    this.#parts = parts;
    this.options = new Options(game, visit.params);
    this.#wasLinked = this.options.inLink;
    this.actions = new Actions(parts.actions, this);

    this.#start.addEventListener("click", () => this.start());
  }

  /** Null before the first game. */
  get view() {
    return this.#playing?.view ?? null;
  }

  /** Draws the screen, then resumes the game in the address, starts one, or waits for Start. */
  async open() {
    const { root, params, signal, start, mode } = this.#visit;
    this.#layOut();
    this.#listen();
    fill(root, this.element);
    loadPlaying(this.#game).then((it) => it.showSoundButton(signal), console.warn);
    const id = params.get("id");
    if (mode) await this.#begin(async () => mode.view);
    else if (id) await this.#begin(() => backend.view(id));
    else if (start || this.options.inLink || !this.#parts.choosers) await this.start();
    if (this.view || signal.aborted || !this.element.isConnected) return;
    history.replaceState(null, "", inSite(this.options.address()));
    this.element.dataset.phase = "ready";
    this.rack.show([...say("play_ready")]);
    this.rack.setOpen(false);
    this.#parts.draw(null);
    this.#start.focus();
  }

  start() {
    if (this.#visit.mode) return this.#visit.mode.next();
    return this.#begin(async () => {
      const isWarned =
        this.#unranked.textContent !== "" && this.element.dataset.phase !== "loading";
      this.options.checkLink();
      await settingsSaved();
      const view = await backend.startGame(this.options.request(), isWarned);
      this.options.forgetDeal();
      return view;
    });
  }

  /** @param {import("./outbox.js").MadeMove} move @param {boolean} [isDraft] */
  send(move, isDraft) {
    this.#playing?.session?.send(move, isDraft);
  }

  /** Sends a find's letters home. @param {string} word @param {Element[]} targets One for each letter, or one for all. */
  flyTo(word, targets) {
    this.#playing?.flyTo(word, targets);
  }

  /** Guesses the entry, and empties it for the next word. */
  submit() {
    const word = this.entry.text;
    this.entry.set("");
    if (word) this.send({ move: "guess", word });
  }

  /** @param {() => Promise<View>} fetchView */
  async #begin(fetchView) {
    if (this.#starting) return;
    this.#starting = true;
    const { signal, mode } = this.#visit;
    try {
      // The clock starts with the deal, so the code comes first.
      const loaded = await withMessages(loadPlaying(this.#game)).catch((error) => {
        if (!signal.aborted) showFailure(error);
      });
      if (!loaded || signal.aborted) return;
      const view = await fetchView();
      if (signal.aborted) return;
      if (view.game !== this.#game) throw new Refusal("invalid", say("play_other_game"));
      this.#keepAddress(view);
      this.element.classList.toggle("first", player.stats[this.#game].games === 0);
      this.#playing ??= new loaded.Playing(this, this.#parts, signal);
      this.#playing.open(view, mode?.session);
      scrollTo(0, 0);
    } catch (error) {
      // The warning is up now, and the next Start plays.
      if (error instanceof Refusal && error.code === "unranked") return;
      // Otherwise a bad option in the link would spoil every later Start too.
      this.options.forgetLink({ keepList: !isRefusal(error, "not_found") });
      report(error);
    } finally {
      this.#starting = false;
    }
  }

  /** So that a reload, or Continue, has the game and its options. @param {View} view */
  #keepAddress({ id }) {
    if (this.#visit.mode) return;
    const address = this.options.address(id);
    history.replaceState(null, "", inSite(address));
    if (!this.#wasLinked) return;
    const keep = withMessages(import("../core/addresses.js"));
    keep.then((it) => it.keepAddress(id, address), console.warn);
  }

  #layOut() {
    const { choosers, afterStart, side, display, tools, keys } = this.#parts;
    const lines = introOf(this.#game).map((line) => h("span", {}, `${line} `));
    fill(
      this.stage,
      h("div", "feedback"),
      this.entry.element,
      h("div", "pad", this.rack.tray, this.actions.element),
      this.rack.spoken,
      choosers && h("div", "pair choosers", choosers),
      this.#start,
      afterStart,
      legend(keys),
    );
    const top = h("div", "hud", h("div", "tools", tools));
    const kind = GAMES[this.#game].one_rack ? "rack" : "rounds";
    Object.assign(this.element.dataset, { game: this.#game, kind, phase: "loading" });
    const board = display && h("div", "board", display);
    fill(
      this.element,
      h("div", "column", top, h("p", "intro", lines), this.#unranked, board, this.stage),
      side && h("div", "side", side),
    );
  }

  #listen() {
    const { signal } = this.#visit;
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (this.view && event.key === "?" && isPageKey(event)) {
        event.preventDefault();
        // It may be the end of the answer.
        if (!this.view.shape?.includes("?")) this.#parts.ask?.(this.view);
      } else if (this.view && this.view.phase !== "over") this.actions.press(event);
      else if (this.view && isTyping(event) && isPageKey(event)) this.#playing?.settleEnding(true);
      else if (event.key === "Enter" && isPageKey(event) && !event.repeat) {
        if (event.target instanceof Element && event.target.matches("a, button, select")) return;
        // A win is still on show.
        if (!this.element.classList.contains("live")) this.start();
      }
    };
    document.addEventListener("keydown", onKey, { signal });
    // Timers stall in a hidden tab or a sleeping device, so ask for the true time.
    const onReturn = () => document.hidden || this.#playing?.session?.refresh();
    document.addEventListener("visibilitychange", onReturn, { signal });
    news.addEventListener("change", () => this.#playing?.session?.refresh(), { signal });
    const warn = () => {
      const isUnranked = connection.isLost && GAMES[this.#game].ranked && !this.#visit.mode;
      fill(this.#unranked, isUnranked && say("play_unranked"));
    };
    news.addEventListener("connection", warn, { signal });
    warn();
    onLanguageChange(() => {
      this.options.forgetLanguage();
      if (this.view) this.#keepAddress(this.view);
    }, signal);
    onPlayerChange((isOwn) => {
      this.options.followSettings(isOwn);
      if (isOwn && this.view) this.#keepAddress(this.view);
      this.#playing?.showWheel();
      this.#parts.draw(this.view);
    }, signal);
  }
}
