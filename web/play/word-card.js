/** @import { View } from "../core/types.js" */
import { correct, player, undoCorrection } from "../core/player.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, keepFocus } from "../ui/dom.js";
import { spelling } from "../ui/format.js";
import { report } from "../ui/notice.js";

/**
 * A word in its real spelling, which opens its card.
 * @param {string} word As the view has it. @param {View} view
 * @param {{after?: import("../ui/dom.js").Child[], crowded?: boolean}} [looks]
 *   A crowded word has no room for a finger, so on a touch screen it is only text.
 */
export function wordButton(word, view, { after = [], crowded = false } = {}) {
  const text = h("span", { lang: view.language }, spelling(word, view));
  if (crowded && matchMedia("(pointer: coarse)").matches) return h("span", "word-button", text);
  const looks = { type: "button", class: "word-button", "aria-haspopup": "dialog" };
  const onclick = () => openCard(word, view);
  return h("button", { ...looks, onclick, onmousedown: keepFocus }, text, after);
}

/** @param {string} word @param {View} view */
function openCard(word, view) {
  const onclick = () => dialog.close();
  const dialog = openDialog(
    spelling(word, view),
    h("button", { type: "button", class: "button primary corner", onclick }, "Close"),
    ...(view.phase === "over" ? neverAsk(word, view.language) : []),
  );
  dialog.classList.add("word-card");
  dialog.querySelector("h2")?.setAttribute("lang", view.language);
}

/** @param {string} word @param {string} language */
function neverAsk(word, language) {
  const dropped = () => player.corrections.never.includes(word);
  const onclick = () =>
    (dropped() ? undoCorrection(word) : correct(word, "never", language)).then(draw, report);
  const button = h("button", { type: "button", class: "button", onclick });
  const status = h("p", { class: "quiet", role: "status" });
  function draw() {
    fill(button, dropped() ? "Undo" : "Never ask me this word");
    fill(status, dropped() && "You won’t be asked this word, except in ranked games.");
  }
  draw();
  return [status, button];
}
