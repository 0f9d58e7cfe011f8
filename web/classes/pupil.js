// One pupil: their work over the weeks, and what the teacher can change.

/** @import { Pupil, PupilHistory } from "../generated/api.js" */
/** @import { OpenClass } from "./types.js" */
import { say } from "../core/messages.js";
import { h } from "../ui/dom.js";
import { plainButton } from "../ui/forms.js";
import { showNotice } from "../ui/notice.js";
import { markKey, markSign, wordDetails } from "../ui/report-grid.js";
import { longList } from "./long-list.js";
import { LONGEST_NAME } from "./names-field.js";
import { askingButton, classPath, linkButton, renameDialog, show, textBox } from "./parts.js";
import { dueLine, facts, namer, titleOf } from "./wording.js";

const MARKS = /** @type {const} */ (["found", "helped", "missed"]);

/** @param {OpenClass} open */
export async function pupilView(open) {
  const { school, access, params } = open;
  const { pupil, assignments } = await access.history(params.get("pupil") || "-");
  const name = namer(school.pupils)(pupil);
  const weeks = longList(assignments, {
    text: ({ assignment, trouble }) =>
      facts(titleOf(assignment), dueLine(assignment), ...trouble.map(({ word }) => word)),
    draw: (week) => weekItem(school, week),
    step: 40,
    looks: "weeks",
  });
  return [
    h(
      "section",
      "sheet",
      h("h3", "title", h("bdi", {}, name)),
      h("div", "row", tools(open, pupil, name)),
    ),
    h(
      "section",
      "sheet",
      h("h3", {}, say("classes_weeks")),
      assignments.some(({ trouble }) => trouble.length > 0) && markKey([...MARKS]),
      assignments.length > 0 ? weeks : h("p", "quiet", say("classes_no_homework")),
    ),
  ];
}

/** @param {OpenClass} open @param {Pupil} pupil @param {string} name */
function tools({ school, access, signal }, pupil, name) {
  const card = classPath(school, { view: "cards", pupil: pupil.id });
  const rename = () =>
    renameDialog(say("classes_rename_pupil", { name }), textBox(LONGEST_NAME, pupil.name), (name) =>
      access.renamePupil(pupil.id, name).then(() => show(signal)),
    );
  const recoding = {
    question: say("classes_recode_question", { name }),
    warning: say("classes_recode_warning"),
    answer: say("classes_recode_answer"),
  };
  async function recode() {
    await access.replaceCode(pupil.id);
    showNotice(say("classes_recoded", { name: pupil.name }));
    show(signal, card);
  }
  const removing = {
    question: say("classes_remove_question", { name }),
    warning: say("classes_remove_warning"),
    answer: say("classes_remove_answer"),
  };
  async function remove() {
    await access.removePupil(pupil.id);
    showNotice(say("classes_removed", { name }));
    show(signal, classPath(school, { view: "pupils" }));
  }
  return [
    linkButton(say("classes_card"), card),
    plainButton(say("classes_print"), () => print()),
    plainButton(say("classes_rename"), rename),
    askingButton(say("classes_recode"), recoding, recode),
    askingButton(say("classes_remove"), removing, remove),
  ];
}

/** @param {{id: string}} school @param {PupilHistory["assignments"][number]} week */
function weekItem(school, week) {
  const { assignment, status, late, trouble } = week;
  const href = classPath(school, { view: "report", assignment: assignment.id });
  const bar = MARKS.map((mark) => {
    const part = h("span", mark);
    part.style.width = `${(100 * week[mark]) / assignment.words}%`;
    return part;
  });
  const counts = facts(
    say("classes_found_count", { count: week.found, words: assignment.words }),
    week.helped > 0 && say("classes_helped_count", { count: week.helped }),
    week.missed > 0 && say("classes_missed_count", { count: week.missed }),
  );
  const sorted = [...trouble].sort((a, b) => a.word.localeCompare(b.word));
  const words = sorted.map((it) =>
    h("li", {}, markSign(it.mark), h("span", {}, wordDetails(it.word, it, assignment.language))),
  );
  return h(
    "li",
    {},
    h("a", { href }, h("bdi", {}, titleOf(assignment))),
    h("p", "note quiet", facts(dueLine(assignment), say("classes_status", { status, late }))),
    status !== "not_started" && [h("div", "bar", bar), h("p", "note", counts)],
    words.length > 0 && h("ul", "note trouble", words),
  );
}
