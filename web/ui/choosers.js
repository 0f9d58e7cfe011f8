/** @import { Choice } from "../core/types.js" */
import { h } from "./dom.js";

/**
 * @template {Choice} Value
 * @typedef {object} Option Something to choose, in words.
 * @property {string} label
 * @property {[Value, string][]} choices
 */

/**
 * @template {Choice} Value
 * @typedef {object} Chooser
 * @property {HTMLElement} element
 * @property {(value: Value, enabled?: boolean) => void} show
 */

/**
 * @template {Choice} Value
 * @param {Option<Value>} option @param {(value: Value) => void} choose @returns {Chooser<Value>}
 */
export function dropdown(option, choose) {
  const values = option.choices.map(([value]) => value);
  /** @type {HTMLSelectElement} */
  const select = h(
    "select",
    { "aria-label": option.label, onchange: () => choose(values[select.selectedIndex]) },
    option.choices.map(([, label]) => h("option", {}, label)),
  );
  return {
    element: h("label", "field", h("span", {}, option.label), select),
    show(value, enabled = true) {
      // A link or another front end may have chosen something that is not on the list.
      if (!values.includes(value)) {
        values.push(value);
        select.append(h("option", {}, value));
      }
      select.selectedIndex = values.indexOf(value);
      select.disabled = !enabled;
    },
  };
}

/**
 * @template {Choice} Value
 * @param {Option<Value>} option @param {(value: Value) => void} choose @returns {Chooser<Value>}
 */
export function segments(option, choose) {
  const radios = option.choices.map(([value]) =>
    h("input", { type: "radio", name: option.label, onchange: () => choose(value) }),
  );
  const element = h(
    "fieldset",
    "segments",
    h("legend", "unseen", option.label),
    option.choices.map(([, label], index) => h("label", {}, radios[index], label)),
  );
  return {
    element,
    show(value, enabled = true) {
      radios.forEach((radio, index) => {
        radio.checked = option.choices[index][0] === value;
      });
      element.disabled = !enabled;
    },
  };
}
