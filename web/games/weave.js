/** @import { View } from "../core/types.js" */
/** @import { GridEntry } from "../generated/api.js" */
/** @import { Place } from "./weave-grid.js" */

import { optionOf } from "../core/catalogue.js";
import { say, withMessages } from "../core/messages.js";
import { SPECS } from "../generated/specs.js";
import { hintsAction, submitAction } from "../play/actions.js";
import { answersByLength, findsLine, isFind, isRepeat, rackMeters } from "../play/finds.js";
import { Shell } from "../play/shell.js";
import { showCard } from "../play/word-button.js";
import { dropdown } from "../ui/choosers.js";
import { openOnceLoaded } from "../ui/dialog.js";
import { fill, h, keepFocus, write } from "../ui/dom.js";
import { landing, pop, pulse } from "../ui/motion.js";
import { loadStyles } from "../ui/styles.js";
import { cellsOf, clueOf, describe, entriesAt, Grid, nameOf } from "./weave-grid.js";

loadStyles("weave");

const MOST_STARS = 3;
const BONUS_WORDS_A_HELP = 3;

/** @param {import("../core/router.js").Visit} visit */
export function mount(visit) {
  const length = dropdown(optionOf("weave", "length"), (value) =>
    shell.options.choose("length", value),
  );
  const grid = new Grid();
  const entries = h("ol", { class: "unseen entries", "aria-label": say("weave_entries") });
  const clue = clueStrip(grid);
  const bonus = bonusButton(openWords);
  const stars = stakes();
  /** Draws each later view in the sheet that is open. @type {((view: View) => void) | undefined} */
  let drawSheet;
  /** @type {(() => void) | undefined} */
  let drawHand;

  /** @param {(sheets: typeof import("./weave-sheets.js")) => typeof drawSheet} open */
  function openSheet(open) {
    openOnceLoaded(withMessages(import("./weave-sheets.js")), (sheets) => {
      if (shell.view?.phase !== "playing" || document.querySelector("dialog[open]")) return;
      drawSheet = open(sheets);
    });
  }
  /** @param {Place} [place] */
  const openHints = (place) => openSheet((it) => it.openHints(shell, place));
  function openWords() {
    openSheet((it) => it.openWords(shell));
  }

  let explained = "";
  grid.element.addEventListener("click", (event) => {
    const { view } = shell;
    const place = view?.phase === "playing" && grid.nearest(cellsOf(view), event, 1);
    if (!place) return;
    const here = entriesAt(place, view);
    const words = here.flatMap(({ word }) => word ?? []);
    if (words.length > 0) {
      // Where two found words cross, a second tap gives the other.
      explained = words.find((word) => word !== explained) ?? explained;
      showCard(explained, view);
    } else if (!clue.choose(here)) openHints(place);
  });

  /** Shows where a word has gone, or already was. @param {string} word @param {View} view */
  function point(word, view) {
    const entry = view.entries.find((it) => it.word === word);
    const targets = entry ? grid.cellsIn(entry, view) : [bonus.element];
    if (isFind(view)) shell.flyTo(word, targets);
    else if (isRepeat(view)) for (const [index, it] of targets.entries()) pulse(it, index * 40);
    grid.mark("pointed", isFind(view) || isRepeat(view) ? targets : []);
  }

  /** @type {Shell} */
  const shell = new Shell("weave", visit, {
    meters: [
      ...rackMeters(),
      // A race goes by points alone.
      [say("weave_stars"), (view) => (view.race ? null : stars(view.helps?.stars ?? MOST_STARS))],
    ],
    choosers: [length.element],
    tools: [bonus.element],
    wheel: true,
    ask: () => openHints(),
    side: [grid.element, entries, clue.element],
    actions: [
      { label: say("play_give_up"), move: "quit" },
      { label: say("play_words"), move: "guess", icon: "M5 7h14M5 12h14M5 17h9", run: openWords },
      { ...hintsAction(() => openHints()), badge: freeHelps },
      { label: say("play_shuffle"), move: "shuffle", key: "Space" },
      submitAction(),
    ],
    keys: [
      { key: say("play_key_enter"), does: say("play_does_submit") },
      { key: say("play_key_space"), does: say("play_does_shuffle") },
      { key: "?", does: say("play_does_hints") },
    ],
    message(view) {
      // The clue itself is under the grid.
      const clued = view.entries.find(({ clue, picture }) =>
        [clue, picture].some((it) => it && view.message.startsWith(it)),
      );
      return clued ? say("weave_clue_is_for", { entry: nameOf(clued) }) : view.message;
    },
    draw(view, guess) {
      length.show(shell.options.get("length") ?? SPECS.weave.options.length.default);
      if (!view) return;
      const fresh = grid.show(view);
      listEntries(entries, view);
      clue.show(view);
      bonus.show(view);
      drawSheet?.(view);
      drawHand?.();
      if (guess) point(guess, view);
      for (const [index, letter] of fresh.entries()) pop(letter, guess ? landing(index) : 0);
    },
    ending: (view) => ({
      title: view.result === "won" ? say("weave_won") : say("weave_over"),
      line: findsLine(view),
      stars: view.stars ?? undefined,
      details: answersByLength(view),
    }),
  });

  const word = visit.mode?.teach;
  shell.open().then(async () => {
    if (!word) return;
    // Without it the game is still playable, and its line says how.
    const loaded = await withMessages(import("../play/hand.js")).catch(console.warn);
    drawHand = loaded?.teach(word, shell);
  });
}

