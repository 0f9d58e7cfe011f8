/** @import { View } from "../core/types.js" */
import { answer, roundsSummary, wordGroup } from "../play/ending.js";
import { answersByLength } from "../play/finds.js";
import { wordButton } from "../play/word-button.js";
import { h, unseen } from "../ui/dom.js";

/** A player's own words after a race. Each opens its meaning. @param {View} view */
export function ownAnswers(view) {
  const groups =
    view.game === "sprint"
      ? roundsSummary("", view).details
      : view.taken.length > 0
        ? byClaim(view)
        : answersByLength(view);
  const hint = view.language === "en" && h("p", "note quiet", "Choose a word for its meaning.");
  return [h("h2", {}, "The answers"), hint, ...groups];
}

/** @param {View} view */
function byClaim(view) {
  const claimed = new Set([...view.found, ...view.taken].map(({ word }) => word));
  const own = view.found.map(({ word }) => answer(word, view, { found: true }));
  const rivals = view.taken.map(({ word, by }) => {
    const after = [unseen(", claimed by "), h("small", {}, by)];
    return h("li", "word taken", wordButton(word, view, { after }));
  });
  const left = (view.answers ?? [])
    .filter((word) => !claimed.has(word))
    .map((word) => answer(word, view, { found: false }));
  return [wordGroup("Yours", own), wordGroup("Rivals’", rivals), wordGroup("Unclaimed", left)];
}
