import { say } from "../core/messages.js";
import { h, unseen } from "./dom.js";
import { face, spelled } from "./format.js";

/**
 * A word between its hooks. A screen reader gets them after it, letter by letter.
 * @param {HTMLElement} word @param {{front?: string | null, back?: string | null}} hooks @param {string} language
 */
export function withHooks(word, { front, back }, language) {
  /** @param {string} side @param {string} letters */
  const shown = (side, letters) =>
    h("span", { class: `hooks ${side}`, "aria-hidden": "true" }, [...letters].map(face));
  const spoken = [
    front && say("hooks_front", { letters: spelled([...front], language) }),
    back && say("hooks_back", { letters: spelled([...back], language) }),
  ].filter(Boolean);
  return [
    front ? shown("front", front) : null,
    word,
    back ? shown("back", back) : null,
    spoken.length > 0 && unseen(` (${spoken.join("; ")})`),
  ];
}