/** @param {Element} list @param {View} view */
function listEntries(list, view) {
  if (list.children.length !== view.entries.length)
    fill(
      list,
      view.entries.map(() => h("li")),
    );
  for (const [index, entry] of view.entries.entries())
    write(list.children[index], describe(entry, view));
}

/** @param {View} view */
function freeHelps({ helps }) {
  return helps?.free ? say("weave_free_helps", { count: helps.free }) : null;
}

/** Gives a function that lights the stars which can still be won. */
function stakes() {
  const all = Array.from({ length: MOST_STARS }, () => h("i"));
  const row = h("span", { class: "stakes", role: "img" }, all);
  /** @param {number} count */
  return (count) => {
    for (const [index, star] of all.entries()) star.classList.toggle("lit", index < count);
    row.setAttribute("aria-label", say("weave_stars_at_stake", { count }));
    return row;
  };
}

/** The count of bonus words, and the way to the next free help. @param {() => void} onclick */
function bonusButton(onclick) {
  const pips = Array.from({ length: BONUS_WORDS_A_HELP }, () => h("i"));
  const label = h("span");
  const looks = { type: "button", class: "button bonus", onclick, onmousedown: keepFocus };
  const element = h("button", looks, label, h("span", "pips", pips));
  return {
    element,
    /** @param {View} view */
    show({ found, helps }) {
      const needs = helps?.bonus_words_to_next ?? BONUS_WORDS_A_HELP;
      const count = found.filter((find) => find.bonus).length;
      write(label, say("weave_bonus", { count }));
      element.title = say("weave_to_next_help", { count: needs });
      for (const [index, pip] of pips.entries()) {
        pip.classList.toggle("lit", index < pips.length - needs);
      }
    },
  };
}

/** One clue at a time, with its cells lit. A tap brings the next. @param {Grid} grid */
function clueStrip(grid) {
  const button = h("button", { type: "button", class: "clue", onmousedown: keepFocus });
  const element = h("div", { "aria-live": "polite" }, button);
  /** @type {GridEntry[]} */
  let clued = [];
  let chosen = "";
  /** @type {View} */
  let shown;

  /** @param {GridEntry | undefined} entry */
  function draw(entry) {
    chosen = entry ? nameOf(entry) : "";
    button.hidden = !entry;
    grid.mark("clued", entry ? grid.cellsIn(entry, shown) : []);
    const place = clued.findIndex((it) => nameOf(it) === chosen);
    button.onclick = () => draw(clued[(place + 1) % clued.length]);
    const more = clued.length > 1 ? ` ${place + 1}/${clued.length}` : "";
    const text = ` ${entry?.clue ?? ""}`;
    const picture = entry?.picture ? ` ${entry.picture}` : "";
    // Only a change is read out.
    if (button.textContent === chosen + picture + text + more) return;
    fill(
      button,
      h("b", {}, chosen),
      picture && h("i", "picture", picture),
      h("span", { dir: "auto" }, text),
      more && h("small", {}, more),
    );
  }

  return {
    element,
    /** @param {View} view */
    show(view) {
      shown = view;
      const known = clued.map(nameOf);
      clued = view.entries.filter(clueOf);
      const newest = clued.find((entry) => !known.includes(nameOf(entry)));
      draw(newest ?? clued.find((entry) => nameOf(entry) === chosen) ?? clued[0]);
    },
    /** Shows the clue of one of these, if there is one that is not on show. @param {GridEntry[]} entries */
    choose(entries) {
      const other = entries.find((entry) => clueOf(entry) && nameOf(entry) !== chosen);
      if (other) draw(other);
      return other !== undefined;
    },
  };
}
