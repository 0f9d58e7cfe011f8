import { GAMES } from "../core/catalogue.js";
import { roundsSummary } from "../play/ending.js";
import { hintPattern } from "../play/hint.js";
import { Leaderboard } from "../play/leaderboard.js";
import { askName } from "../play/name-dialog.js";
import { namesList } from "../play/options.js";
import { Shell } from "../play/shell.js";
import { dropdown } from "../ui/choosers.js";
import { h, keepFocus } from "../ui/dom.js";
import { report } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";

await loadStyles("sprint");

/** @param {import("../core/router.js").Visit} visit */
export function mount(visit) {
  const { options } = GAMES.sprint;
  const category = dropdown(options.category, (value) => shell.options.choose("category", value));
  const timer = dropdown(options.timer, (value) => shell.options.choose("timer", value));
  const board = new Leaderboard();
  const onList = namesList(visit.params);
  const hint = hintPattern();
  const onclick = () =>
    import("../play/board-sheet.js").then((it) => it.openBoard(board, shell), report);
  const looks = { type: "button", class: "button show-board", onclick, onmousedown: keepFocus };
  const showBoard = h("button", looks, "Top 10");

  function chosenBoard() {
    const seconds = shell.options.get("timer");
    return seconds === "off" ? null : `wordscramble_${shell.options.get("category")}_${seconds}s`;
  }

  /** @type {Shell} */
  const shell = new Shell("sprint", visit, {
    meters: {
      Score: (view) => view.score,
      Streak: (view) => view.streak,
      Word: (view) => (view.rounds ? `${view.round}/${view.rounds}` : view.round),
    },
    choosers: onList ? [timer.element] : [],
    side: onList ? undefined : [h("div", "pair", category.element, timer.element), board.element],
    tools: [showBoard],
    display: [h("div", "display", hint.element)],
    actions: [
      { label: "Exit", move: "quit" },
      { label: "Skip", move: "skip", key: "Tab", price: "-10" },
      { label: "Hint", move: "hint", key: "Space", price: "×½" },
      { label: "Submit", move: "guess", key: "Enter", run: () => shell.submit(), primary: true },
    ],
    keys: { Enter: "submit", Space: "hint", Tab: "skip", Esc: "free Tab" },
    draw(view) {
      const playing = view !== null && view.phase !== "over";
      const seconds = view?.total_ms ? view.total_ms / 1000 : "off";
      category.show(
        playing ? (view.category ?? "Your own words") : shell.options.get("category"),
        !playing,
      );
      timer.show(playing ? seconds : shell.options.get("timer"), !playing);
      if (!onList) board.show(playing ? view.board : chosenBoard());
      showBoard.hidden = !view?.board;
      // The ending, and perhaps the name dialog, need the screen.
      if (!playing) board.element.closest("dialog")?.close();
      hint.show(view);
    },
    ending: (view) => roundsSummary(view.result === "timeout" ? "Time’s up" : "Game over", view),
    async settled(view) {
      if (view.qualifies === null) return;
      const rank = await askName(view, visit.signal);
      board.refresh(view.board, rank);
    },
  });
  shell.open();
}
