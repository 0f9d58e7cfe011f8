/** @import { View } from "../core/types.js" */

import { optionOf } from "../core/catalogue.js";
import { rich, say } from "../core/messages.js";
import { SPECS } from "../generated/specs.js";
import { submitAction } from "../play/actions.js";
import { answer, rackTitle, wordGroup } from "../play/ending.js";
import {
  answersByLength,
  findsLine,
  hintsButton,
  isFind,
  isRepeat,
  rackMeters,
} from "../play/finds.js";
import { pauseWhenAway } from "../play/pausing.js";
import { Shell } from "../play/shell.js";
import { wordButton } from "../play/word-button.js";
import { dropdown } from "../ui/choosers.js";
import { h } from "../ui/dom.js";
import { pulse } from "../ui/motion.js";
import { huntPanel } from "./hunt-panel.js";

const BEST_MISSED = 5;

/** @param {import("../core/router.js").Visit} visit */
export function mount(visit) {
  const length = dropdown(optionOf("hunt", "length"), (value) =>
    shell.options.choose("length", value),
  );
  const timer = dropdown(optionOf("hunt", "timer"), (value) =>
    shell.options.choose("timer", value),
  );
  const panel = huntPanel();
  const hints = hintsButton(() => shell);

  /** @type {Shell} */
  const shell = new Shell("hunt", visit, {
    meters: rackMeters(),
    choosers: [length.element, timer.element],
    wheel: true,
    ask: hints.open,
    side: panel.elements,
    actions: [
      { label: say("play_give_up"), move: "solve" },
      { label: say("play_pause"), move: "pause", key: "Esc" },
      { label: say("play_resume"), move: "resume", key: "Esc", primary: true },
      hints.action,
      { label: say("play_shuffle"), move: "shuffle", key: "Space" },
      submitAction(),
    ],
    keys: [
      { key: say("play_key_enter"), does: say("play_does_submit") },
      { key: say("play_key_space"), does: say("play_does_shuffle") },
      { key: say("play_key_esc"), does: say("play_does_pause"), move: "pause" },
      { key: "?", does: say("play_does_hints") },
    ],
    typed: panel.narrow,
    draw(view, guess) {
      length.show(shell.options.get("length") ?? SPECS.hunt.options.length.default);
      timer.show(shell.options.get("timer"));
      if (view) hints.show(view);
      panel.show(view, view?.language ?? shell.options.get("language"));
      const word = guess && view?.phase === "playing" && panel.reveal(guess);
      if (word && isFind(view)) shell.flyTo(guess, [word]);
      if (word && isRepeat(view)) pulse(word);
    },
    ending,
  });

  pauseWhenAway(shell, visit.signal);
  shell.open();
}

/** @param {View} view @returns {import("../play/ending.js").Summary} */
function ending(view) {
  const missed = view.missed
    .filter(({ word }) => word !== view.original)
    .slice(0, BEST_MISSED)
    .map(({ word, points }) => answer(word, view, { found: false, note: String(points) }));
  return {
    title: rackTitle(view),
    line: findsLine(view),
    details: [
      h(
        "p",
        "the-original",
        rich("hunt_original", { word: h("strong", {}, wordButton(view.original ?? "", view)) }),
      ),
      wordGroup(say("hunt_best_missed"), missed),
      ...answersByLength(view),
    ],
  };
}
