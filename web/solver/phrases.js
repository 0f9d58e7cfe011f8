// The tab that finds phrases, and narrows them as their words are kept and dropped.

/** @import { BestPhrases } from "../generated/api.js" */
/** @import { Context } from "./panel.js" */

import { backend } from "../backend/index.js";
import { say } from "../core/messages.js";
import { segments } from "../ui/choosers.js";
import { fill, h, icon, unseen } from "../ui/dom.js";
import { counted, face, spelled } from "../ui/format.js";
import { labelled, ticked } from "../ui/forms.js";
import { namesSwitch, panel, textBox, tickBox } from "./panel.js";

const CROSS = "m7 7 10 10M17 7 7 17";

/** @param {string} name */
const limit = (name) =>
  h(
    "select",
    { name },
    h("option", { value: "" }, say("solver_no_limit")),
    [2, 3, 4, 5, 6].map((number) => h("option", {}, number)),
  );

/** @param {HTMLSelectElement} menu */
const limitIn = (menu) => Number(menu.value) || undefined;

/** @param {HTMLInputElement} box */
const wordsIn = (box) => box.value.split(/[\s,]+/).filter(Boolean);

/** @param {HTMLInputElement} box @param {string} word */
const placeIn = (box, word) =>
  wordsIn(box).findIndex((it) => it.toLowerCase() === word.toLowerCase());

/** @param {HTMLInputElement} box @param {string} word @returns {boolean} Whether it was there. */
function takeOut(box, word) {
  const place = placeIn(box, word);
  box.value = wordsIn(box)
    .filter((_, at) => at !== place)
    .join(" ");
  return place >= 0;
}

/** @param {Context} context */
export function phrasesPanel(context) {
  const text = textBox("text", say("solver_text_example"));
  const shape = textBox("shape", say("solver_shape_example"));
  const [include, exclude] = [textBox("include"), textBox("exclude")];
  const [most, shortest] = [limit("max_words"), limit("min")];
  const common = tickBox("common");
  const names = namesSwitch(context);
  const chips = h("ul", "chips");
  const picked = h("div", { class: "picked", tabindex: -1 }, chips);
  let isKeeping = true;

  /** The button that was pressed is about to go, and the new answer starts from the top. */
  function step() {
    context.onChange(true);
    tab.refresh();
    picked.focus();
  }

  /** @param {string} word */
  function pick(word) {
    const wasKept = takeOut(include, word);
    takeOut(exclude, word);
    const box = isKeeping ? include : exclude;
    if (!(isKeeping && wasKept)) box.value = [...wordsIn(box), word].join(" ");
    step();
  }

  /** @param {HTMLInputElement} box @param {string} word */
  function chip(box, word) {
    const isKept = box === include;
    const label = say(isKept ? "solver_undo_keep" : "solver_undo_drop", { word });
    const onclick = () => takeOut(box, word) && step();
    const looks = { type: "button", class: "button", "aria-label": label, onclick };
    return h("li", {}, h("button", looks, h(isKept ? "b" : "s", {}, word), icon(CROSS)));
  }

  /** @param {string} phrase @param {string} language */
  function row(phrase, language) {
    const words = phrase.split(" ").flatMap((word, at) => {
      const isKept = placeIn(include, word) >= 0;
      const looks = { type: "button", "aria-pressed": isKept && "true" };
      return [at > 0 && " ", h("button", { ...looks, onclick: () => pick(word) }, word)];
    });
    return h("li", { lang: language }, words);
  }

  const tapping = segments(
    {
      label: say("solver_tap"),
      choices: [
        ["keep", say("solver_keep")],
        ["drop", say("solver_drop")],
      ],
    },
    (choice) => {
      isKeeping = choice === "keep";
    },
  );
  tapping.show("keep");
  const prompt = h("span", { class: "note quiet", "aria-hidden": "true" }, say("solver_tap"));
  const tap = h("div", "tapping", prompt, tapping.element);

  /** @param {BestPhrases} answer @param {{include: string, language: string}} query */
  function results(answer, { include: kept, language }) {
    const rows = answer.phrases.map((phrase) => row(phrase, language));
    const list = rows.length > 0 ? [tap, h("ol", "phrases", rows)] : [];
    const left = Boolean(kept && answer.left) && lettersLeft([...answer.left], language);
    return { summary: summaryOf(answer), details: [left, ...list] };
  }

  const tab = panel(context, {
    main: text,
    inputs: [labelled(say("solver_text"), text), labelled(say("solver_shape"), shape)],
    filters: [
      names.element,
      h(
        "details",
        "more",
        h("summary", {}, say("solver_more")),
        h(
          "div",
          "pair",
          labelled(say("solver_most_words"), most),
          labelled(say("solver_shortest"), shortest),
          labelled(say("solver_include"), include),
          labelled(say("solver_exclude"), exclude),
        ),
        ticked(say("solver_common"), common),
      ),
    ],
    above: picked,
    draw() {
      names.draw();
      // A shape has said both.
      most.disabled = shortest.disabled = Boolean(shape.value.trim());
      fill(
        chips,
        [include, exclude].flatMap((box) => wordsIn(box).map((word) => chip(box, word))),
      );
    },
    read: () => ({
      text: text.value.trim(),
      ...(shapeOf(shape.value) ?? { max_words: limitIn(most), min: limitIn(shortest) }),
      include: wordsIn(include).join(","),
      exclude: wordsIn(exclude).join(","),
      common: common.checked,
      proper: names.isOn(),
      language: context.language(),
    }),
    search: async (query) => results(await backend.bestPhrases(query), query),
  });
  return tab;
}

/** @param {string} typed */
function shapeOf(typed) {
  // A phone's keyboard makes one sign of three dots.
  const text = typed.trim().replaceAll("…", "...");
  if (!text) return null;
  return /\d/.test(text) ? { lengths: text } : { pattern: text };
}

/** @param {BestPhrases} answer */
function summaryOf({ phrases, complete, exact }) {
  const count = counted(phrases.length);
  if (complete) return say("solver_phrases_found", count);
  return say(exact ? "solver_phrases_best" : "solver_phrases_so_far", count);
}

/** @param {string[]} letters @param {string} language */
function lettersLeft(letters, language) {
  const tiles = letters.map((letter) => h("span", "tile plain", face(letter)));
  return h(
    "p",
    "letters-left",
    h("span", "eyebrow", say("solver_left")),
    unseen(` ${spelled(letters, language)}`),
    h("span", { class: "tiles", lang: language, "aria-hidden": "true" }, tiles),
  );
}
