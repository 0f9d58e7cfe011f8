import { backend } from "../backend/index.js";
import { say } from "../core/messages.js";
import { dropdown } from "../ui/choosers.js";
import { report } from "../ui/notice.js";
import { draftOf, isEmpty, listFile } from "./contents.js";
import { keepDraft } from "./drafts.js";
import { ListEditor } from "./editor.js";

/**
 * The editor, and the player's kept lists to fill it from.
 * @param {() => void} onChange @param {string} [draftKey] @param {(name: string) => void} [onPick]
 */
export async function listChoice(onChange, draftKey, onPick) {
  const [{ languages }, { lists }] = await Promise.all([
    backend.listChoices(),
    backend.keptLists(),
  ]);
  const hasWords = () => !isEmpty(editor.draft);
  /** @type {ListEditor} */
  const editor = new ListEditor(languages, () => {
    if (draftKey) keepDraft(draftKey, hasWords() ? editor.draft : null);
    kept.show("");
    onChange();
  });

  /** @param {string} key */
  async function pick(key) {
    const opened = await backend.keptList(key);
    editor.replace(draftOf(opened));
    kept.show(key);
    onPick?.(opened.kept.name);
  }

  /** @type {[string, string][]} */
  const choices = [["", say("lists_pick")]];
  for (const { key, name } of lists) choices.push([key, name]);
  const label = say("lists_yours");
  const kept = dropdown({ label, choices }, (key) => key && pick(key).catch(report));
  return {
    elements: [lists.length > 0 && kept.element, editor.element],
    editor,
    hasWords,
    /** Stores the table, and gives its id. Null if it will not do, which the editor then says. */
    store: async () =>
      (await editor.isPlayable()) ? (await backend.addList(listFile(editor.draft))).id : null,
    forgetDraft: () => draftKey && keepDraft(draftKey, null),
  };
}
