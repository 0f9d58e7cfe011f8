/** @import { WordSource } from "../core/types.js" */

import { say } from "../core/messages.js";
import { correct, correctionsIn, undoCorrection } from "../core/player.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { counted, face, spelling, suitScript, tilesOf } from "../ui/format.js";
import { report } from "../ui/notice.js";
import { closeButton } from "../ui/sheet.js";
import { isOneWord, meaning } from "./meaning.js";

/** @param {string} word @param {WordSource} view */
export function openCard(word, view) {
  // A second tap may have come while this module was on its way.
  if (document.querySelector(".word-card")) return;
  // Corrections are about single words, and a strict game takes none.
  const isWord = !view.strict && isOneWord(word, view);
  const dialog = openDialog(
    spelling(word, view),
    closeButton(),
    meaning(word, view, inTiles(word, view)),
    ...(view.phase === "over" && !view.race && isWord ? neverAsk(word, view.language) : []),
  );
  dialog.classList.add("word-card");
  dialog.querySelector("h2")?.setAttribute("lang", view.language);
}

/** What can be shown of any word. @param {string} word @param {WordSource} view */
function inTiles(word, view) {
  const letters = tilesOf(word, view);
  const tiles = letters.map((letter) => h("span", "tile plain", face(letter)));
  const row = h("div", { class: "in-tiles", lang: view.language, "aria-hidden": "true" }, tiles);
  row.style.setProperty("--letters", String(tiles.length));
  return [suitScript(row, letters), h("p", "quiet", say("page_letters", counted(tiles.length)))];
}

/** @param {string} word @param {string} language */
function neverAsk(word, language) {
  let isDropped = false;
  const onclick = () =>
    (isDropped ? undoCorrection(word, language) : correct(word, "never", language)).then(
      draw,
      report,
    );
  const button = h("button", { type: "button", class: "button", onclick });
  const status = h("p", { class: "quiet", role: "status" });
  /** @param {{never: string[]}} corrections */
  function draw({ never }) {
    isDropped = never.includes(word);
    fill(button, isDropped ? say("page_undo") : say("word_card_never"));
    fill(status, isDropped && say("word_card_dropped"));
  }
  draw({ never: [] });
  correctionsIn(language).then(draw, report);
  return [status, button];
}
