/** @import { View } from "../core/types.js" */
import { GAMES } from "../core/catalogue.js";
import { answer, wordGroup } from "../play/ending.js";
import { answersByLength, findsLine, hintsButton, total } from "../play/finds.js";
import { Shell } from "../play/shell.js";
import { wordButton } from "../play/word-button.js";
import { dropdown } from "../ui/choosers.js";
import { COVERED } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { huntPanel } from "./hunt-panel.js";

const BEST_MISSED = 5;

/** @param {import("../core/router.js").Visit} visit */
export function mount(visit) {
  const { options } = GAMES.hunt;
  const length = dropdown(options.length, (value) => shell.options.choose("length", value));
  const timer = dropdown(options.timer, (value) => shell.options.choose("timer", value));
  const panel = huntPanel();
  const hints = hintsButton(() => shell);

  /** @type {Shell} */
  const shell = new Shell("hunt", visit, {
    meters: {
      Points: (view) => view.score,
      Found: (view) => total(view, "found"),
      Possible: (view) => total(view, "possible"),
    },
    choosers: [h("div", "pair", length.element, timer.element)],
    tools: [hints.element],
    ask: () => hints.element.click(),
    side: panel.elements,
    actions: [
      // Never enabled here: the ending has the live one.
      { label: "New game" },
      { label: "Solve", move: "solve" },
      { label: "Pause", move: "pause", key: "Esc", onlyIfAllowed: true },
      { label: "Resume", move: "resume", key: "Esc", onlyIfAllowed: true, primary: true },
      { label: "Shuffle", move: "shuffle", key: "Space" },
      { label: "Submit", move: "guess", key: "Enter", run: () => shell.submit(), primary: true },
    ],
    keys: { Enter: "submit", Space: "shuffle", Esc: "pause or resume", "?": "hints" },
    typed: panel.narrow,
    draw(view, move) {
      length.show(shell.options.get("length") ?? "random");
      timer.show(shell.options.get("timer"));
      if (view) hints.show(view);
      const latest = panel.show(view);
      if (move?.word && latest?.offsetParent && view?.phase === "playing" && view.gain > 0) {
        shell.rack.flyTo(move.word, latest);
      }
    },
    ending,
  });

  const { signal } = visit;
  const pause = () => {
    if (shell.view?.next_ms != null) shell.send({ move: "pause" });
  };
  // A reload hides the page too, but never runs the timer, so it leaves the game running.
  const onHide = () => document.hidden && setTimeout(pause);
  document.addEventListener("visibilitychange", onHide, { signal });
  document.addEventListener(COVERED, pause, { signal });
  signal.addEventListener("abort", pause);
  shell.open();
}

/** @param {View} view @returns {import("../play/ending.js").Summary} */
function ending(view) {
  const missed = view.missed
    .filter(({ word }) => word !== view.original)
    .slice(0, BEST_MISSED)
    .map(({ word, points }) => answer(word, view, { found: false, note: String(points) }));
  return {
    title: view.result === "won" ? "You found them all" : "GAME OVER",
    line: findsLine(view),
    again: "New game",
    details: [
      h(
        "p",
        "the-original",
        "The original was ",
        h("strong", {}, wordButton(view.original ?? "", view)),
      ),
      wordGroup("Best missed words", missed),
      ...answersByLength(view),
    ],
  };
}
