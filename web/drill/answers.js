/** @import { DrillQuestion } from "../generated/api.js" */

import { say } from "../core/messages.js";
import { meaningLine } from "../play/meaning.js";
import { h } from "../ui/dom.js";
import { withHooks } from "../ui/hooks.js";

/**
 * A rack's words, each with its hooks and its meaning.
 * @param {DrillQuestion} question @param {string} language @param {string[]} [found] The others are marked.
 */
export function answerList({ answers }, language, found) {
  const items = answers.map((answer) => {
    const word = h("strong", { lang: language }, answer.spelling ?? answer.word);
    const isMissed = found?.includes(answer.word) === false;
    const mark = isMissed && h("span", "mark bad", say("study_missed_word"));
    return h(
      "li",
      {},
      h("p", { class: "hooked", dir: "auto" }, withHooks(word, answer, language), mark),
      answer.meaning.length > 0 && h("div", "meaning", answer.meaning.map(meaningLine)),
    );
  });
  return h("ul", "drill-answers", items);
}
