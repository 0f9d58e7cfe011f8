import { isPageKey } from "../ui/dom.js";
import { isTyping } from "./actions.js";

const SETTLE_MS = 700;

/**
 * When a word or a game ends under the player's fingers, swallows their keys and taps until they pause.
 * @param {HTMLElement} element What takes no taps meanwhile.
 * @param {AbortSignal} signal If it aborts, this never resolves.
 * @param {{isMidWord: boolean, typingMs?: number}} how The longest pause between a word's letters.
 * @returns {Promise<void>}
 */
export function settle(element, signal, { isMidWord, typingMs = SETTLE_MS }) {
  return new Promise((resolve) => {
    let timer = 0;
    function end() {
      clearTimeout(timer);
      element.classList.remove("settling");
      removeEventListener("keydown", onKey, true);
      signal.removeEventListener("abort", end);
      if (!signal.aborted) resolve();
    }
    function wait() {
      clearTimeout(timer);
      timer = setTimeout(end, isMidWord ? typingMs : SETTLE_MS);
    }
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const isLetter = isTyping(event);
      const isChosen = !isMidWord && document.activeElement?.matches("a, button, select");
      const isMove = ["Enter", " ", "Tab"].includes(event.key) && !event.shiftKey && !isChosen;
      if (!isPageKey(event) || !(isLetter || isMove)) return;
      event.preventDefault();
      event.stopPropagation();
      // Only a word prolongs it, so that hammering on Enter gets through.
      if (!isLetter && !isMidWord) return;
      isMidWord = isLetter;
      wait();
    }
    element.classList.add("settling");
    addEventListener("keydown", onKey, true);
    signal.addEventListener("abort", end);
    wait();
  });
}
