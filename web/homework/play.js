// Homework's words, in the shell that every game uses.

/** @import { View } from "../core/types.js" */
/** @import { Action } from "../play/actions.js" */

import { say } from "../core/messages.js";
import { answerBoxes } from "../play/answer-boxes.js";
import { Shell } from "../play/shell.js";
import { confirmFirst } from "../ui/dialog.js";
import { fill, h, icon } from "../ui/dom.js";
import { HomeworkSession } from "./session.js";

const BACK = "M19 12H5m6-6-6 6 6 6";
const EYE = "M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12m7 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0";
const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12";
const DOUBLE_PRESS_MS = 400;

/**
 * @param {import("../generated/api.js").HomeworkView} first
 * @param {import("./session.js").Sitting & {root: HTMLElement, name: string}} sitting
 */
export function playHomework(first, sitting) {
  const { root, signal, name } = sitting;
  const session = new HomeworkSession(first, sitting);
  const boxes = answerBoxes(() => shell.entry);
  const verdict = h("div", "verdict");
  /** A word with letters missing, which the pupil has been asked about. */
  let queried = "";
  /** The last attempt at this word, left on show to learn from. */
  let tried = "";
  /** @type {HTMLDialogElement | undefined} */
  let question;
  /** @type {number | undefined} */
  let roundDrawn;

  function check() {
    const { text: word, tiles } = shell.entry;
    if (!word) return session.tell(say("homework_spell_first"));
    // A slip of the finger should not cost a try, but a short spelling is an attempt too.
    if (tiles.length < (shell.view?.tiles.length ?? 0) && word !== queried) {
      queried = word;
      return session.tell(say("homework_letters_left"));
    }
    session.send({ move: "guess", word });
  }

  function askToShow() {
    const show = () => session.send({ move: "skip" });
    question = confirmFirst(say("homework_show_question"), say("homework_show_agree"), show, {
      warning: say("homework_show_warning", { is_return: session.homework.is_return }),
      refusal: say("homework_keep_trying"),
    });
    question.addEventListener("close", () => shell.entry.offerFocus());
  }

  /** @param {View | null} view @param {string} [guess] */
  function draw(view, guess) {
    if (guess === shell.entry.text) shell.entry.set("");
    if (guess || view?.phase !== "playing") queried = "";
    // It was asked about a word that another device has dealt with.
    if (view?.round !== roundDrawn || view?.phase !== "playing") question?.close();
    tried = guess ?? (view?.round === roundDrawn ? tried : "");
    roundDrawn = view?.round;
    if (tried && view?.result !== "right") {
      shell.entry.input.placeholder = say("homework_you_tried", { word: tried });
    }
    boxes.show(view, guess);
    fill(verdict, view?.phase === "between" && verdictOf(view));
    fill(onward, session.isLastWord ? say("homework_finish") : say("play_next_word"));
  }

  /** @type {Action[]} */
  const actions = [
    { label: say("homework_show"), move: "skip", icon: EYE, run: askToShow },
    { label: say("homework_hear"), move: "hint", icon: SPEAKER, run: () => session.hear() },
    { label: say("homework_letter"), move: "reveal" },
    { label: say("homework_check"), move: "guess", key: "Enter", run: check, primary: true },
    { label: say("play_next_word"), move: "next", key: "Enter", primary: true },
  ];
  const back = { type: "button", class: "icon-button back", "aria-label": say("homework_back") };
  /** @type {import("../play/types.js").Mode} */
  const mode = { view: session.shown, next() {}, session: (it) => session.attach(it) };
  const visit = { root, signal, params: new URLSearchParams(), start: false, mode };
  /** @type {Shell} */
  const shell = new Shell(first.game, visit, {
    meters: meters(name, session),
    tools: [h("button", { ...back, onclick: () => history.back() }, icon(BACK))],
    display: [h("div", "display", boxes.elements, verdict)],
    actions,
    keys: [{ key: say("play_key_enter"), does: say("homework_does_check") }],
    typed: boxes.spell,
    draw,
    // The session never shows the shell an end.
    ending: () => ({ title: "", line: "", details: [] }),
  });
  const [, hear, letter, , next] = shell.actions.element.children;
  const onward = next.lastElementChild ?? next;
  for (const help of [hear, letter]) help.append(h("small", {}, say("homework_counts_as_help")));
  ignoreDoubleEnter(shell, signal);
  shell.open();
}

/** @param {string} name @param {HomeworkSession} session @returns {import("../play/hud.js").Meter[]} */
function meters(name, session) {
  /** @param {number} round @param {number} rounds */
  const place = (round, rounds) => say("play_round", { round, rounds });
  const words = () => session.homework.words;
  return [
    [say("homework_pupil"), () => h("bdi", "pupil-name", name)],
    // The words that come back are counted apart, so that a miss does not move the finish away.
    [say("play_word"), ({ round }) => (round > words() ? null : place(round, words()))],
    [
      say("homework_another_go"),
      ({ round, rounds }) =>
        round > words() ? place(round - words(), (rounds ?? round) - words()) : null,
    ],
    [say("homework_tries_left"), () => session.homework.tries_left],
  ];
}

/** @param {View} view */
const verdictOf = ({ result }) =>
  result === "right"
    ? h("strong", "good", say("homework_praise"))
    : h("p", {}, say("homework_look"));

/** Its second half would send half a word, or pass a missed word before it is seen. @param {Shell} shell @param {AbortSignal} signal */
function ignoreDoubleEnter(shell, signal) {
  let last = -Infinity;
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isEnter = event.key === "Enter" && event.target === shell.entry.input;
    if (isEnter && event.timeStamp - last < DOUBLE_PRESS_MS && shell.view?.result !== "right") {
      event.stopPropagation();
    } else last = isEnter ? event.timeStamp : -Infinity;
  }
  addEventListener("keydown", onKey, { capture: true, signal });
}
