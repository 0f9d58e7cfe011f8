/** @import { HomeworkReport } from "../generated/api.js" */
/** @import { Row } from "../lists/types.js" */
/** @import { OpenClass } from "./types.js" */
import { backend } from "../backend/index.js";
import { rich, say } from "../core/messages.js";
import { tableFile } from "../lists/contents.js";
import { fill, h } from "../ui/dom.js";
import { plainButton } from "../ui/forms.js";
import { copyDialog, hardestTitle } from "./copy-dialog.js";
import { actionButton } from "./parts.js";

/** The same words of the same homework get one place on the shelf, however often they are saved. @param {string} text */
const shelfKey = (text) =>
  String(
    [...text].reduce((hash, it) => (hash * 257n + BigInt(it.charCodeAt(0))) % (2n ** 61n - 1n), 0n),
  );

/** What a teacher can do with the hardest words. @param {OpenClass} open @param {() => HomeworkReport} latest */
export function hardestTools(open, latest) {
  const saved = h("p", { class: "note", role: "status" });

  async function makeList() {
    const { assignment, hardest, language } = latest();
    /** @type {Row[]} */
    const rows = hardest.map(({ word, clue }) => [word, clue]);
    const key = shelfKey(assignment.id + rows.map(([word]) => word).sort());
    const label = { name: hardestTitle(assignment), strict: assignment.strict };
    // The teacher may have edited that list since.
    const kept =
      (await backend.keptLists()).lists.find((it) => it.key === key) ??
      (await backend.saveList(key, label, tableFile(rows, language)));
    const list = h("a", { href: `/lists?edit=${key}` }, h("bdi", {}, kept.name));
    fill(saved, rich("classes_list_made", { list }));
  }

  const setAgain = () => copyDialog(open, latest().assignment, { hardest: true });
  const buttons = [
    actionButton(say("classes_make_list"), makeList),
    plainButton(say("classes_set_hardest"), setAgain),
  ];
  return h("div", "stack unprinted hardest-tools", h("div", "row", buttons), saved);
}
