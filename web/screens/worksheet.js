// Makes a worksheet of the words in the editor, which are the player's own: never of a list's code.

import { backend } from "../backend/index.js";
import { latestOnly } from "../core/latest.js";
import { say } from "../core/messages.js";
import { inSite } from "../core/site.js";
import { listChoice } from "../lists/choice.js";
import { draftOf, listFile } from "../lists/contents.js";
import { recallDraft } from "../lists/drafts.js";
import { fill, h } from "../ui/dom.js";
import { saveFile } from "../ui/export.js";
import { plainButton } from "../ui/forms.js";
import { report, sentence } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";
import { sheetChoices } from "../worksheet/choices.js";
import { takeHandedOver } from "../worksheet/hand-over.js";
import { sheetPreview } from "../worksheet/preview.js";

loadStyles("forms", "worksheet");

const DRAFT = "worksheet";
/** Lets a word be finished before the sheet is made again. */
const TYPING_MS = 250;

/** @param {string} key */
async function keptWords(key) {
  const opened = await backend.keptList(key);
  return { title: opened.kept.name, words: draftOf(opened) };
}

/** @param {import("../core/router.js").Visit} visit */
export async function mount({ root, params, signal }) {
  const key = params.get("list");
  const [list, draft, opened] = await Promise.all([
    listChoice(changed, DRAFT),
    recallDraft(DRAFT),
    key ? keptWords(key).catch(report) : takeHandedOver(),
  ]);
  if (signal.aborted) return;
  const choices = sheetChoices(changed, opened?.title);
  const preview = sheetPreview(signal);
  const status = h("p", { class: "note quiet", role: "status" });
  const fault = h("p", { class: "note bad", role: "alert" });
  const notes = h("ul", "note advice");
  /** @type {{html: string, title: string} | null} */
  let shown = null;
  /** Counts the changes, so that only the newest is shown. */
  let edition = 0;
  let timer = 0;
  /** A button that was pressed while the sheet was being made. @type {(() => void) | undefined} */
  let waiting;

  /** @param {string} label @param {() => void} act @param {string} [looks] */
  function button(label, act, looks) {
    const onclick = () => {
      if (output.hasAttribute("aria-busy")) waiting = act;
      else act();
    };
    return plainButton(label, onclick, looks);
  }

  function save() {
    if (shown) saveFile(new Blob([shown.html], { type: "text/html" }), `${shown.title}.html`);
  }

  const buttons = [
    button(say("worksheet_print"), () => print(), "button primary"),
    button(say("worksheet_save"), save),
  ];
  const output = h(
    "section",
    { class: "output", "aria-label": say("worksheet_preview") },
    h("div", "row", buttons, status),
    fault,
    notes,
    preview.element,
  );

  /** @param {import("../generated/api.js").Worksheet | null} made @param {string} [why] */
  function show(made, why) {
    shown = made && { html: made.html, title: preview.show(made.html) };
    if (!made) preview.clear();
    output.removeAttribute("aria-busy");
    for (const button of buttons) button.disabled = !made;
    fill(status, made ? say("worksheet_ready") : !why && say("worksheet_empty"));
    fill(fault, why);
    fill(
      notes,
      made?.notes.map((note) => h("li", {}, note)),
    );
    if (made && !signal.aborted) waiting?.();
    waiting = undefined;
  }

  /** @param {number} asked */
  async function make(asked) {
    const made = backend.worksheet(listFile(list.editor.draft), choices.options());
    const draw = await made.then(
      (sheet) => () => show(sheet),
      (error) => () => show(null, sentence(error)),
    );
    return () => asked === edition && draw();
  }
  const ask = latestOnly(make, (draw) => draw?.(), report);

  function changed() {
    edition++;
    clearTimeout(timer);
    if (!list.hasWords()) return show(null);
    output.setAttribute("aria-busy", "true");
    if (!shown) fill(status, say("worksheet_making"));
    timer = setTimeout(() => ask(edition), TYPING_MS);
  }

  show(null);
  if (draft) list.editor.start(draft);
  if (opened) {
    list.editor.replace(opened.words);
    // From here on the draft is the list, so a reload keeps what was changed in it.
    history.replaceState(null, "", inSite("/worksheet"));
  }
  const words = h(
    "details",
    { class: "sheet", open: !opened },
    h("summary", {}, h("h2", {}, say("worksheet_words"))),
    h("div", "stack", list.elements),
  );
  const sheet = h("section", "sheet", h("h2", {}, say("worksheet_choices")), choices.elements);
  fill(root, h("div", "page worksheet-maker", h("div", "stack", words, sheet), output));
}
