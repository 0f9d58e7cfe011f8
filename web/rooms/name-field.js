import { player } from "../core/player.js";
import { h } from "../ui/dom.js";

const KEY = "wordtwirl.race-name";

/** Where a player types their name, filled in with the last one used. */
export function nameInput() {
  let value = player.name;
  try {
    value = localStorage.getItem(KEY) ?? value;
  } catch {
    // A browser may forbid storage.
  }
  return h("input", { type: "text", value, autocomplete: "nickname", spellcheck: "false" });
}

/** @param {string} name */
export function rememberName(name) {
  try {
    if (name) localStorage.setItem(KEY, name);
  } catch {
    // It is only a convenience.
  }
}
