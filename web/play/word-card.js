/** @import { WordSource } from "../core/types.js" */

import { say } from "../core/messages.js";
import { correct, player, undoCorrection } from "../core/player.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { spelling } from "../ui/format.js";
import { report } from "../ui/notice.js";
import { closeButton } from "../ui/sheet.js";
import { meaning } from "./meaning.js";

/** @param {string} word @param {WordSource} view */
export function openCard(word, view) {
  // A second tap may have come while this module was on its way.
  if (document.querySelector(".word-card")) return;
  // Corrections are about single words, and a strict game takes none.
  const isWord = !view.strict && !/[^\p{L}\p{M}]/u.test(spelling(word, view));
  const dialog = openDialog(
    spelling(word, view),
    closeButton(),
    meaning(word, view),
    ...(view.phase === "over" && !view.race && isWord ? neverAsk(word, view.language) : []),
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
    fill(button, dropped() ? say("page_undo") : say("word_card_never"));
    fill(status, dropped() && say("word_card_dropped"));
  }
  draw();
  return [status, button];
}
