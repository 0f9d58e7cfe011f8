import { optionOf } from "../core/catalogue.js";
import { say } from "../core/messages.js";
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
  const category = dropdown(optionOf("sprint", "category"), (value) =>
    shell.options.choose("category", value),
  );
  const timer = dropdown(optionOf("sprint", "timer"), (value) =>
    shell.options.choose("timer", value),
  );
  const board = new Leaderboard();
  const onList = namesList(visit.params);
  const hint = hintPattern();
  const onclick = () =>
    import("../play/board-sheet.js").then((it) => it.openBoard(board, shell), report);
  const looks = { type: "button", class: "button show-board", onclick, onmousedown: keepFocus };
  const showBoard = h("button", looks, say("leaderboard_top"));

  function chosenBoard() {
    const seconds = shell.options.get("timer");
    return seconds === "off" ? null : `wordscramble_${shell.options.get("category")}_${seconds}s`;
  }

  /** @type {Shell} */
  const shell = new Shell("sprint", visit, {
    meters: [
      [say("play_score"), (view) => view.score],
      [say("play_streak"), (view) => view.streak],
      [say("play_word"), (view) => (view.rounds ? `${view.round}/${view.rounds}` : view.round)],
    ],
    choosers: onList ? [timer.element] : [],
    side: onList ? undefined : [h("div", "pair", category.element, timer.element), board.element],
    tools: [showBoard],
    display: [h("div", "display", hint.element)],
    actions: [
      { label: say("play_exit"), move: "quit" },
      { label: say("sprint_skip"), move: "skip", key: "Tab" },
      { label: say("play_hint"), move: "hint", key: "Space", price: say("sprint_hint_price") },
      {
        label: say("play_submit"),
        move: "guess",
        key: "Enter",
        run: () => shell.submit(),
        primary: true,
      },
    ],
    keys: [
      { key: say("play_key_enter"), does: say("play_does_submit") },
      { key: say("play_key_space"), does: say("play_does_hint") },
      { key: say("play_key_tab"), does: say("sprint_does_skip") },
      { key: say("play_key_esc"), does: say("sprint_does_free_tab") },
    ],
    draw(view) {
      const playing = view !== null && view.phase !== "over";
      const seconds = view?.total_ms ? view.total_ms / 1000 : "off";
      category.show(
        playing ? (view.category ?? say("page_own_words")) : shell.options.get("category"),
        !playing,
      );
      timer.show(playing ? seconds : shell.options.get("timer"), !playing);
      if (!onList) board.show(playing ? view.board : chosenBoard());
      showBoard.hidden = !view?.board;
      // The ending, and perhaps the name dialog, need the screen.
      if (!playing) board.element.closest("dialog")?.close();
      hint.show(view);
    },
    ending: (view) =>
      roundsSummary(view.result === "timeout" ? say("play_time_up") : say("play_game_over"), view),
    async settled(view) {
      if (view.qualifies === null) return;
      const rank = await askName(view, visit.signal);
      board.refresh(view.board, rank);
    },
  });
  shell.open();
}
