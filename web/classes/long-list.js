import { say } from "../core/messages.js";
import { fill, h } from "../ui/dom.js";
import { labelled, plainButton } from "../ui/forms.js";

/** A shorter list needs no search. */
const SHORT = 12;

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/**
 * A list that can be searched, and is shown a part at a time. Back and a reload find it as it was.
 * @template Item @param {Item[]} items
 * @param {{text: (item: Item) => string, draw: (item: Item) => HTMLElement, step: number, looks: string}} how
 */
export function longList(items, { text, draw, step, looks }) {
  /** @type {string[] | undefined} */
  let texts;
  let shown = history.state?.shown ?? step;
  const find = h("input", { type: "search", value: history.state?.find, autocomplete: "off" });
  const list = h("ul", looks);
  const count = h("p", { class: "note quiet", role: "status" });
  const more = plainButton(say("classes_more"), () => {
    const first = shown;
    change(shown + step);
    list.children[first]?.querySelector("a")?.focus();
  });

  function redraw() {
    const sought = items.length > SHORT ? folded(find.value) : "";
    if (sought) texts ??= items.map((item) => folded(text(item)));
    const found = items.filter((_, index) => !texts || texts[index].includes(sought));
    fill(list, found.slice(0, shown).map(draw));
    more.hidden = found.length <= shown;
    const numbers = { shown: list.children.length, count: items.length };
    fill(count, numbers.shown < numbers.count && say("classes_showing", numbers));
  }

  /** @param {number} wanted */
  function change(wanted) {
    shown = wanted;
    // Not in the address, since a pupil's name would reach the server's log.
    history.replaceState({ find: find.value, shown }, "");
    redraw();
  }

  find.addEventListener("input", () => change(step));
  redraw();
  const search = items.length > SHORT && h("div", "row", labelled(say("classes_find"), find));
  return h("div", "stack long-list", search, list, count, more);
}
