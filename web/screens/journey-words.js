/** @import { Chapter, WordsLearned } from "../generated/api.js" */

import { factsOf } from "../core/catalogue.js";
import { say } from "../core/messages.js";
import { wordButton } from "../play/word-button.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { closeButton } from "../ui/sheet.js";

/** Lists the words of a chapter's won levels. @param {Chapter} chapter @param {WordsLearned} learned */
export function openWords({ name }, { levels, language, spellings }) {
  if (document.querySelector("dialog[open]")) return;
  const words = [...new Set(levels.flatMap((level) => level.words))];
  words.sort(new Intl.Collator(language).compare);
  const source = {
    language,
    spellings,
    has_dictionary: true,
    has_meanings: factsOf(language).meanings,
  };
  openDialog(
    say("journey_words_in", { chapter: name }),
    closeButton(),
    h("p", "quiet", say("journey_choose_word")),
    h(
      "ul",
      "words",
      words.map((word) => h("li", "word", wordButton(word, source))),
    ),
  ).classList.add("passing", "learned");
}
