// Sets homework, or changes it.

import { Refusal } from "../backend/refusal.js";
import { say } from "../core/messages.js";
import { keep, recall } from "../core/storage.js";
import { listChoice } from "../lists/choice.js";
import { haveSameTable, isFilled, newDraft } from "../lists/contents.js";
import { recallDraft } from "../lists/drafts.js";
import { h } from "../ui/dom.js";
/** @import { Assignment } from "../generated/api.js" */
/** @import { OpenClass } from "./types.js" */
import { explainedSwitch } from "../ui/explained-switch.js";
import { labelled, plainButton } from "../ui/forms.js";
import { showNotice } from "../ui/notice.js";
import { comingFriday, dueField } from "./due-field.js";
import { noClueNote } from "./no-clue.js";
import { actionForm, classPath, show, textBox } from "./parts.js";
import { LONGEST_TITLE, ownZone, titleOf } from "./wording.js";
import { wordsOf } from "./words.js";

const MOST_WORDS = 200;

/**
 * The words go with the homework, so that no stored list outlasts the class. Null if they will not
 * do, which the editor then says.
 * @param {import("../lists/editor.js").ListEditor} editor
 */
async function tableIn(editor) {
  if (!(await editor.isPlayable()) || !editor.verdict) return null;
  const { entries: count, language } = editor.verdict;
  // The server would refuse a very long list for its bytes, and not for its words.
  if (count > MOST_WORDS)
    throw new Refusal("invalid", say("classes_too_long", { limit: MOST_WORDS, count }));
  return { language, rows: editor.draft.rows.filter(isFilled) };
}

/** @param {OpenClass} open */
export async function assignmentForm({ school, access, params, signal }) {
  const id = params.get("assignment");
  const report = id ? await access.report(id) : null;
  const old = report?.assignment;
  const oldWords = report ? wordsOf(report) : newDraft();
  const isBegun = Boolean(old?.started);
  const draftKey = `homework ${school.id} ${id ?? "new"}`;
  const draft = await recallDraft(draftKey);
  /** @type {{title: string, due: string, strict: boolean, speech: boolean}} */
  const first = {
    title: "",
    due: comingFriday(),
    strict: true,
    speech: false,
    ...old,
    ...recall("sessionStorage", draftKey),
  };

  const title = textBox(LONGEST_TITLE, first.title, false);
  const due = dueField(first.due);
  const isStrict = old && isBegun ? old.strict : first.strict;
  const strict = explainedSwitch(
    "strict-means",
    say("lists_strict"),
    say("classes_strict_means"),
    isStrict,
  );
  const speech = explainedSwitch(
    "speech-means",
    say("classes_speech"),
    say("classes_speech_means"),
    first.speech,
  );
  strict.box.disabled = isBegun;
  const typed = () => ({
    title: title.value.trim(),
    due: due.box.value,
    strict: strict.box.checked,
    speech: speech.box.checked,
  });
  const keepTyped = () => keep("sessionStorage", draftKey, typed());

  let suggested = "";
  /** A list's name is the title, unless the teacher has typed one. @param {string} name */
  function suggestTitle(name) {
    if (title.value === suggested) title.value = name;
    suggested = name;
    keepTyped();
  }
  const words = isBegun ? null : await listChoice(() => {}, draftKey, suggestTitle);
  words?.editor.start(oldWords);
  // It is a draft only once it has been changed.
  words?.forgetDraft();
  if (draft) words?.editor.replace(draft);

  /** @param {string} path */
  function leave(path) {
    words?.forgetDraft();
    keep("sessionStorage", draftKey, null);
    show(signal, path);
  }
  const back = classPath(school, id ? { view: "report", assignment: id } : undefined);

  async function set() {
    const list = words && (await tableIn(words.editor));
    if (!list) return;
    const made = await access.assign({ ...typed(), list, zone: ownZone() });
    showNotice(say("classes_was_set", { title: titleOf(made) }));
    leave(back);
  }

  /** Only what was changed is sent, so that another device's changes stand. @param {Assignment} old */
  async function change(old) {
    const isSame = !words || haveSameTable(words.editor.draft, oldWords);
    const list = isSame ? undefined : await tableIn(words.editor);
    if (list === null) return;
    const before = new Map(Object.entries(old));
    const changed = Object.entries(typed()).filter(([name, value]) => before.get(name) !== value);
    const zone = due.box.value === old.due ? undefined : ownZone();
    await access.changeAssignment(old.id, { ...Object.fromEntries(changed), list, zone });
    leave(back);
  }

  const fields = [
    words ? words.elements : h("p", "note advice", say("classes_begun")),
    h("div", "two", labelled(say("classes_title"), title), due.element),
    strict.element,
    speech.element,
  ];
  const cancel = plainButton(say("page_cancel"), () => leave(back));
  const form = old
    ? actionForm(fields, say("classes_save"), () => change(old), cancel)
    : actionForm(fields, say("classes_set"), set, cancel);
  form.addEventListener("input", keepTyped);
  return h(
    "section",
    "sheet",
    h("h3", "title", old ? say("classes_edit_heading") : say("classes_set_heading")),
    !old && h("p", "note quiet", say("classes_set_about")),
    old && noClueNote(old),
    form,
  );
}
