/** @import { View } from "../core/types.js" */

import { rich, say } from "../core/messages.js";
import { openDuringPlay } from "../ui/dialog.js";
import { fill, h, unseenWords } from "../ui/dom.js";
import { bareCount, counted } from "../ui/format.js";
import { closeButton } from "../ui/sheet.js";
import { priceOf } from "./actions.js";
import { wordGroup } from "./ending.js";
import { wordButton } from "./word-button.js";

/**
 * Clues and the table of unfound words. The game runs on, since a paused one gives neither.
 * @param {import("./shell.js").Shell} shell @param {boolean} withFinds
 * @returns {((view: View) => void) | undefined} Draws each later view.
 */
export function openHints(shell, withFinds) {
  if (shell.view?.phase !== "playing" || document.querySelector("dialog[open]")) return undefined;
  const onclick = () => shell.send({ move: "clue" });
  const buy = h("button", { type: "button", class: "button", onclick });
  const note = h("span", "note quiet");
  const clues = h("ul", {
    class: "clues",
    "aria-label": say("hints_clues"),
    "aria-live": "polite",
  });
  const table = h("div", {
    class: "initials",
    role: "group",
    "aria-label": say("hints_table"),
    tabindex: 0,
  });
  const found = h("div");
  const close = closeButton();
  const dialog = openDuringPlay(
    say("play_hints"),
    close,
    h("div", "buy", buy, note),
    clues,
    h("details", {}, h("summary", {}, say("hints_initials")), table),
    found,
  );
  dialog.classList.add("hints");
  dialog.addEventListener("close", () => shell.entry.offerFocus());

  let drawn = -1;
  /** @param {View} view */
  function draw(view) {
    if (view.phase !== "playing") dialog.close();
    const changes = view.seq + view.taken.length;
    if (!dialog.open || changes === drawn) return;
    drawn = changes;
    const allowed = view.allowed.includes("clue");
    if (!allowed && buy.matches(":focus")) close.focus();
    buy.disabled = !allowed;
    buy.dataset.price = priceOf(view, "clue") ?? "";
    fill(buy, say(view.clue_is_letter ? "hints_letter" : "hints_clue"));
    fill(note, allowed ? offerOf(view) : say("hints_no_more"));
    fill(clues, view.clues.map(clueItem));
    fill(table, initialsTable(view));
    const words = view.found.map(({ word }) => h("li", "word", wordButton(word, view)));
    fill(
      found,
      withFinds && wordGroup(say(view.has_meanings ? "hints_meanings" : "play_your_words"), words),
    );
  }
  draw(shell.view);
  return draw;
}

/** @param {View} view */
function offerOf({ clue_is_letter, has_meanings, prices }) {
  const price = { count: prices.clue ?? 0 };
  if (clue_is_letter) return say("hints_offer_letter", price);
  return say(has_meanings ? "hints_offer" : "hints_offer_clue", price);
}

/** @param {View["clues"][number]} clue */
const clueItem = ({ length, meaning, picture }) =>
  h(
    "li",
    {},
    picture && h("span", "picture", picture),
    h(
      "div",
      {},
      h("b", "eyebrow", say("page_letters", counted(length)), " "),
      h("bdi", {}, meaning),
    ),
  );

/** @param {View} view */
function initialsTable({ initials, language }) {
  const letters = [...new Set(initials.map(({ tile }) => tile))];
  const lengths = [...new Set(initials.map(({ length }) => length))].sort((a, b) => a - b);
  const heads = lengths.map((length) =>
    h("th", { scope: "col" }, unseenWords(rich("page_letters", bareCount(length)))),
  );
  const rows = letters.map((letter) => {
    const cells = lengths.map((length) => {
      const left = initials.find((it) => it.tile === letter && it.length === length)?.left;
      return h("td", left ? "" : "quiet", left ?? "·");
    });
    return h("tr", {}, h("th", { scope: "row", lang: language }, letter), cells);
  });
  const corner = h("th", { scope: "col", class: "eyebrow" }, say("hints_length"));
  return h("table", {}, h("thead", {}, h("tr", {}, corner, heads)), h("tbody", {}, rows));
}
