/** @import { View } from "../core/types.js" */
/** @import { Move, MoveKind } from "../generated/api.js" */

import { say } from "../core/messages.js";
import { h, isPageKey, keepFocus } from "../ui/dom.js";
import { signed } from "../ui/format.js";

/**
 * @typedef {object} Action A button under the tiles.
 * @property {string} label
 * @property {MoveKind} [move] It is enabled while the view allows this move, and otherwise never.
 * @property {() => void} [run] What it does, if not just to send the move.
 * @property {"Enter" | "Space" | "Tab" | "Esc"} [key]
 * @property {string} [price] For a cost that is not points, which the view's `prices` lack.
 * @property {boolean} [primary]
 * @property {boolean} [onlyIfAllowed] Hidden rather than disabled.
 */

/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", Escape: "Esc" };

/** What a move costs, to show on its button, so that no cost is a surprise. @param {View} view @param {MoveKind} [move] */
export function priceOf({ prices }, move) {
  const points = move && prices[move];
  return points ? signed(-points) : undefined;
}

/** A game's buttons, and the keys that press them. */
export class Actions {
  /** Whether Esc has handed Tab back to the browser. */
  #tabIsFree = false;
  #entry;
  #buttons;

  /**
   * @param {Action[]} actions @param {import("./entry.js").Entry} entry
   * @param {(move: Move) => void} send
   */
  constructor(actions, entry, send) {
    this.#entry = entry;
    this.#buttons = actions.map((action) => {
      const onclick = () => {
        if (action.run) action.run();
        else if (action.move && action.move !== "guess") send({ move: action.move });
        entry.offerFocus();
      };
      const looks = { type: "button", class: action.primary ? "button primary" : "button" };
      const button = h("button", { ...looks, onclick, onmousedown: keepFocus }, action.label);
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
    for (const { button, move, price, onlyIfAllowed } of this.#buttons) {
      button.disabled = !move || !view.allowed.includes(move);
      button.hidden = button.disabled && Boolean(onlyIfAllowed);
      const shown = price ?? priceOf(view, move);
      if (shown) {
        button.dataset.price = shown;
        button.title = say("play_price", { price: shown });
      }
    }
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (!isPageKey(event) || !(event.target instanceof Element)) return;
    const { input } = this.#entry;
    const key = KEY_NAMES[event.key] ?? event.key;
    if (/^(\p{L}|\p{M}|Backspace|Dead|Process)$/u.test(key)) {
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
    if (!event.repeat) bound.find(({ button }) => !button.disabled)?.button.click();
  }
}

/** The line of keys at a game's foot. @param {import("./types.js").Parts["keys"]} keys */
export function legend(keys) {
  const items = keys.map(({ key, does }) => h("span", {}, h("kbd", {}, key), does));
  return h("p", "keys", items);
}
