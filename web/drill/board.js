// Asks a drill's racks, and shows each one's words once it has ended.

/** @import { DrillStep } from "../generated/api.js" */
/** @import { Run } from "./run.js" */

import { hasWords } from "../backend/language.js";
import { say } from "../core/messages.js";
import { INPUT } from "../play/shell.js";
import { announce, fill, h, isPageKey, keepFocus } from "../ui/dom.js";
import { capital, spelled } from "../ui/format.js";
import { plainButton } from "../ui/forms.js";
import { pop, shake } from "../ui/motion.js";
import { report } from "../ui/notice.js";
import { answerList } from "./answers.js";

/** @param {Run} run @param {import("../core/router.js").Visit} visit @param {() => void} onEnd */
export function showBoard(run, { root, signal }, onEnd) {
  const { language, name } = run.plan;
  const entry = new INPUT.Entry(() => rack.mark());
  /** @type {import("../play/rack.js").Rack} */
  const rack = new INPUT.Rack(entry);
  rack.language = language;
  const place = h("strong", "place");
  const done = h("div", "rank-bar");
  const meter = { role: "progressbar", "aria-label": say("study_progress") };
  const bar = h("div", { class: "rank-track", ...meter }, done);
  const left = h("p", "words-left");
  const verdict = h("p", { class: "reply", role: "status" });
  const words = h("div");
  const keys = h(
    "p",
    "keys",
    h("span", {}, h("kbd", {}, say("play_key_enter")), say("play_does_submit")),
    h("span", {}, h("kbd", {}, say("play_key_esc")), say("study_does_give_up")),
  );
  const giveUp = plainButton(say("play_give_up"), () => send(null));
  const submit = plainButton(say("play_submit"), guess, "button primary");
  const onward = plainButton(say("study_next"), next, "button primary");
  for (const button of [giveUp, submit, onward]) button.addEventListener("mousedown", keepFocus);
  /** Moves are judged in turn, however fast they are typed. @type {Promise<unknown>} */
  let line = Promise.resolve();

  /** @param {string | null} word */
  function send(word) {
    const asked = run.tally.asked;
    // One that waited behind its rack's last word must not count against the next rack.
    line = line
      .then(async () => run.tally.asked === asked && hear(await run.play(word)))
      .catch(report);
  }

  function guess() {
    if (!entry.text) return;
    send(entry.text);
    entry.set("");
  }

  /** @param {DrillStep | null} step */
  function hear(step) {
    if (!step || signal.aborted) return;
    draw();
    const word = [...(step.word ?? "")].map((letter) => capital(letter, language)).join("");
    const count = (run.question?.answers.length ?? 0) - step.found.length;
    const isFind = step.verdict === "found";
    if (!step.ended) tell(say(`study_verdict_${step.verdict}`, { word, count }), isFind);
    if (isFind) pop(left);
    else if (!step.ended) shake(entry.element);
  }

  /** @param {string} text @param {boolean} isGood */
  function tell(text, isGood) {
    fill(verdict, h("span", isGood ? "good" : "", text));
  }

  function next() {
    run.next();
    if (!run.question) {
      document.removeEventListener("keydown", onKey);
      return onEnd();
    }
    fill(verdict);
    draw();
    const letters = spelled([...run.question.rack], language);
    announce(`${place.textContent}. ${letters}. ${left.textContent}`);
  }

  function draw() {
    const { question, tally } = run;
    if (!question) return;
    const { ended, found } = run.progress;
    const tiles = [...question.rack];
    const has_dictionary = hasWords(language);
    entry.follow({ tiles, letters: question.rack, language, strict: false, has_dictionary });
    if (ended) entry.set("");
    entry.setOpen(!ended, false);
    rack.show(tiles);
    rack.setOpen(!ended);
    const number = tally.asked + (ended ? 0 : 1);
    fill(
      place,
      number > tally.racks
        ? say("study_place_in_misses")
        : say("study_place", { number, racks: tally.racks }),
    );
    const share = tally.asked / (tally.asked + tally.left);
    done.style.transform = `scaleX(${share})`;
    bar.setAttribute("aria-valuenow", String(Math.round(100 * share)));
    const count = question.answers.length;
    fill(left, say("study_words_left", { left: count - found.length, count }));
    left.classList.toggle("spent", Boolean(ended));
    for (const part of [entry.element, giveUp, submit, keys]) part.hidden = Boolean(ended);
    onward.hidden = !ended;
    if (ended) {
      tell(say(ended.isRight ? "study_right" : "study_verdict_given_up"), ended.isRight);
      const hasHooks = question.answers.some(({ front, back }) => front || back);
      const key = hasHooks && h("p", "footnote", say("hooks_key"));
      fill(words, answerList(question, language, found), key);
      onward.focus({ preventScroll: true });
    } else {
      const finds = found.map((word) => h("li", { class: "word", lang: language }, word));
      fill(words, finds.length > 0 && h("ul", "words", finds));
      entry.offerFocus();
    }
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!isPageKey(event)) return;
    const { key, target, repeat } = event;
    const isOnControl = target instanceof Element && target.closest("a, button");
    if (key === "Escape" && !repeat) send(null);
    else if ((key === "Enter" || key === " ") && !isOnControl) {
      event.preventDefault();
      if (!repeat) (run.progress.ended ? next : guess)();
    } else if (/^\p{L}$/u.test(key)) entry.input.focus({ preventScroll: true });
  }

  fill(
    root,
    h(
      "div",
      "page drill",
      h("div", "drill-head", place, h("span", { class: "quiet", dir: "auto" }, name), bar),
      h("div", "asking", left, rack.tray, rack.spoken, entry.element, verdict),
      h("div", "actions", giveUp, submit, onward),
      words,
      keys,
    ),
  );
  document.addEventListener("keydown", onKey, { signal });
  draw();
}
