/** @import { HomeworkView } from "../generated/api.js" */

import { rich, say } from "../core/messages.js";
import { confetti } from "../play/confetti.js";
import { h } from "../ui/dom.js";
import { plainButton } from "../ui/forms.js";
import { motif } from "../ui/motif.js";

/** @param {HomeworkView} view @param {string} name @param {boolean} isNews Otherwise it was done before. */
export function ending({ homework, history: rounds, game, language }, name, isNews) {
  const { words: count, found, missed } = homework;
  // The rounds after these are the missed words, come back.
  const words = rounds.slice(0, count);
  const putRight = rounds.slice(count).filter((round) => round.right).length;
  const right = count - missed + putRight;
  let line = say("homework_spelled", { right, count });
  if (found === count) line = say("homework_perfect", { count });
  else if (right === 0) line = say("homework_worked_through", { count });

  const card = h(
    "div",
    "result",
    motif(say("homework_done_motif")),
    h("h2", { tabindex: -1 }, rich("homework_well_done", { name: h("bdi", {}, name) })),
    h("p", {}, line),
    h("p", "quiet", say("homework_handed_in")),
    h(
      "div",
      "actions",
      plainButton(say("homework_back"), () => history.back(), "button primary"),
    ),
  );
  if (isNews) confetti(card, found === count ? 90 : 36);

  const hasClues = words.some(({ meaning }) => meaning);
  /** @param {string} title @param {boolean} wereRight */
  function group(title, wereRight) {
    const items = words
      .filter((round) => round.right === wereRight)
      .map(({ word, spelling, meaning }) => {
        const chip = h("b", { class: "word", lang: language, dir: "auto" }, spelling ?? word);
        return hasClues
          ? h("li", "clued-word", chip, h("p", { dir: "auto" }, meaning))
          : h("li", {}, chip);
      });
    if (items.length === 0) return null;
    return h("div", "word-group", h("h3", "eyebrow", title), h("ul", "words", items));
  }
  const groups = [group(say("homework_to_practise"), false), group(say("homework_got"), true)];
  return h(
    "section",
    { class: "ending", "data-game": game },
    card,
    h("div", "ending-details", groups),
  );
}
