/** @import { View } from "../core/types.js" */
import { hasStatus, request } from "../core/api.js";
import { go } from "../core/router.js";
import { guessAsTyped } from "../games/unscramble.js";
import { answer, roundsSummary, wordGroup } from "../play/ending.js";
import { hintPattern } from "../play/hint.js";
import { meaning } from "../play/meaning.js";
import { Shell } from "../play/shell.js";
import { fill, h } from "../ui/dom.js";
import { spelling } from "../ui/format.js";
import { sentence } from "../ui/forms.js";
import { loadStyles } from "../ui/styles.js";

await Promise.all([loadStyles("forms"), loadStyles("sheets")]);

/** @param {import("../core/router.js").Visit} visit */
export async function mount(visit) {
  const id = visit.params.get("id");
  /** @type {View} */
  let view;
  try {
    view = await (id
      ? request("GET", `/api/games/${encodeURIComponent(id)}`)
      : request("POST", "/api/practice"));
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
    if (!visit.signal.aborted) fill(visit.root, nothingDue(error));
    return;
  }
  if (visit.signal.aborted) return;
  if (!view.practice) return go("/practice", { replace: true });
  history.replaceState(null, "", `/practice?id=${view.id}`);
  play({ ...visit, occasion: { view, next: () => go("/daily") } });
}

/** @param {import("../core/router.js").Visit} visit */
function play(visit) {
  const hint = hintPattern();
  const lesson = h("div", "lesson");
  let taught = "";

  /** @type {Shell} */
  const shell = new Shell("unscramble", visit, {
    meters: {
      // Hidden, and the gain with it: practice is not for points.
      Score: () => null,
      Word: (view) => `${view.round} of ${view.rounds}`,
      "Hints left": (view) => view.hints_left,
    },
    display: [h("div", "display", hint.element, lesson)],
    actions: [
      { label: "Exit", move: "quit" },
      { label: "Show me", move: "skip", key: "Esc" },
      { label: "Hint", move: "hint", key: "Space" },
      { label: "Next", move: "next", key: "Enter", primary: true },
    ],
    keys: { Enter: "next word", Space: "hint", Esc: "show me" },
    typed: (word) => guessAsTyped(shell, word),
    draw(view) {
      hint.show(view);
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
  h("strong", { lang: view.language }, spelling(word, view)),
  meaning(word, view),
];

/** @param {View} view @returns {import("../play/ending.js").Summary} */
function ending(view) {
  const last = view.history.at(-1);
  const words = view.history.map(({ word, right }) => answer(word, view, { found: right }));
  return {
    ...roundsSummary(view.result === "finished" ? "Practice done" : "Practice stopped", view),
    scoreless: true,
    again: "Today’s daily",
    details: [last && h("div", "lesson", entry(last.word, view)), wordGroup("Your words", words)],
  };
}

/** @param {unknown} error */
function nothingDue(error) {
  const text = [h("h2", {}, "No words waiting"), h("p", "note", sentence(error))];
  const home = h("a", { class: "button", href: "/" }, "All games");
  return h("div", "page narrow", h("section", "sheet", text), home);
}
