/** @import { View } from "../core/types.js" */
/** @import { Move } from "../generated/api.js" */
/** @import { AnySession, Listener, Mode, Parts } from "./types.js" */

import { say, withMessages } from "../core/messages.js";
import { isOtherLanguage, player, refreshPlayer } from "../core/player.js";
import { showFailure } from "../core/router.js";
import { announce, fill, h } from "../ui/dom.js";
import { clueText, spelled, tilesOf } from "../ui/format.js";
import { wordsIn } from "../ui/languages.js";
import { painted, shake } from "../ui/motion.js";
import { report } from "../ui/notice.js";
import { acceptOffer } from "./accept.js";
import { Clock } from "./clock.js";
import { fly } from "./flight.js";
import { hud } from "./hud.js";
import { Session } from "./session.js";
import { settle } from "./settle.js";
import { showSoundButton } from "./sound-button.js";
import { Swipe } from "./swipe.js";

// Not `export … from`, which would have it served alone.
export { showSoundButton };

/** Longer than a slow typist takes between two letters. */
const TYPING_MS = 1_500;
const HITS = ["correct", "bonus"];
const MISSES = ["wrong", "too_short", "not_in_letters", "not_a_word", "duplicate"];

/** A link or a friend may have chosen the words, so the game opens by saying which. @param {View} view */
const namesLanguage = (view) =>
  view.seq === 0 && view.has_dictionary && isOtherLanguage(view.language);

/** @param {View} view */
const hasClue = ({ prompt, picture, entries }) =>
  Boolean(prompt || picture) || entries.some((it) => it.clue || it.picture);

/** @type {typeof import("./feel.js") | undefined} */
let feel;

/** Draws a game's views in its shell, to which it adds the meters, the clock, the verdict and the end screen. */
export class Playing {
  /** @type {View | null} */
  view = null;
  /** @type {AnySession | undefined} */
  session;
  /** Aborted when the game on show is left, for another or for another screen. */
  #leaving = new AbortController();
  #clock = new Clock(() => feel?.playTick());
  #message = h("p", { class: "message", role: "status" });
  #shell;
  #parts;
  #offer;
  #swipe;
  #hud;
  /** @type {import("./end-screen.js").EndScreen | undefined} */
  #endScreen;
  /** The last view before the end, which knew the high score to beat. @type {View | undefined} */
  #lastOpen;

