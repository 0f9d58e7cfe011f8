import { hasWords } from "../backend/language.js";
import { factsOf, optionOf } from "../core/catalogue.js";
import { say, withMessages } from "../core/messages.js";
import { wordsLanguage } from "../core/player.js";
import { submitAction } from "../play/actions.js";
import { answerBoxes } from "../play/answer-boxes.js";
import { Leaderboard } from "../play/leaderboard.js";
import { enterScore } from "../play/new-score.js";
import { namesList } from "../play/options.js";
import { roundsSummary } from "../play/rounds-ending.js";
import { Shell } from "../play/shell.js";
import { dropdown } from "../ui/choosers.js";
import { openOnceLoaded } from "../ui/dialog.js";
import { fill, h, keepFocus } from "../ui/dom.js";
import { loadStyles } from "../ui/styles.js";

loadStyles("sprint");

const MULTIPLIERS = [1, 2, 3, 4, 5];

/** @param {import("../core/router.js").Visit} visit */
export function mount(visit) {
  const category = dropdown(optionOf("sprint", "category"), (value) =>
    shell.options.choose("category", value),
  );
  const timer = dropdown(optionOf("sprint", "timer"), (value) =>
    shell.options.choose("timer", value),
  );
  const board = new Leaderboard();
  const onList = namesList(visit.params);
  const boxes = answerBoxes(() => shell.entry);
  const steps = MULTIPLIERS.map((times) => h("span", {}, say("sprint_times", { times })));
  const ladder = h("div", { class: "ladder", "aria-hidden": "true" }, steps);
  const onclick = () =>
    openOnceLoaded(withMessages(import("../play/board-sheet.js")), (it) =>
      it.openBoard(board, shell),
    );
  const looks = { type: "button", class: "button show-board", onclick, onmousedown: keepFocus };
  const [showBoard, showBoardFirst] = [1, 2].map(() => h("button", looks, say("leaderboard_top")));
  const boardChoosers = h("div", "pair");

  function chosenBoard() {
    const seconds = shell.options.get("timer");
    if (seconds === "off") return null;
    const named = shell.options.get("language");
    const { suffix } = factsOf(hasWords(named) ? named : wordsLanguage());
    return `wordscramble_${shell.options.get("category")}_${seconds}s${suffix}`;
  }

  /** @type {Shell} */
  const shell = new Shell("sprint", visit, {
    meters: [
      [say("play_score"), (view) => view.score],
      [say("play_streak"), (view) => view.streak],
      [
        say("play_word"),
        ({ round, rounds }) => (rounds ? say("play_round", { round, rounds }) : round),
      ],
    ],
    choosers: onList ? [timer.element] : [category.element, timer.element],
    afterStart: !onList && showBoardFirst,
    side: onList ? undefined : [boardChoosers, board.element],
    tools: [showBoard],
    display: [h("div", "display", boxes.elements, ladder)],
    actions: [
      { label: say("play_finish"), move: "quit" },
      { label: say("sprint_skip"), move: "skip", key: "Tab" },
      {
        label: say("play_hint"),
        move: "hint",
        key: "Space",
        price: say("sprint_hint_price"),
        stays: true,
      },
      submitAction(),
    ],
    keys: [
      { key: say("play_key_enter"), does: say("play_does_submit") },
      { key: say("play_key_space"), does: say("play_does_hint") },
      { key: say("play_key_tab"), does: say("sprint_does_skip") },
      { key: say("play_key_esc"), does: say("sprint_does_free_tab") },
    ],
    typed: boxes.spell,
    draw(view, guess) {
      const playing = view !== null && view.phase !== "over";
      const seconds = view?.total_ms ? view.total_ms / 1000 : "off";
      category.show(
        playing ? (view.category ?? say("page_own_words")) : shell.options.get("category"),
        !playing,
      );
      timer.show(playing ? seconds : shell.options.get("timer"), !playing);
      // Once the start card has gone, they stand by the board, and choose the next game.
      if (view && !onList && !boardChoosers.firstChild)
        fill(boardChoosers, category.element, timer.element);
      if (!onList) board.show(playing ? view.board : chosenBoard());
      showBoard.hidden = !view?.board;
      // The ending, and perhaps the name dialog, need the screen.
      if (view && !playing) board.element.closest("dialog")?.close();
      boxes.show(view, guess);
      for (const [index, step] of steps.entries()) {
        step.classList.toggle("lit", index < (view?.streak ?? 0));
      }
    },
    ending: roundsSummary,
    async ended(view, seen, signal) {
      if (view.qualifies !== null)
        board.showEntry(view.board, await enterScore(view, seen, signal));
    },
  });
  shell.open();
}
