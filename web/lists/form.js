// Makes a kept list, or edits one.

/** @import { LanguageName, OpenedList } from "../generated/api.js" */
import { backend } from "../backend/index.js";
import { say } from "../core/messages.js";
import { go } from "../core/router.js";
import { inSite } from "../core/site.js";
import { keep, recall } from "../core/storage.js";
import { fill, h } from "../ui/dom.js";
import { labelled, plainButton } from "../ui/forms.js";
import { submitter } from "../ui/submitter.js";
import { draftOf, haveSameTable, isEmpty, listFile, newDraft } from "./contents.js";
import { keepDraft, recallDraft } from "./drafts.js";
import { ListEditor } from "./editor.js";
import { nameOfFile, newKey } from "./files.js";
import { playAddress, sharing } from "./sharing.js";
import { nameBox } from "./shelf.js";

/**
 * With `opened`, the ways to play and share that list come first.
 * @param {LanguageName[]} languages @param {AbortSignal} signal @param {OpenedList} [opened]
 */
export async function listForm(languages, signal, opened) {
  let kept = opened?.kept;
  const key = kept?.key ?? newKey();
  const draftKey = kept?.key ?? "new list";
  const nameKey = `name of ${draftKey}`;
  const saved = opened ? draftOf(opened) : newDraft();
  const name = nameBox(recall("localStorage", nameKey) ?? kept?.name);
  name.addEventListener("input", () => keep("localStorage", nameKey, name.value));
  const editor = new ListEditor(languages, draw);
  const { button, fault, onsubmit } = submitter(say("lists_save"), save);
  const discard = plainButton(say("lists_discard"), () => editor.replace(saved));
  const ways = h("div", "stack");
  const unsaved = h("p", "note advice", say("lists_unsaved"));
  let drafted = saved;

  function draw() {
    const { draft } = editor;
    const differs = opened ? !haveSameTable(draft, saved) : !isEmpty(draft);
    // The link would deal other words than the table shows. It keeps its room, or the table would jump.
    ways.classList.toggle("stale", differs);
    unsaved.hidden = discard.hidden = !opened || !differs;
    name.placeholder = suggestedName();
    if (draft !== drafted) keepDraft(draftKey, differs ? draft : null);
    drafted = draft;
  }

  /** Never made of the words, since a list's name is on show beside its code. */
  function suggestedName() {
    return kept?.name || nameOfFile(editor.draft.file?.name ?? "") || say("lists_unnamed");
  }

  async function save() {
    if (!(await editor.isPlayable())) return;
    const label = { name: name.value.trim() || suggestedName(), strict: kept?.strict ?? true };
    // A table has no frequencies, so saving it again might not give the same list.
    if (opened && haveSameTable(editor.draft, saved)) await backend.labelList(key, label);
    else await backend.saveList(key, label, listFile(editor.draft));
    keep("localStorage", nameKey, null);
    await keepDraft(draftKey, null);
    if (!signal.aborted) go(`/lists?edit=${key}`);
  }

  const draft = await recallDraft(draftKey);
  editor.start(saved);
  if (draft) editor.replace(draft);
  const form = h(
    "form",
    { class: "sheet", onsubmit },
    h("h2", {}, opened ? say("lists_edit_heading") : say("lists_heading")),
    !opened && h("p", "note quiet", say("lists_about")),
    editor.element,
    labelled(say("lists_name"), name),
    fault,
    h("div", "row", button, discard),
  );
  if (!kept) return [form];
  const play = h("a", { class: "button primary", href: playAddress(kept) }, say("lists_play_this"));
  const shared = sharing(kept, signal, (changed) => {
    kept = changed;
    play.href = playAddress(changed);
  });
  const sheet = { class: "button", href: inSite(`/worksheet?list=${key}`) };
  fill(ways, play, shared, h("a", sheet, say("lists_make_worksheet")));
  const heading = h("h2", { dir: "auto" }, kept.name);
  return [h("section", "sheet", heading, h("div", "saved", ways, unsaved)), form];
}
