/** @import { View } from "../core/types.js" */
/** @import { GameKind, Move } from "../generated/api.js" */
/** @import { AnySession, OnView, Parts } from "./types.js" */

import { backend } from "../backend/index.js";
import { connection, news } from "../backend/news.js";
import { isRefusal, Refusal } from "../backend/refusal.js";
import { GAMES } from "../core/catalogue.js";
import { say } from "../core/messages.js";
import { onPlayerChange, player, refreshPlayer, settingsSaved } from "../core/player.js";
import { inSite } from "../core/site.js";
import { announce, fill, h, isPageKey } from "../ui/dom.js";
import { spelled } from "../ui/format.js";
import { shake } from "../ui/motion.js";
import { report } from "../ui/notice.js";
import { acceptOffer } from "./accept.js";
import { Actions, legend } from "./actions.js";
import { Clock } from "./clock.js";
import { Ending } from "./ending.js";
import { Entry } from "./entry.js";
import { hud } from "./hud.js";
import { introOf } from "./intro.js";
import { Options } from "./options.js";
import { Rack } from "./rack.js";
import { Session } from "./session.js";
import { playEnd } from "./sound.js";

const HITS = ["correct", "bonus"];
const MISSES = ["wrong", "too_short", "not_in_letters", "not_a_word", "duplicate"];

