/** @import { View } from "../core/types.js" */

import { say } from "../core/messages.js";
import { submitAction } from "../play/actions.js";
import { rackTitle } from "../play/ending.js";
import {
  answersByLength,
  findsLine,
  hintsButton,
  isFind,
  isRepeat,
  rackMeters,
  rankMeter,
} from "../play/finds.js";
import { loadPlaying, Shell } from "../play/shell.js";
import { wordButton } from "../play/word-button.js";
import { fill, h, unseen } from "../ui/dom.js";
import { counted, face, suitScript, tilesOf, writtenTiles } from "../ui/format.js";
import { landing, pop, pulse } from "../ui/motion.js";
import { loadStyles } from "../ui/styles.js";

loadStyles("warp");
// With nothing to choose, it always plays at once.
loadPlaying("warp").catch(console.warn);

/** In pixels. */
const LARGEST_CELL = 72;
const SMALLEST_CELL = 12;
/** In cells, as warp.css draws them: the space between two slots, and a row's height. */
const GAP = 0.6;
const ROW = 1.25;

/** @param {import("../core/router.js").Visit} visit */
export function mount(visit) {
  const rank = rankMeter();
  const hints = hintsButton(() => shell, { withFinds: true });
  const slots = h("ol", { class: "slots", "aria-label": say("warp_slots"), tabindex: 0 });
  const bonus = h("p", "bonus-words");
  /** @type {string[]} */
  let drawn = [];
  /** @type {number[]} */
  let lengths = [];
  const resizing = new ResizeObserver(() => fit(slots, lengths));
  resizing.observe(slots);
  visit.signal.addEventListener("abort", () => resizing.disconnect());

  /** @param {View} view */
  function drawSlots(view) {
    const before = String(lengths);
    lengths = view.slots.map((text) => tilesOf(text, view).length);
    const isNew = before !== String(lengths);
    suitScript(slots, view.tiles);
    if (isNew) fill(slots);
    view.slots.forEach((text, index) => {
      if (isNew) slots.append(slot(text, view));
      else if (text !== drawn[index]) slots.children[index].replaceWith(slot(text, view));
      slots.children[index].classList.toggle("latest", text === view.found.at(-1)?.word);
    });
    drawn = view.slots;
    if (isNew) fit(slots, lengths);
  }

  /** Shows where a word has gone, or already was. @param {string} word @param {View} view */
  function point(word, view) {
    const cells = [...(slots.children[view.slots.indexOf(word)]?.querySelectorAll(".cell") ?? [])];
    const targets = cells.length > 0 ? cells : [bonus];
    if (isFind(view)) {
      shell.flyTo(word, targets);
      for (const [index, cell] of cells.entries()) pop(cell, landing(index));
    } else if (isRepeat(view)) for (const [index, it] of targets.entries()) pulse(it, index * 40);
  }

  function submit() {
    if (shell.entry.text !== "ww") return shell.submit();
    shell.entry.set("");
    shell.send({ move: "shuffle" });
  }

  /** @type {Shell} */
  const shell = new Shell("warp", visit, {
    meters: rackMeters(),
    wheel: true,
    ask: hints.open,
    side: [rank.element, slots, bonus],
    actions: [
      { label: say("play_give_up"), move: "quit" },
      hints.action,
      { label: say("play_shuffle"), move: "shuffle" },
      { ...submitAction(), run: submit },
    ],
    keys: [
      { key: say("play_key_enter"), does: say("play_does_submit") },
      { key: say("warp_key_shuffle"), does: say("play_does_shuffle") },
      { key: "?", does: say("play_does_hints") },
    ],
    draw(view, guess) {
      if (!view) return;
      const extras = view.found
        .filter((find) => find.bonus)
        .reverse()
        .flatMap(({ word }) => [", ", wordButton(word, view, { crowded: true })]);
      rank.show(view);
      hints.show(view);
      drawSlots(view);
      fill(
        bonus,
        h("span", "eyebrow", say("play_bonus_words"), " "),
        extras.length > 0 ? h("strong", {}, extras.slice(1)) : say("warp_no_bonus"),
      );
      if (guess) point(guess, view);
    },
    ending: (view) => ({
      title: rackTitle(view),
      line: findsLine(view),
      details: answersByLength(view),
    }),
  });
  shell.open();
}

/** Gives the slots the largest cells at which all their rows fit. @param {HTMLElement} slots @param {number[]} lengths */
function fit(slots, lengths) {
  const { clientWidth: width, clientHeight: height } = slots;
  /** @param {number} cell */
  function fits(cell) {
    let rows = 0;
    let room = 0;
    for (const length of lengths) {
      const needs = (length + GAP) * cell;
      if (needs > room) [rows, room] = [rows + 1, width - 1 + GAP * cell];
      room -= needs;
      if (room < 0) return false;
    }
    return rows * ROW * cell <= height;
  }
  let cell = LARGEST_CELL;
  while (cell > SMALLEST_CELL && !fits(cell)) cell--;
  slots.style.setProperty("--cell", `${cell}px`);
}

/** @param {string} text A word, or a dash for each letter. @param {View} view */
function slot(text, view) {
  const empty = text.startsWith("-");
  const rival = view.taken.find(({ word }) => word === text)?.by;
  const cells = writtenTiles(text, view).map((letter) => h("span", "cell", face(letter)));
  return h(
    "li",
    `slot${empty ? "" : rival ? " taken" : " filled"}`,
    h("span", { "aria-hidden": "true", lang: view.language }, cells),
    empty
      ? unseen(say("page_letters", counted(text.length)))
      : wordButton(text, view, { crowded: true }),
    rival && unseen(say("play_claimed_by", { name: rival })),
  );
}
