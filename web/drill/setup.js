// Chooses a drill's words, length and range, and takes a list from a file.

/** @import { Choice } from "./run.js" */
/** @import { Source } from "./sources.js" */

import { backend } from "../backend/index.js";
import { say } from "../core/messages.js";
import { wordsLanguage } from "../core/player.js";
import { go } from "../core/router.js";
import { inSite } from "../core/site.js";
import { keep, recall } from "../core/storage.js";
import { checkSize, nameOfFile, newKey } from "../lists/files.js";
import { confirmFirst } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { fileButton, labelled } from "../ui/forms.js";
import { sentence } from "../ui/notice.js";
import { drillPath, Run } from "./run.js";
import { allSources, deckOfList } from "./sources.js";

const LENGTHS = Array.from({ length: 14 }, (_, at) => at + 2);

/** Shows that the page is at work, for as long as a long list takes. @param {string} text */
export const working = (text) => h("label", "working", text, h("progress"));

/** @param {Partial<Choice>} given In place of the last choice. @param {string} [problem] Why it would not do. */
export async function setupForm(given, problem) {
  /** @type {Choice} */
  const choice = {
    deck: wordsLanguage(),
    length: "7",
    probability: "1-100",
    ...recall("localStorage", "drill choice"),
    ...given,
  };
  const words = h("select");
  const length = h(
    "select",
    {},
    LENGTHS.map((it) => h("option", { selected: String(it) === choice.length }, it)),
  );
  const range = h("input", {
    type: "text",
    value: choice.probability,
    required: true,
    autocomplete: "off",
    "aria-describedby": "range-help",
  });
  const fault = h("p", { class: "note bad", role: "alert" }, problem);
  const status = h("div", { class: "note", role: "status" });
  const start = h("button", "button primary", say("page_start"));
  const [bring, picker] = fileButton(say("study_bring"), offer);
  /** @type {Source[]} */
  let sources = [];

  /** @param {string} deck */
  async function showSources(deck) {
    sources = await allSources();
    fill(
      words,
      sources.map((it) => h("option", { value: it.deck }, it.name)),
    );
    words.value = deck;
    words.value ||= wordsLanguage();
  }

  /** @param {File} file */
  function offer(file) {
    const name = nameOfFile(file.name) || say("lists_unnamed");
    const key = sources.find(({ deck }) => deck === deckOfList(name))?.key;
    if (!key) return save(file, name, newKey());
    const replace = () => save(file, name, key);
    confirmFirst(say("study_replace_question", { name }), say("study_replace"), replace, {
      warning: say("study_replace_warning"),
    });
  }

  /** @param {File} file @param {string} name @param {string} key */
  async function save(file, name, key) {
    fill(fault);
    fill(status, working(say("study_reading", { name })));
    start.disabled = bring.disabled = true;
    try {
      checkSize(file);
      const language = sources[words.selectedIndex].words.language ?? wordsLanguage();
      const kept = await backend.saveList(key, { name }, { file, reading: { language } });
      const deck = deckOfList(kept.name);
      keep("localStorage", "drill choice", { ...chosen(), deck });
      await showSources(deck);
      fill(status, say("study_brought", { name: kept.name, ...counted(kept.entries) }));
    } catch (error) {
      fill(status);
      fill(fault, sentence(error));
    }
    start.disabled = bring.disabled = false;
  }

  const chosen = () => ({
    deck: words.value,
    length: length.value,
    probability: range.value.trim(),
  });

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    keep("localStorage", "drill choice", chosen());
    go(drillPath(chosen()), { start: true });
  }

  await showSources(choice.deck);
  return [
    unfinished(),
    h(
      "form",
      { class: "sheet", onsubmit },
      h("p", {}, say("study_about")),
      labelled(say("study_words"), words),
      h("div", "pair", labelled(say("study_length"), length), labelled(say("study_range"), range)),
      h("p", { class: "note quiet", id: "range-help" }, say("study_range_help")),
      fault,
      start,
      h("p", "note quiet", say("study_bring_help")),
      bring,
      picker,
      status,
    ),
    h("a", { class: "button", href: inSite("/practice") }, say("page_practice")),
  ];
}

function unfinished() {
  const run = Run.kept();
  if (!run?.question) return null;
  const about = `${run.plan.name} · ${say("study_racks_left", { count: run.tally.left })}`;
  const text = [h("strong", {}, say("study_continue")), h("span", "quiet", about)];
  return h("div", "links", h("a", { href: inSite(run.plan.path) }, text));
}
