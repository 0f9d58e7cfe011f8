/** @import { View } from "../core/types.js" */

import { optionOf } from "../core/catalogue.js";
import { say } from "../core/messages.js";
import { SPECS } from "../generated/specs.js";
import { guessAsTyped } from "../play/as-typed.js";
import { roundsSummary } from "../play/ending.js";
import { hintPattern } from "../play/hint.js";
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
  const hint = hintPattern();
  const verdict = h("div", "verdict");
  const levels = SPECS.unscramble.options.level;
  const chosenLevel = () =>
    levels.choices.find((it) => it === shell.options.get("level")) ??
    shell.view?.level ??
    levels.default;
  // A challenge's words set their own levels.
  const isChallenge = () => shell.view?.score_to_beat != null;
  const next = () => shell.send({ move: "next", level: isChallenge() ? undefined : chosenLevel() });

  /** @type {Shell} */
  const shell = new Shell("unscramble", visit, {
    meters: [
      [say("play_score"), (view) => view.score],
      [say("unscramble_high_score"), (view) => Math.max(view.high_score ?? 0, view.score)],
      [say("play_hints_left"), (view) => view.hints_left],
    ],
    choosers: [timer.element],
    display: [level.element, h("div", "display", hint.element, verdict)],
    dense: true,
    actions: [
      { label: say("play_exit"), move: "quit" },
      { label: say("play_pause"), move: "pause", key: "Esc" },
      { label: say("play_resume"), move: "resume", key: "Esc", primary: true },
      { label: say("play_hint"), move: "hint", key: "Space" },
      { label: say("page_start"), move: "next", key: "Enter", run: next, primary: true },
    ],
    keys: [
      { key: say("play_key_enter"), does: say("play_does_next") },
      { key: say("play_key_space"), does: say("play_does_hint") },
      { key: say("play_key_esc"), does: say("play_does_pause"), move: "pause" },
      { key: "?", does: say("unscramble_does_meaning") },
    ],
    typed: (word) => guessAsTyped(shell, word),
    ask: (view) => view.original && showCard(view.original, view),
    draw(view) {
      level.element.hidden = isChallenge();
      const free = !view || view.phase === "over" || view.allowed.includes("next");
      level.show(free ? chosenLevel() : view.level, free);
      timer.show(shell.options.get("timer"));
      hint.show(view);
      fill(verdict, view?.phase === "between" && verdictOf(view));
    },
    ending: (view) => roundsSummary(say("play_game_over"), view),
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
