import { latestOnly } from "../core/latest.js";
import { fill, h } from "../ui/dom.js";
import { labelled, sentence, ticked } from "../ui/forms.js";
import { loadStyles } from "../ui/styles.js";
import { tabs } from "../ui/tabs.js";
import { phraseResults, wordResults } from "./solver-results.js";

await loadStyles("forms");

/** @param {import("../core/router.js").Visit} visit */
export function mount({ root }) {
  const letters = textBox("letters", "retain?");
  const Words = panel(
    "/api/solve",
    letters,
    wordResults,
    [
      h(
        "div",
        "pair",
        labelled("Letters, ? for a blank", letters),
        labelled("Pattern", textBox("pattern", "c_t or *ing")),
      ),
    ],
    [
      ticked("Use every letter", tickBox("exact", false)),
      ticked("Common words only", tickBox("common", false)),
    ],
  );
  const text = textBox("text", "dormitory");
  const Phrases = panel(
    "/api/phrase",
    text,
    phraseResults,
    [labelled("Name or phrase", text)],
    [
      h(
        "div",
        "pair",
        labelled("Most words", numbers("max_words", 3)),
        labelled("Shortest word", numbers("min", 2)),
      ),
      ticked("Common words only", tickBox("common", true)),
    ],
  );
  fill(root, h("div", "page solver", tabs("Solve for", { Words, Phrases }).elements));
  letters.focus();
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
const tickBox = (name, checked) => h("input", { type: "checkbox", name, value: "true", checked });

/** @param {string} name @param {number} chosen */
const numbers = (name, chosen) =>
  h(
    "select",
    { name },
    [1, 2, 3, 4, 5, 6].map((number) => h("option", { selected: number === chosen }, number)),
  );

/**
 * A form, whose fields are named as the route's parameters, above its answer.
 * @param {string} path @param {HTMLInputElement} main Nothing is asked while it is empty.
 * @param {(answer: any) => import("./solver-results.js").Results} describe
 * @param {HTMLElement[]} inputs @param {HTMLElement[]} filters
 */
function panel(path, main, describe, inputs, filters) {
  const error = h("p", { id: `${main.name}-error`, class: "note bad", role: "alert" });
  const summary = h("p", { class: "note summary", role: "status" });
  const results = h("div", "results");
  const form = h("form", "sheet", inputs, error, h("div", "row filters", filters));
  main.setAttribute("aria-describedby", error.id);

  /** @param {import("./solver-results.js").Results | null} found @param {string} [problem] */
  function show(found, problem) {
    fill(error, problem);
    fill(summary, found?.summary);
    fill(results, found?.details);
    results.removeAttribute("aria-busy");
  }

  const ask = latestOnly(
    (answer) => show(answer && describe(answer)),
    (refusal) => show(null, sentence(refusal)),
  );
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    const query = new URLSearchParams();
    new FormData(form).forEach((value, name) => {
      if (String(value).trim()) query.set(name, String(value).trim());
    });
    results.setAttribute("aria-busy", "true");
    ask(query.has(main.name) ? `${path}?${query}` : null);
  });
  return h("div", {}, form, summary, results);
}
