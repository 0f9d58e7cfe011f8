import { rich, say } from "../core/messages.js";
import { player } from "../core/player.js";
import { HAS_SERVER, inSite } from "../core/site.js";
import { fill, h } from "./dom.js";
import { labelled } from "./forms.js";

const LOOPBACK = /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/;

/** A screen's address as others can open it. @param {string} path */
export const linkTo = (path) => new URL(inSite(path), player.share_url ?? location.origin).href;

/** A file server has no page for each list. @param {string} id */
export const listAddress = (id) =>
  inSite((HAS_SERVER ? "/lists/" : "/list?id=") + encodeURIComponent(id));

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
    fill(status, document.execCommand("copy") ? say("share_copied") : say("share_selected"));
  }

  const copy = h(
    "button",
    { type: "button", class: "button", "aria-label": name, onclick },
    say("share_copy"),
  );
  return [h("div", "row share", labelled(label, input), copy), status];
}

/** A warning for a link to an address that others cannot open. */
export function localAdvice(link = location.href) {
  const command = h("code", {}, "wordtwirl serve --lan");
  const text = rich("share_local_only", { command });
  return HAS_SERVER && LOOPBACK.test(new URL(link).hostname) && h("p", "note advice", text);
}
