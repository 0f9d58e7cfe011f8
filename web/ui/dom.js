/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute */

/**
 * Makes an element. Text is only ever added as text. Functions become listeners (`onclick`).
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, Attribute>} [attributes] A string is the class.
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  const all = typeof attributes === "string" ? { class: attributes || null } : attributes;
  for (const [name, value] of Object.entries(all)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/** Replaces an element's children. @param {Element} element @param {(Child | Child[])[]} children */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child !== false && child != null);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
}

/**
 * Sets an element's text, unless it has it. Writing it again would cost a layout, and lose a screen
 * reader's place.
 * @param {Element} element @param {string | number} text
 */
export function write(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Text for screen readers alone. @param {string} text */
export const unseen = (text) => h("span", "unseen", text);

/** Shows a message's elements, and leaves its words to screen readers. @param {(string | Node)[]} parts */
export const unseenWords = (parts) =>
  parts.map((part) => (typeof part === "string" ? unseen(part) : part));

/** @param {string} text */
export const announce = (text) => fill(byId("announcer"), h("p", {}, text));

/**
 * Makes an element of a drawing.
 * @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} outline A path on a 24 by 24 grid. */
export const icon = (outline) =>
  svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: outline }));

/** Keeps a click from taking the focus away from the input. @param {Event} event */
export const keepFocus = (event) => event.preventDefault();

/** Whether a key is the page's to handle, not a dialog's or the browser's. @param {KeyboardEvent} event */
export function isPageKey(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (modified && !event.getModifierState("AltGraph")) return false;
  return !event.isComposing && !document.querySelector("dialog[open]");
}
