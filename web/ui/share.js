import { fill, h } from "./dom.js";
import { labelled } from "./forms.js";

const LOOPBACK = /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/;

/** @param {string} id */
export const listPath = (id) => `/lists/${encodeURIComponent(id)}`;

/**
 * Text to pass on, with a button to copy it.
 * @param {string} label @param {string} value
 * @param {{name?: string, rows?: number}} [looks] The button's name, where a page has several.
 */
export function copyField(label, value, { name, rows } = {}) {
  const input = rows
    ? h("textarea", { readonly: true, rows }, value)
    : h("input", { type: "text", readonly: true, value });
  const status = h("p", { class: "note", role: "status" });

  function onclick() {
    input.focus();
    input.select();
    // Not navigator.clipboard, which a page on plain HTTP in a classroom does not have.
    fill(status, document.execCommand("copy") ? "Copied." : "It is selected. Copy it from there.");
  }

  const copy = h(
    "button",
    { type: "button", class: "button", "aria-label": name, onclick },
    "Copy",
  );
  return [h("div", "row share", labelled(label, input), copy), status];
}

/** A warning for a link to an address that others cannot open. */
export function localAdvice(link = location.href) {
  const command = h("code", {}, "wordtwirl serve --lan");
  const text = ["This link works only on this machine. Run ", command, " to open it to others."];
  return LOOPBACK.test(new URL(link).hostname) && h("p", "note advice", text);
}

/** A list's link, with a button to copy it. @param {import("../core/types.js").List} list */
export function shareLink({ id, share_url }) {
  const value = new URL(listPath(id), share_url ?? location.origin).href;
  return [...copyField("Link for your class", value), share_url === null && localAdvice()];
}
