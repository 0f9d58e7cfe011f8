/** @import { View } from "../core/types.js" */
/** @import { MoveKind } from "../generated/api.js" */

import { say } from "../core/messages.js";
import { confirmFirst } from "../ui/dialog.js";
import { h, icon, isPageKey, keepFocus } from "../ui/dom.js";
import { signed } from "../ui/format.js";

/**
 * @typedef {object} Action A button by the tiles.
 * @property {string} label
 * @property {MoveKind} [move] It is there while the view allows this move.
 * @property {string} [icon] A path on a 24 by 24 grid, if not its move's.
 * @property {() => void} [run] What it does, if not just to send the move.
 * @property {{question: string, warning?: string, label: string}} [asks] Other words than the usual,
 *   for a move that ends the game.
 * @property {"Enter" | "Space" | "Tab" | "Esc"} [key]
 * @property {string} [price] For a cost that is not points, which the view's `prices` lack.
 * @property {(view: View) => string | null} [badge] Shown in place of a price.
 * @property {boolean} [primary] On a wheel it is the hub.
 * @property {boolean} [stays] Disabled rather than hidden, so that its neighbours do not move.
 */

/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", Escape: "Esc" };

const FLAG = "M6 21V4h12l-3 4.5 3 4.5H6";
const BULB = "M10 21h4m-4.5-4h5c0-3 3.5-4 3.5-8a6 6 0 1 0-12 0c0 4 3.5 5 3.5 8";
/** @type {Partial<Record<MoveKind, string>>} */
const ICONS = {
  guess: "m5 12.5 4.5 4.5L19 7.5",
  hint: BULB,
  next: "M5 12h14m-6-6 6 6-6 6",
  pause: "M9 6v12m6-12v12",
  quit: FLAG,
  resume: "M8 5v14l11-7z",
  reveal: BULB,
  shuffle: "M20 11A8 8 0 0 0 5.5 7.5M5 4v4h4m-5 5a8 8 0 0 0 14.5 3.5M19 20v-4h-4",
  skip: "m6 6 8 6-8 6zm12 0v12",
  solve: FLAG,
};

/** The moves that are asked about first. */
const ENDING = ["quit", "solve"];

/** Guesses the entry. @returns {Action} */
export const submitAction = () => ({
  label: say("play_submit"),
  move: "guess",
  key: "Enter",
  primary: true,
});

/** Opens a game's hints. @param {() => void} run @returns {Action} */
export const hintsAction = (run) => ({
  label: say("play_hints"),
  move: "guess",
  icon: ICONS.hint,
  run,
});

/** Whether a key writes in the entry. @param {KeyboardEvent} event */
export const isTyping = ({ key }) => /^(\p{L}|\p{M}|[\d'’]|Backspace|Dead|Process)$/u.test(key);

/** What a move costs, to show on its button, so that no cost is a surprise. @param {View} view @param {MoveKind} [move] */
export function priceOf({ prices }, move) {
  const points = move && prices[move];
  return points ? signed(-points) : undefined;
}

/** A game's buttons, and the keys that press them. */
export class Actions {
  /** Whether Esc has handed Tab back to the browser. */
  #tabIsFree = false;
  /** @type {HTMLDialogElement | undefined} */
  #question;
  #shell;
  #buttons;

  /** @param {Action[]} actions @param {import("./shell.js").Shell} shell */
  constructor(actions, shell) {
    const { entry } = shell;
    this.#shell = shell;
    this.#buttons = actions.map((action) => {
      const onclick = () => {
        this.#run(action);
        entry.offerFocus();
      };
      const looks = { type: "button", class: action.primary ? "action primary" : "action" };
      const outline = action.icon ?? (action.move && ICONS[action.move]);
      const button = h(
        "button",
        { ...looks, "data-move": action.move, onclick, onmousedown: keepFocus },
        outline && icon(outline),
        h("span", {}, action.label),
      );
      return { ...action, button };
    });
    this.element = h(
      "div",
      "actions",
      this.#buttons.map(({ button }) => button),
    );
    for (const type of ["focus", "input"]) {
      entry.input.addEventListener(type, () => {
        this.#tabIsFree = false;
      });
    }
  }

  /** @param {View} view */
  show(view) {
    if (view.phase === "over") this.#question?.close();
    // In the moment between two timed words, buttons that came and went would flicker.
    const isBrief = view.phase === "between" && !view.allowed.includes("next");
    for (const { button, move, price, badge, stays } of this.#buttons) {
      button.disabled = !move || !view.allowed.includes(move);
      button.hidden = button.disabled && !stays && !isBrief;
      const shown = price ?? priceOf(view, move);
      button.dataset.price = badge?.(view) ?? shown ?? "";
      if (shown) button.title = say("play_price", { price: shown });
    }
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (!isPageKey(event) || !(event.target instanceof Element)) return;
    const { input, text } = this.#shell.entry;
    const key = KEY_NAMES[event.key] ?? event.key;
    if (isTyping(event)) {
      // The key lands in whatever has the focus once this handler returns.
      if (!event.target.matches("select")) input.focus({ preventScroll: true });
      return;
    }
    if (key === "Esc") this.#tabIsFree = true;
    if (key === "Tab" && (this.#tabIsFree || event.shiftKey || event.target !== input)) return;
    if (key !== "Esc" && event.target.matches("a, button, select")) return;
    if (key === "Space" && event.target.matches("[type=radio]")) return;
    const bound = this.#buttons.filter((action) => action.key === key);
    if (bound.length === 0) return;
    event.preventDefault();
    // Inside a phrase it is only the gap between two words.
    if (key === "Space" && text && this.#shell.view?.shape) return;
    if (!event.repeat) bound.find(({ button }) => !button.disabled)?.button.click();
  }

  /** @param {Action} action */
  #run({ run, move, asks }) {
    if (run || !move) return run?.();
    if (move === "guess") return this.#shell.submit();
    const send = () => this.#shell.send({ move });
    if (!ENDING.includes(move)) return send();
    const { question, warning, label } = asks ?? {
      question: say("play_end_question"),
      warning: say("play_end_warning"),
      label: say("play_end"),
    };
    const refusal = say("play_keep_playing");
    this.#question = confirmFirst(question, label, send, { warning, refusal });
    this.#question.addEventListener("close", () => this.#shell.entry.offerFocus());
  }
}

/** The line of keys at a game's foot. @param {import("./types.js").Parts["keys"]} keys */
export function legend(keys) {
  const items = keys.map(({ key, does }) => h("span", {}, h("kbd", {}, key), does));
  return h("p", "keys", items);
}