  /** @param {import("./shell.js").Shell} shell @param {Parts} parts @param {AbortSignal} signal */
  constructor(shell, parts, signal) {
    const { element, entry } = shell;
    this.#shell = shell;
    this.#parts = parts;
    this.#hud = hud([...parts.meters, [say("play_to_beat"), (view) => view.score_to_beat]]);
    element.querySelector(".tools")?.prepend(this.#hud.element);
    this.#swipe = new Swipe(shell);
    this.#offer = acceptOffer(
      (word) => {
        entry.set("");
        shell.send({ move: "guess", word });
      },
      () => entry.offerFocus(),
    );
    element.querySelector(".hud")?.append(this.#clock.element);
    element.querySelector(".feedback")?.append(this.#message, this.#offer.element);
    signal.addEventListener("abort", () => this.#leave());
    painted().then(() => this.#loadRest().catch(console.warn));
  }

  /** Fetches what the first rack does not need. */
  async #loadRest() {
    const [{ EndScreen }, loaded] = await Promise.all([
      withMessages(import("./end-screen.js")),
      import("./feel.js").catch(console.warn),
    ]);
    feel ??= loaded ?? undefined;
    if (!this.#endScreen) {
      this.#endScreen = new EndScreen(() => this.#shell.start());
      this.#shell.element.querySelector(".column")?.append(this.#endScreen.element);
      if (this.#lastOpen) this.#endScreen.hide(this.#lastOpen);
    }
    return this.#endScreen;
  }

  /** @param {string} text The entry, which has just changed. */
  spelled(text) {
    if (text) feel?.spelled(this.#shell.entry.tiles.length);
  }

  /** @param {string} word @param {Element[]} targets */
  flyTo(word, targets) {
    fly(this.#shell.rack.tilesOf(word), targets, this.#shell.element);
  }

  /** Lays the tiles out as the setting asks. */
  showWheel() {
    const { element, rack, entry } = this.#shell;
    rack.wantsWheel = Boolean(this.#parts.wheel) && player.settings.wheel;
    element.classList.toggle("wheeled", rack.isWheel);
    entry.setOpen(Boolean(this.view?.allowed.includes("guess")), rack.isWheel);
  }

  /** @param {View} view @param {Mode["session"]} ownSession */
  open(view, ownSession) {
    this.#leave();
    this.#leaving = new AbortController();
    /** @type {Listener} */
    const listener = {
      onView: (next, move) => this.#show(next, move),
      onWaiting: (words) => this.#showWaiting(words),
    };
    this.session = ownSession?.(listener) ?? new Session(view, listener);
    this.view = null;
    this.#show(view, null);
  }

  #leave() {
    this.session?.close();
    this.#leaving.abort();
    this.#clock.stop();
  }

  /** @param {View} view @param {Move | null} move */
  #show(view, move) {
    const { element, entry, rack, actions } = this.#shell;
    const before = this.view;
    this.view = view;
    const guess = move?.move === "guess" ? move.word : undefined;
    const open = view.allowed.includes("guess");
    const newRound = view.round !== before?.round;
    const hasEnded = newRound || view.result !== null;
    const isMidWord = entry.text !== "" && entry.text !== guess;
    if (view.phase !== "over") this.#showPhase(view);
    element.classList.toggle(
      "begun",
      view.found.length > 0 || view.round > 1 || view.result !== null,
    );
    element.classList.toggle("asks", hasClue(view));
    element.classList.toggle("untouched", view.seq === 0 && !namesLanguage(view));

    if (!open || view.letters !== before?.letters) this.#swipe.cancel();
    if (view.phase !== "paused") entry.follow(view);
    rack.language = view.language;
    if (hasEnded) entry.set("");
    this.#showTiles(view, guess, before);
    this.showWheel();
    rack.setOpen(open);
    this.#hud.show(view, move !== null);
    this.#clock.show(view);
    actions.show(view);
    this.#offer.show(view);
    if (move || view.message !== before?.message) this.#showMessage(view, move, !before);
    this.#parts.draw(view, guess);
    if (guess && before && HITS.includes(view.outcome)) feel?.found(guess, view, before, element);

    if (view.phase !== "over") {
      this.#lastOpen = view;
      this.#endScreen?.hide(view);
      // Time ran out, or a late verdict came while the player was typing the word again.
      if (hasEnded && before?.phase === "playing" && (guess ? isMidWord : !move)) {
        settle(element, this.#leaving.signal, { isMidWord });
      }
      if (newRound) entry.offerFocus();
      if (open && (newRound || view.letters !== before?.letters)) {
        const [clue, letters] = [
          clueText(view.picture, view.prompt),
          spelled(view.tiles, view.language),
        ];
        announce(
          clue
            ? say("play_clue_and_letters", { clue, letters })
            : say("play_letters_are", { letters }),
        );
      }
    } else if (before?.phase !== "over") {
      const shown = this.#showEnding(view, before !== null);
      const settled = this.settleEnding(isMidWord);
      const seen = Promise.all([shown, settled]).then(() => this.#endScreen?.offerAgain());
      this.#parts.ended?.(view, seen, this.#leaving.signal);
      refreshPlayer().catch(report);
    }
  }

  /** @param {View} view */
  #showPhase({ phase, result }) {
    const { element } = this.#shell;
    Object.assign(element.dataset, { phase, result: result ?? "" });
    element.classList.toggle("live", phase !== "over");
  }

  /** @param {View} view @param {boolean} isNews Otherwise the game was over when it was opened. */
  async #showEnding(view, isNews) {
    const { signal } = this.#leaving;
    try {
      const endScreen = this.#endScreen ?? (await this.#loadRest());
      if (isNews && !signal.aborted) feel?.ended(view);
      if (isNews && view.result === "won") await feel?.bow(this.#shell.element);
      if (signal.aborted) return;
      this.#showPhase(view);
      endScreen.show(view, this.#parts.ending(view));
    } catch (error) {
      if (!signal.aborted) showFailure(error);
    }
  }

  /** @param {boolean} isMidWord */
  async settleEnding(isMidWord) {
    await settle(this.#shell.element, this.#leaving.signal, { isMidWord, typingMs: TYPING_MS });
    this.#endScreen?.offerAgain();
  }

  /** @param {string[] | null} words */
  #showWaiting(words) {
    if (words) {
      this.#shell.element.classList.remove("untouched");
      const text = say("play_waiting", { count: words.length, words: words.join(", ") });
      if (this.#message.textContent !== text) fill(this.#message, h("span", "waiting", text));
    } else if (this.view && this.#message.querySelector(".waiting")) {
      this.#showMessage(this.view, null);
    }
  }

  /** @param {View} view @param {string | undefined} guess @param {View | null} before */
  #showTiles(view, guess, before) {
    const { rack, entry } = this.#shell;
    if (view.phase === "paused") rack.faceDown();
    else if (view.phase !== "between") rack.show(view.tiles);
    else if (before?.phase !== "between") {
      // The tiles spell out the answer: the player's own, if it was right.
      const own = view.outcome === "correct" ? guess : null;
      rack.show(own ? entry.cut(own) : tilesOf(view.original ?? view.letters, view));
    }
  }

  /** @param {View} view @param {Move | null} move */
  #showMessage(view, move, isOpening = false) {
    const hit = move !== null && HITS.includes(view.outcome);
    const miss = move !== null && MISSES.includes(view.outcome) && view.message !== "";
    const said = this.#parts.message?.(view) ?? view.message;
    const text = [isOpening && namesLanguage(view) && wordsIn(view.language), said]
      .filter(Boolean)
      .join(" · ");
    const isNear = view.strict && view.outcome === "ignored";
    // A new node each time, so that a repeated verdict is announced again.
    fill(this.#message, h("span", hit ? "good" : miss ? "bad" : isNear ? "near" : "", text));
    if (miss && view.outcome !== "duplicate") {
      shake(this.#shell.rack.tray);
      feel?.missed();
    }
  }
}
