/** @import { Results } from "./solver-results.js" */

import { backend } from "../backend/index.js";
import { hasWords } from "../backend/language.js";
import { latestOnly } from "../core/latest.js";
import { say } from "../core/messages.js";
import { wordsLanguage } from "../core/player.js";
import { dropdown } from "../ui/choosers.js";
import { fill, h } from "../ui/dom.js";
import { labelled, ticked } from "../ui/forms.js";
import { languageOption } from "../ui/languages.js";
import { sentence } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";
import { tabs } from "../ui/tabs.js";
import { phraseResults, wordResults } from "./solver-results.js";

loadStyles("forms");

/** @param {import("../core/router.js").Visit} visit */
export function mount({ root, params }) {
  const named = params.get("language");
  /** @type {string} */
  let language = hasWords(named) ? named : wordsLanguage();
  const letters = textBox("letters", say("solver_letters_example"));
  const pages = [
    { id: "Words", name: say("solver_words"), panel: wordsPanel(letters, () => language) },
    { id: "Phrases", name: say("solver_phrases"), panel: phrasesPanel(() => language) },
  ];
  const chooser = dropdown(languageOption(), (chosen) => {
    language = chosen;
    for (const form of root.querySelectorAll("form")) form.dispatchEvent(new Event("input"));
  });
  chooser.show(language);
  fill(root, h("div", "page solver", chooser.element, tabs(say("solver_tabs"), pages).elements));
  letters.focus();
}

/** @param {HTMLInputElement} letters @param {() => string} language */
function wordsPanel(letters, language) {
  const pattern = textBox("pattern", say("solver_pattern_example"));
  const exact = tickBox("exact", false);
  const common = tickBox("common", false);
  return panel({
    main: letters,
    inputs: [
      h(
        "div",
        "pair",
        labelled(say("solver_letters"), letters),
        labelled(say("solver_pattern"), pattern),
      ),
    ],
    filters: [ticked(say("solver_exact"), exact), ticked(say("solver_common"), common)],
    read: () => ({
      letters: letters.value.trim(),
      pattern: pattern.value.trim(),
      exact: exact.checked,
      common: common.checked,
      language: language(),
    }),
    search: async (query) => wordResults(await backend.solve(query), query.language),
  });
}

/** @param {() => string} language */
function phrasesPanel(language) {
  const text = textBox("text", say("solver_text_example"));
  const most = numbers("max_words", 3);
  const shortest = numbers("min", 2);
  const common = tickBox("common", true);
  return panel({
    main: text,
    inputs: [labelled(say("solver_text"), text)],
    filters: [
      h(
        "div",
        "pair",
        labelled(say("solver_most_words"), most),
        labelled(say("solver_shortest"), shortest),
      ),
      ticked(say("solver_common"), common),
    ],
    read: () => ({
      text: text.value.trim(),
      max_words: Number(most.value),
      min: Number(shortest.value),
      common: common.checked,
      language: language(),
    }),
    search: async (query) => phraseResults(await backend.phrase(query), query.language),
  });
}

/** @param {string} name @param {string} placeholder */
function textBox(name, placeholder) {
  const verbatim = {
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
  };
  return h("input", { type: "text", name, placeholder, ...verbatim });
}

/** @param {string} name @param {boolean} checked */
const tickBox = (name, checked) => h("input", { type: "checkbox", name, checked });

/** @param {string} name @param {number} chosen */
const numbers = (name, chosen) =>
  h(
    "select",
    { name },
    [1, 2, 3, 4, 5, 6].map((number) => h("option", { selected: number === chosen }, number)),
  );

/**
 * A form above its answer.
 * @template Query
 * @param {object} parts
 * @param {HTMLInputElement} parts.main Nothing is asked while it is empty.
 * @param {HTMLElement[]} parts.inputs @param {HTMLElement[]} parts.filters
 * @param {() => Query} parts.read @param {(query: Query) => Promise<Results>} parts.search
 */
function panel({ main, inputs, filters, read, search }) {
  const error = h("p", { id: `${main.name}-error`, class: "note bad", role: "alert" });
  const summary = h("p", { class: "note summary", role: "status" });
  const results = h("div", "results");
  const form = h("form", "sheet", inputs, error, h("div", "row filters", filters));
  main.setAttribute("aria-describedby", error.id);

  /** @param {Results | null} found @param {string} [problem] */
  function show(found, problem) {
    fill(error, problem);
    fill(summary, found?.summary);
    fill(results, found?.details);
    results.removeAttribute("aria-busy");
  }

  const ask = latestOnly(search, show, (refusal) => show(null, sentence(refusal)));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    results.setAttribute("aria-busy", "true");
    ask(main.value.trim() ? read() : null);
  });
  return h("div", {}, form, summary, results);
}
