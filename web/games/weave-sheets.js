// Weave's two dialogs: the hints, and the list of its words.

/** @import { View } from "../core/types.js" */
/** @import { Move } from "../generated/api.js" */
/** @import { Shell } from "../play/shell.js" */
/** @import { Place } from "./weave-grid.js" */

import { say } from "../core/messages.js";
import { wordGroup } from "../play/ending.js";
import { wordButton } from "../play/word-button.js";
import { openDuringPlay } from "../ui/dialog.js";
import { fill, h, icon, unseen, write } from "../ui/dom.js";
import { face, suitScript, tilesOf } from "../ui/format.js";
import { closeButton } from "../ui/sheet.js";
import {
  cellsOf,
  clueOf,
  describe,
  entriesAt,
  Grid,
  HIDDEN,
  nameOf,
  placesOf,
} from "./weave-grid.js";

/** The second half of a double tap comes sooner than this. */
const UNARMED_MS = 450;
/** @type {Record<string, [rows: number, columns: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Place} a @param {Place} b */
const isSame = (a, b) => a.row === b.row && a.col === b.col;

/**
 * Opens a dialog that follows the game, and closes with it.
 * @param {Shell} shell @param {string} title @param {HTMLElement} content @param {(view: View) => void} draw
 */
function openSheet(shell, title, content, draw) {
  const dialog = openDuringPlay(title, closeButton(), content);
  dialog.classList.add("hints", "woven");
  dialog.dataset.game = "weave";
  dialog.addEventListener("close", () => shell.entry.offerFocus());
  /** @param {View | null} view */
  function follow(view) {
    if (view?.phase !== "playing") dialog.close();
    else if (dialog.open) draw(view);
  }
  follow(shell.view);
  return follow;
}

/** What the next help costs. @param {View} view */
function costOf({ helps, prices, race }) {
  if (helps?.free) return say("weave_help_is_free", { count: helps.free });
  if (race) return say("weave_help_costs_points", { count: prices.reveal ?? 0 });
  return say("weave_help_costs_stars", { paid: helps?.paid ?? 0 });
}

/** The nearest of the places that lie one way from another. @param {Place[]} places @param {Place} from @param {number[]} way */
function towards(places, from, [down, right]) {
  const measured = places.map((place) => {
    const [rows, columns] = [place.row - from.row, place.col - from.col];
    const ahead = rows * down + columns * right;
    return { place, ahead, far: ahead + 3 * Math.abs(rows * right + columns * down) };
  });
  return measured.filter(({ ahead }) => ahead > 0).sort((a, b) => a.far - b.far)[0]?.place;
}

/**
 * The helps. Choosing a cell costs nothing: only a button that says what it does pays.
 * @param {Shell} shell @param {Place} [wanted]
 */
export function openHints(shell, wanted) {
  const grid = new Grid();
  const cost = h("p", "cost");
  const where = h("p", { class: "where", role: "status" });
  /** @type {Place[]} */
  let hidden = [];
  let chosen = wanted ?? { row: -1, col: -1 };

  /** @param {Place | undefined} place */
  function choose(place) {
    if (!place || !shell.view) return;
    chosen = { row: place.row, col: place.col };
    grid.mark("chosen", [grid.at(place)]);
    const [entry] = entriesAt(place, shell.view);
    const places = placesOf(entry, shell.view);
    const position = places.findIndex((it) => isSame(it, place)) + 1;
    const text = say("weave_cell", {
      entry: nameOf(entry),
      position,
      count: places.length,
    });
    write(where, text);
  }

  /** @param {string} label @param {string} outline @param {number} by */
  function stepper(label, outline, by) {
    const onclick = () =>
      choose(hidden.at((hidden.findIndex((it) => isSame(it, chosen)) + by) % hidden.length));
    const looks = { type: "button", class: "button", "aria-label": label, "data-repeats": true };
    return h("button", { ...looks, onclick }, icon(outline));
  }

  /** @param {string} label @param {string} looks @param {() => Move} move */
  function help(label, looks, move) {
    const button = h("button", { type: "button", class: looks, "aria-disabled": "true" }, label);
    setTimeout(() => button.removeAttribute("aria-disabled"), UNARMED_MS);
    button.addEventListener("click", () => {
      const dialog = button.closest("dialog");
      if (button.hasAttribute("aria-disabled") || !dialog?.open) return;
      dialog.close();
      shell.send(move());
    });
    return button;
  }

  const clue = help(say("weave_give_clue"), "button", () => ({ move: "clue" }));
  const choices = h(
    "div",
    "choices",
    h(
      "div",
      "steps",
      stepper(say("weave_previous_cell"), "m14 6-6 6 6 6", -1),
      where,
      stepper(say("weave_next_cell"), "m10 6 6 6-6 6", 1),
    ),
    cost,
    help(say("weave_show_chosen"), "button primary", () => ({ move: "reveal", ...chosen })),
    help(say("weave_show_any"), "button", () => ({ move: "reveal" })),
    clue,
  );
  grid.element.addEventListener("click", (event) => choose(grid.nearest(hidden, event)));
  const content = h("div", "picker", grid.element, choices);
  const follow = openSheet(shell, say("play_hints"), content, (view) => {
    grid.show(view);
    hidden = cellsOf(view).filter(({ letter }) => letter === HIDDEN);
    choose(hidden.find((place) => isSame(place, chosen)) ?? hidden[0]);
    fill(cost, costOf(view));
    clue.hidden = !view.allowed.includes("clue");
  });
  content.closest("dialog")?.addEventListener("keydown", (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    const [down, right] = ARROWS[event.key];
    choose(towards(hidden, chosen, [down, grid.element.dir === "rtl" ? -right : right]));
  });
  return follow;
}

/** Every entry with its pattern and clue, then the bonus words. A found word opens its meaning. @param {Shell} shell */
export function openWords(shell) {
  const content = h("div");
  let drawn = -1;
  return openSheet(shell, say("play_words"), content, (view) => {
    // Drawing it again would take the focus.
    if (drawn === view.seq + view.taken.length) return;
    drawn = view.seq + view.taken.length;
    const bonus = view.found
      .filter((find) => find.bonus)
      .map(({ word }) => h("li", "word", wordButton(word, view)));
    const rows = view.entries.map((entry) => row(entry, view));
    fill(
      content,
      h("p", "cost", say("weave_to_next_help", { count: view.helps?.bonus_words_to_next ?? 0 })),
      wordGroup(say("play_bonus_words"), bonus),
      h("ol", { class: "entry-list", "aria-label": say("weave_entries"), tabindex: 0 }, rows),
    );
  });
}

/** @param {View["entries"][number]} entry @param {View} view */
function row(entry, view) {
  const name = h("b", {}, nameOf(entry));
  const rival = view.taken.find(({ word }) => word === entry.word)?.by;
  if (entry.word) {
    const word = h("span", "word", wordButton(entry.word, view));
    return h("li", {}, name, word, rival && h("bdi", "quiet", rival));
  }
  const letters = tilesOf(entry.pattern, view).map((letter) =>
    h("i", {}, letter !== HIDDEN && face(letter)),
  );
  const shown = [
    name,
    suitScript(h("span", { class: "letters-known", lang: view.language }, letters), view.tiles),
    clueOf(entry) !== "" &&
      h("p", { dir: "auto" }, entry.picture && h("span", "picture", entry.picture), entry.clue),
  ];
  for (const part of shown) if (part) part.setAttribute("aria-hidden", "true");
  return h("li", {}, shown, unseen(describe(entry, view)));
}
