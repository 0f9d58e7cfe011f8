/** @import { View } from "../core/types.js" */

import { backend } from "../backend/index.js";
import { isRefusal, Refusal } from "../backend/refusal.js";
import { say, withMessages } from "../core/messages.js";
import { onLanguageChange } from "../core/player.js";
import { go } from "../core/router.js";
import { HAS_SOLVER, inSite } from "../core/site.js";
import { answerBoxes } from "../play/answer-boxes.js";
import { guessAsTyped } from "../play/as-typed.js";
import { meaning } from "../play/meaning.js";
import { roundsPlayed, roundsSummary, viewOfRound } from "../play/rounds-ending.js";
import { Shell } from "../play/shell.js";
import { fill, h } from "../ui/dom.js";
import { spelling } from "../ui/format.js";
import { motif } from "../ui/motif.js";
import { sentence } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";

loadStyles("forms", "sheets");

/** @param {import("../core/router.js").Visit} visit */
export async function mount(visit) {
  const id = visit.params.get("id");
  const named = visit.params.get("language") ?? undefined;
  onLanguageChange(() => history.replaceState(null, "", inSite("/practice")), visit.signal);
  const choice = !id && !visit.params.has("deck") && (await choiceOfDecks(named));
  if (visit.signal.aborted) return;
  if (choice) return fill(visit.root, choice);
  /** @type {View} */
  let view;
  try {
    view = await (id ? backend.view(id) : backend.practise(named));
  } catch (error) {
    if (!isRefusal(error, "not_found")) throw error;
    if (!visit.signal.aborted) fill(visit.root, nothingDue(error));
    return;
  }
  if (visit.signal.aborted) return;
  if (!view.practice) return go("/practice", { replace: true });
  history.replaceState(null, "", inSite(`/practice?id=${view.id}`));
  play(view.game, { ...visit, mode: { view, next: () => go("/daily") } });
}

/** Null for a player who has drilled nothing, and so has only the missed words. @param {string} [language] */
async function choiceOfDecks(language) {
  const decks = HAS_SOLVER ? (await backend.decks()).decks : [];
  if (decks.length === 0) return null;
  return (await withMessages(import("../drill/decks.js"), "study")).decksPage(decks, language);
}

/** @param {View["game"]} game @param {import("../core/router.js").Visit} visit */
function play(game, visit) {
  const boxes = answerBoxes(() => shell.entry);
  // A long meaning scrolls.
  const lesson = h("div", { class: "lesson", tabindex: 0 });
  let taught = "";

  /** @type {Shell} */
  const shell = new Shell(game, visit, {
    meters: [
      // Hidden, and the gain with it: practice is not for points.
      [say("play_score"), () => null],
      [
        say("play_word"),
        (view) => say("play_round", { round: view.round, rounds: view.rounds ?? "" }),
      ],
      [say("play_hints_left"), (view) => view.hints_left],
    ],
    display: [h("div", "display", boxes.elements, lesson)],
    actions: [
      { label: say("play_finish"), move: "quit" },
      { label: say("practice_show"), move: "skip", key: "Esc" },
      { label: say("play_hint"), move: "hint", key: "Space" },
      { label: say("play_next_word"), move: "next", key: "Enter", primary: true },
    ],
    keys: [
      { key: say("play_key_enter"), does: say("play_does_next") },
      { key: say("play_key_space"), does: say("play_does_hint") },
      { key: say("play_key_esc"), does: say("practice_does_show") },
    ],
    typed(word) {
      boxes.spell();
      guessAsTyped(shell, word);
    },
    draw(view, guess) {
      boxes.show(view, guess);
      const word = (view?.phase === "between" && view.original) || "";
      if (view && word !== taught) fill(lesson, word ? entry(word, view) : null);
      taught = word;
    },
    ending,
  });
  shell.open();
}

/** @param {string} word @param {View} view */
const entry = (word, view) => [
  h("strong", { lang: view.language, dir: "auto" }, spelling(word, view)),
  meaning(word, view),
];

/** @param {View} view @returns {import("../play/ending.js").Summary} */
function ending(view) {
  const last = view.history.at(-1);
  return {
    ...roundsSummary(view),
    title: view.result === "finished" ? say("practice_done") : say("practice_stopped"),
    scoreless: true,
    again: say("practice_daily"),
    details: [
      last && h("div", "lesson", entry(last.word, viewOfRound(last, view))),
      roundsPlayed(view, false),
    ],
  };
}

/** @param {unknown} error */
function nothingDue(error) {
  const isDone = error instanceof Refusal && error.code === "practice_done_today";
  const title = isDone ? say("practice_enough") : say("practice_nothing_due");
  const text = [h("h2", {}, title), h("p", "note", sentence(error))];
  const home = h("a", { class: "button", href: inSite("/") }, say("play_all_games"));
  const drill =
    HAS_SOLVER && h("a", { class: "button", href: inSite("/drill") }, say("practice_drill"));
  const sheet = h("section", "sheet", text, drill);
  return h("div", "page narrow", motif(say("practice_motif")), sheet, home);
}
