// What the solver's tabs share: a form that is answered as it is typed in, and kept in the address.

/** @import { Child } from "../ui/dom.js" */
/** @import { Results } from "./results.js" */

import { factsOf } from "../core/catalogue.js";
import { latestOnly } from "../core/latest.js";
import { say } from "../core/messages.js";
import { fill, h } from "../ui/dom.js";
import { ticked } from "../ui/forms.js";
import { sentence } from "../ui/notice.js";

/**
 * @typedef {object} Context
 * @property {() => string} language
 * @property {(isStep: boolean) => void} onChange
 */

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/** @param {string} name @param {string} [placeholder] */
export function textBox(name, placeholder) {
  const verbatim = {
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
  };
  return h("input", { type: "text", name, placeholder, ...verbatim });
}

/** @param {string} name */
export const tickBox = (name) => h("input", { type: "checkbox", name });

/** Names come with a language's meanings, so only some have the switch. @param {Context} context */
export function namesSwitch({ language }) {
  const box = tickBox("proper");
  const element = ticked(say("solver_names"), box);
  return {
    element,
    isOn: () => box.checked && !element.hidden,
    draw() {
      element.hidden = !factsOf(language()).meanings;
    },
  };
}

/** @param {Field} field @returns {field is HTMLInputElement & {type: "checkbox"}} */
const isTickBox = (field) => field.type === "checkbox";

/** @param {Field} field */
const textOf = (field) => (isTickBox(field) ? String(field.checked) : field.value);

/**
 * A form above its answer.
 * @template Query
 * @param {Context} context
 * @param {object} parts
 * @param {HTMLInputElement} parts.main Nothing is asked while it is empty.
 * @param {Child[]} parts.inputs @param {Child[]} parts.filters
 * @param {Child} [parts.above] Stands over the answer, and stays when there is none.
 * @param {() => void} [parts.draw] Called before each question.
 * @param {() => Query} parts.read @param {(query: Query) => Promise<Results>} parts.search
 */
export function panel(context, { main, inputs, filters, above, draw, read, search }) {
  const error = h("p", { id: `${main.name}-error`, class: "note bad", role: "alert" });
  const summary = h("p", { class: "note summary", role: "status" });
  const results = h("div", "results");
  const form = h("form", "sheet", inputs, error, h("div", "row filters", filters));
  const fields = /** @type {Field[]} */ ([...form.querySelectorAll("[name]")]);
  const defaults = fields.map(textOf);

  /** @param {Results | null} found @param {string} [problem] */
  function show(found, problem) {
    fill(error, problem);
    fill(summary, found?.summary);
    fill(results, found?.details);
    results.removeAttribute("aria-busy");
  }

  const ask = latestOnly(search, show, (refusal) => show(null, sentence(refusal)));
  function refresh() {
    draw?.();
    results.setAttribute("aria-busy", "true");
    ask(main.value.trim() ? read() : null);
  }

  main.setAttribute("aria-describedby", error.id);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    context.onChange(false);
    refresh();
  });
  return {
    panel: h("div", {}, form, above, summary, results),
    main,
    refresh,
    /** The names and values of the fields that are not as they began. */
    changed: () =>
      fields.map((it) => [it.name, textOf(it)]).filter(([, text], at) => text !== defaults[at]),
    /** @param {URLSearchParams} params */
    restore(params) {
      fields.forEach((field, at) => {
        const text = params.get(field.name);
        if (text === null) return;
        if (isTickBox(field)) field.checked = text === "true";
        else field.value = text;
        // A menu has no such choice.
        field.value ||= defaults[at];
      });
    },
  };
}
