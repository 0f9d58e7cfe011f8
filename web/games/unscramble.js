/** @import { View } from "../core/types.js" */

import { optionOf } from "../core/catalogue.js";
import { say } from "../core/messages.js";
import { SPECS } from "../generated/specs.js";
import { answerBoxes } from "../play/answer-boxes.js";
import { guessAsTyped } from "../play/as-typed.js";
import { roundsSummary } from "../play/rounds-ending.js";
import { Shell } from "../play/shell.js";
import { showCard, wordButton } from "../play/word-button.js";
import { dropdown, segments } from "../ui/choosers.js";
import { fill, h } from "../ui/dom.js";

/** @param {import("../core/router.js").Visit} visit */
export function mount(visit) {
  const level = segments(optionOf("unscramble", "level"), (value) =>
    shell.options.choose("level", value),
  );
  const timer = dropdown(optionOf("unscramble", "timer"), (value) =>
    shell.options.choose("timer", value),
  );
  const boxes = answerBoxes(() => shell.entry);
  const verdict = h("div", "verdict");
  const levels = SPECS.unscramble.options.level;
  const chosenLevel = () =>
    levels.choices.find((it) => it === shell.options.get("level")) ??
    shell.view?.level ??
    levels.default;
  // A challenge's words set their own levels.
  const isChallenge = () => shell.view?.score_to_beat != null;
  function next() {
    if (isChallenge()) return shell.send({ move: "next" });
    const { game, timer } = shell.options.request();
    shell.send({ move: "next", level: chosenLevel(), options: { game, timer } });
  }

  /** @type {Shell} */
  const shell = new Shell("unscramble", visit, {
    meters: [
      [say("play_score"), (view) => view.score],
      // A phone has room for this or for the count of words.
      [say("unscramble_high_score"), (view) => (view.rounds ? null : (view.high_score ?? 0))],
      [say("play_word"), ({ round, rounds }) => rounds && say("play_round", { round, rounds })],
      [say("play_hints_left"), (view) => view.hints_left || null],
    ],
    choosers: [timer.element],
    display: [level.element, h("div", "display", boxes.elements, verdict)],
    actions: [
      { label: say("play_finish"), move: "quit" },
      { label: say("play_pause"), move: "pause", key: "Esc" },
      { label: say("play_resume"), move: "resume", key: "Esc", primary: true },
      { label: say("play_hint"), move: "hint", key: "Space" },
      { label: say("play_next_word"), move: "next", key: "Enter", run: next, primary: true },
    ],
    keys: [
      { key: say("play_key_enter"), does: say("play_does_next") },
      { key: say("play_key_space"), does: say("play_does_hint") },
      { key: say("play_key_esc"), does: say("play_does_pause"), move: "pause" },
      { key: "?", does: say("unscramble_does_meaning") },
    ],
    typed(word) {
      boxes.spell();
      guessAsTyped(shell, word);
    },
    ask: (view) => view.original && showCard(view.original, view),
    draw(view, guess) {
      const free = !view || view.phase === "over" || view.allowed.includes("next");
      level.element.hidden = isChallenge() || !free;
      level.show(chosenLevel());
      timer.show(shell.options.get("timer"));
      boxes.show(view, guess);
      fill(verdict, view?.phase === "between" && verdictOf(view));
    },
    ending: roundsSummary,
  });
  shell.open();
}

/** @param {View} view */
function verdictOf(view) {
  const { result, answers } = view;
  const all = (answers ?? []).map((word) => h("li", "word", wordButton(word, view)));
  return [
    h(
      "strong",
      result === "right" ? "good" : "bad",
      say("unscramble_verdict", { result: result ?? "" }),
    ),
    h("ul", { class: "words", "aria-label": say("unscramble_answers") }, all),
  ];
}
