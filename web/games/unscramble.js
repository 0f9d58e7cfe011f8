/** @import { View } from "../core/types.js" */
import { GAMES } from "../core/catalogue.js";
import { roundsSummary } from "../play/ending.js";
import { hintPattern } from "../play/hint.js";
import { Shell } from "../play/shell.js";
import { showCard, wordButton } from "../play/word-button.js";
import { dropdown, segments } from "../ui/choosers.js";
import { fill, h } from "../ui/dom.js";

/** @type {Record<string, string>} */
const VERDICTS = { right: "Right", wrong: "Wrong", timeout: "Time’s up" };

/** @param {import("../core/router.js").Visit} visit */
export function mount(visit) {
  const { options } = GAMES.unscramble;
  const level = segments(options.level, (value) => shell.options.choose("level", value));
  const timer = dropdown(options.timer, (value) => shell.options.choose("timer", value));
  const hint = hintPattern();
  const verdict = h("div", "verdict");
  const chosenLevel = () => shell.options.get("level") ?? shell.view?.level ?? "beginner";
  // A challenge's words set their own levels.
  const isChallenge = () => shell.view?.score_to_beat != null;
  const next = () =>
    shell.send({ move: "next", level: isChallenge() ? undefined : String(chosenLevel()) });

  /** @type {Shell} */
  const shell = new Shell("unscramble", visit, {
    meters: {
      Score: (view) => view.score,
      "High score": (view) => Math.max(view.high_score ?? 0, view.score),
      "Hints left": (view) => view.hints_left,
    },
    choosers: [timer.element],
    display: [level.element, h("div", "display", hint.element, verdict)],
    actions: [
      { label: "Exit", move: "quit" },
      { label: "Pause", move: "pause", key: "Esc", price: "-1" },
      { label: "Resume", move: "resume", key: "Esc", primary: true },
      { label: "Hint", move: "hint", key: "Space" },
      { label: "Start", move: "next", key: "Enter", run: next, primary: true },
    ],
    keys: { Enter: "next word", Space: "hint", Esc: "pause or resume", "?": "meaning" },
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
    ending: (view) => roundsSummary("Game over", view),
  });
  shell.open();
}

/** @param {Shell} shell @param {string} word */
export function guessAsTyped(shell, word) {
  const tiles = [...(shell.view?.letters ?? "")].length;
  // A later guess may overtake a partial one, but never one that could be right.
  if (word) shell.send({ move: "guess", word }, [...word].length < tiles);
}

/** @param {View} view */
function verdictOf(view) {
  const { result, answers } = view;
  const all = (answers ?? []).map((word) => h("li", "word", wordButton(word, view)));
  return [
    h("strong", result === "right" ? "good" : "bad", VERDICTS[result ?? ""]),
    h("ul", { class: "words", "aria-label": "Answers" }, all),
  ];
}