/** What every game shares: starting and resuming, the tiles, the entry, the clock and the keys. */
export class Shell {
  /** @type {View | null} */
  view = null;
  entry = new Entry((text) => {
    this.rack.mark();
    this.#parts.typed?.(text);
  });
  rack = new Rack(this.entry);
  #clock = new Clock();
  #message = h("p", { class: "message", role: "status" });
  #offer = acceptOffer(
    (word) => {
      this.entry.set("");
      this.send({ move: "guess", word });
    },
    () => this.entry.offerFocus(),
  );
  #start = h("button", { type: "button", class: "button primary start" }, say("page_start"));
  #unranked = h("p", { class: "unranked", role: "status" });
  #element = h("div", "game");
  /** @type {AnySession | undefined} */
  #session;
  #starting = false;
  #game;
  #visit;
  #parts;
  #hud;
  #actions;
  #ending;

  /** @param {GameKind} game @param {import("../core/router.js").Visit} visit @param {Parts} own */
  constructor(game, visit, own) {
    const parts = visit.mode?.adapt?.(own, this) ?? own;
    this.#game = game;
    this.#visit = visit;
    this.#parts = parts;
    this.options = new Options(game, visit.params);
    this.#hud = hud([...parts.meters, [say("play_to_beat"), (view) => view.score_to_beat]]);
    this.#actions = new Actions(parts.actions, this.entry, (move) => this.send(move));
    this.#ending = new Ending(() => this.start(), visit.signal);
    this.#start.addEventListener("click", () => this.start());
  }

  /** Draws the screen, then resumes the game in the address, starts one, or waits for Start. */
  async open() {
    const { root, params, signal, start, mode } = this.#visit;
    this.#layOut();
    this.#listen();
    fill(root, this.#element);
    const id = params.get("id");
    if (mode) await this.#begin(async () => mode.view);
    else if (id) await this.#begin(() => backend.view(id));
    else if (start || this.options.inLink || !this.#parts.choosers) await this.start();
    if (this.view || signal.aborted) return;
    history.replaceState(null, "", inSite(this.options.address()));
    this.#element.dataset.phase = "ready";
    this.rack.show(say("play_ready"));
    this.rack.setOpen(false);
    this.#parts.draw(null);
    this.#start.focus();
  }

  start() {
    if (this.#visit.mode) return this.#visit.mode.next();
    return this.#begin(async () => {
      const isWarned =
        this.#unranked.textContent !== "" && this.#element.dataset.phase !== "loading";
      await settingsSaved();
      const view = await backend.startGame(this.options.request(), isWarned);
      this.options.forgetDeal();
      return view;
    });
  }

  /** @param {Move} move @param {boolean} [replaceable] */
  send(move, replaceable) {
    this.#session?.send(move, replaceable);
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
    try {
      const view = await fetchView();
      if (this.#visit.signal.aborted) return;
      if (view.game !== this.#game) throw new Error(say("play_other_game"));
      if (!this.#visit.mode) {
        const address = this.options.address(view.id);
        history.replaceState(null, "", inSite(address));
        if (this.options.inLink) {
          import("../core/addresses.js").then((it) => it.keepAddress(view.id, address), report);
        }
      }
      this.#session?.close();
      /** @type {OnView} */
      const onView = (next, move) => this.#show(next, move);
      this.#session = this.#visit.mode?.session?.(onView) ?? new Session(view, onView);
      this.view = null;
      this.#element.classList.toggle("first", player.stats[this.#game].games === 0);
      this.#show(view, null);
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

  #layOut() {
    const { choosers, side, display, tools, keys, dense } = this.#parts;
    const lines = introOf(this.#game).map((line) => h("span", {}, `${line} `));
    const stage = h(
      "div",
      "stage",
      display,
      h("div", "feedback", this.#message, this.#offer.element),
      this.entry.element,
      this.rack.element,
      this.rack.spoken,
      choosers && h("div", "choosers", choosers),
      this.#start,
      this.#actions.element,
      legend(keys),
    );
    const top = h("div", "hud", h("div", "tools", this.#hud.element, tools), this.#clock.element);
    const kind = GAMES[this.#game].one_rack ? "rack" : "rounds";
    Object.assign(this.#element.dataset, { game: this.#game, kind, phase: "loading" });
    this.#element.classList.toggle("dense", dense === true);
    fill(
      this.#element,
      h("div", "column", top, h("p", "intro", lines), this.#unranked, stage, this.#ending.element),
      side && h("div", "side", side),
    );
  }

  #listen() {
    const { signal } = this.#visit;
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (this.view && event.key === "?" && isPageKey(event)) {
        event.preventDefault();
        this.#parts.ask?.(this.view);
      } else if (this.view && this.view.phase !== "over") this.#actions.press(event);
      else if (event.key === "Enter" && isPageKey(event) && !event.repeat) {
        if (event.target instanceof Element && event.target.matches("a, button, select")) return;
        if (!this.view || this.#ending.settled) this.start();
      }
    };
    document.addEventListener("keydown", onKey, { signal });
    // Timers stall in a hidden tab or a sleeping device, so ask for the true time.
    const onReturn = () => document.hidden || this.#session?.refresh();
    document.addEventListener("visibilitychange", onReturn, { signal });
    news.addEventListener("change", () => this.#session?.refresh(), { signal });
    const warn = () => {
      const isUnranked = connection.isLost && GAMES[this.#game].ranked && !this.#visit.mode;
      fill(this.#unranked, isUnranked && say("play_unranked"));
    };
    news.addEventListener("connection", warn, { signal });
    warn();
    onPlayerChange(() => this.#parts.draw(this.view), signal);
    signal.addEventListener("abort", () => {
      this.#session?.close();
      this.#clock.stop();
    });
  }

  /** @param {View} view @param {Move | null} move */
  #show(view, move) {
    const before = this.view;
    this.view = view;
    const guess = move?.move === "guess" ? move.word : undefined;
    const open = view.allowed.includes("guess");
    const newRound = view.round !== before?.round;
    Object.assign(this.#element.dataset, { phase: view.phase, result: view.result ?? "" });
    this.#element.classList.toggle("begun", view.found.length > 0 || view.round > 1);

    this.entry.tiles = view.letters;
    this.entry.input.lang = view.language;
    this.rack.language = view.language;
    if (newRound || !open) this.entry.set("");
    this.entry.setOpen(open);
    this.#showTiles(view, guess, before);
    this.rack.setOpen(open);
    this.#hud.show(view, move !== null);
    this.#clock.show(view);
    this.#actions.show(view);
    this.#offer.show(view);
    if (move || view.message !== before?.message) this.#showMessage(view, move);
    this.#parts.draw(view, guess);

    if (view.phase !== "over") {
      this.#ending.hide(view);
      if (newRound) this.entry.offerFocus();
      if (open && (newRound || view.letters !== before?.letters)) {
        announce(say("play_letters_are", { letters: spelled(view.letters, view.language) }));
      }
    } else if (before?.phase !== "over") {
      this.#ending.show(view, this.#parts.ending(view), () => this.#parts.settled?.(view));
      if (before) playEnd(view.result === "won");
      refreshPlayer().catch(report);
    }
  }

  /** @param {View} view @param {string | undefined} guess @param {View | null} before */
  #showTiles(view, guess, before) {
    if (view.phase === "paused") this.rack.faceDown();
    else if (view.phase !== "between") this.rack.show(view.letters);
    else if (before?.phase !== "between") {
      // The tiles spell out the answer: the player's own, if it was right.
      const own = view.outcome === "correct" ? guess : null;
      this.rack.show(own ?? view.original ?? view.letters);
    }
  }

  /** @param {View} view @param {Move | null} move */
  #showMessage(view, move) {
    const hit = move !== null && HITS.includes(view.outcome);
    const miss = move !== null && MISSES.includes(view.outcome) && view.message !== "";
    // A new node each time, so that a repeated verdict is announced again.
    fill(this.#message, h("span", hit ? "good" : miss ? "bad" : "", view.message));
    if (miss) shake(this.rack.element);
  }
}
