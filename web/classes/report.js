// An assignment's report, which follows the pupils as they work.

/** @import { HomeworkReport } from "../generated/api.js" */
/** @import { OpenClass } from "./types.js" */
import { isRefusal } from "../backend/refusal.js";
import { dateLocale } from "../core/locale.js";
import { rich, say } from "../core/messages.js";
import { fill, h } from "../ui/dom.js";
import { saveFile } from "../ui/export.js";
import { counted } from "../ui/format.js";
import { plainButton } from "../ui/forms.js";
import { showNotice } from "../ui/notice.js";
import { markKey, reportGrid } from "../ui/report-grid.js";
import { troubleTable, withCommas } from "../ui/report-table.js";
import { openWorksheet } from "../worksheet/hand-over.js";
import { copyDialog } from "./copy-dialog.js";
import { hardestTools } from "./hardest.js";
import { actionButton, askingButton, classPath, linkButton, show } from "./parts.js";
import { keepingPlace, patch } from "./patch.js";
import { poll } from "./poll.js";
import { dueLine, facts, namer, titleOf } from "./wording.js";
import { wordsOf } from "./words.js";

const STATUSES = /** @type {const} */ (["not_started", "started", "done"]);

/** @param {OpenClass} open */
export async function reportView(open) {
  const { school, access, params, signal } = open;
  const id = params.get("assignment") || "-";
  const nameOf = namer(school.pupils);
  let report = await access.report(id);
  let heardAt = new Date();

  const drawParts = () => {
    const pupils = report.pupils.map((pupil) => ({ ...pupil, name: nameOf(pupil) }));
    const named = { ...report, pupils };
    return [heading(named), progress(named), hardest(named), grid(named, school)];
  };
  const parts = drawParts();
  const live = h("p", { class: "note live unprinted", role: "status" });
  const printed = h("p", "note quiet printed");
  const reuse = hardestTools(open, () => report);
  const page = h(
    "div",
    "homework-report",
    h(
      "section",
      "sheet",
      parts[0],
      printed,
      h(
        "div",
        "row",
        tools(open, () => report),
      ),
      live,
    ),
    h("section", "sheet", parts[1]),
    h("section", "sheet", h("h4", {}, say("classes_hardest")), parts[2], reuse),
    h("section", "sheet", h("h4", {}, say("classes_by_word")), parts[3]),
  );

  /** @param {boolean} isLost */
  function tell(isLost) {
    const time = heardAt.toLocaleString(dateLocale(), { dateStyle: "medium", timeStyle: "short" });
    const said = isLost ? say("classes_connection_lost", { time }) : say("classes_live");
    if (live.textContent !== said) fill(live, said);
    live.classList.toggle("lost", isLost);
    fill(printed, say("classes_as_of", { time }));
    reuse.hidden = report.hardest.length === 0;
  }

  /** @param {HomeworkReport} latest */
  function update(latest) {
    const isSame = JSON.stringify(latest) === JSON.stringify(report);
    [report, heardAt] = [latest, new Date()];
    if (isSame) return tell(false);
    keepingPlace([...page.querySelectorAll("h4, .hardest-tools, tbody")], () => {
      for (const [index, part] of drawParts().entries()) patch(parts[index], part);
      tell(false);
    });
  }

  /** If the homework, the class or its link has gone, the view that opens says so. @param {unknown} error */
  const failed = (error) => (isRefusal(error, "not_found") ? show(signal) : tell(true));

  tell(false);
  poll(() => access.report(id).then(update, failed), signal);
  return page;
}

/** @param {OpenClass} open @param {() => HomeworkReport} latest */
function tools(open, latest) {
  const { school, access, signal } = open;
  const { assignment } = latest();
  const title = titleOf(assignment);

  async function saveSpreadsheet() {
    const { title, due } = latest().assignment;
    const name = [school.name, title, due].join(" ").replace(/[^\p{L}\p{M}\p{N}-]+/gu, " ");
    saveFile(await access.spreadsheet(assignment.id), `${name.trim()}.csv`);
  }

  const deleting = {
    question: say("classes_drop_question", { title }),
    warning: say("classes_drop_warning"),
    answer: say("classes_drop_answer"),
  };
  async function remove() {
    await access.deleteAssignment(assignment.id);
    showNotice(say("classes_deleted", { name: title }));
    show(signal, classPath(school));
  }

  return [
    plainButton(say("classes_print"), () => print()),
    actionButton(say("classes_save_csv"), saveSpreadsheet),
    plainButton(say("page_worksheet"), () => openWorksheet(title, wordsOf(latest()))),
    plainButton(say("classes_copy"), () =>
      copyDialog(open, latest().assignment, { hardest: false }),
    ),
    linkButton(say("classes_edit"), classPath(school, { view: "set", assignment: assignment.id })),
    askingButton(say("classes_drop"), deleting, remove),
  ];
}

/** @param {HomeworkReport} report */
function heading({ assignment }) {
  const { words, strict, speech } = assignment;
  const about = facts(
    dueLine(assignment),
    say("page_words", counted(words)),
    say("classes_is_strict", { strict }),
    speech && say("classes_is_spoken"),
  );
  return h(
    "div",
    {},
    h("h3", "title", h("bdi", {}, titleOf(assignment))),
    h("p", "note quiet", about),
  );
}

/** @param {HomeworkReport} report */
function progress({ pupils }) {
  const groups = STATUSES.map((status) => {
    const members = pupils.filter((pupil) => pupil.status === status);
    const names = members.map(({ name, late }) => {
      const who = h("bdi", {}, name);
      return late ? [h("b", "late", rich("classes_late_pupil", { who }))] : [who];
    });
    const title = say("classes_group", { status, count: members.length });
    return h(
      "div",
      { "data-status": status },
      h("h4", {}, title),
      h("p", "note", withCommas(names)),
    );
  });
  return h("div", "progress", groups);
}

/** @param {HomeworkReport} report */
function hardest({ hardest, words, pupils, language }) {
  const rows = hardest.map(({ word, missed, helped, asked }) => ({
    word,
    count: say("classes_trouble_count", { count: missed + helped, asked }),
    attempts: pupils.map(({ name, attempts }) => ({ name, ...attempts[words.indexOf(word)] })),
  }));
  const isBegun = pupils.some(({ found }) => found > 0);
  const content =
    rows.length > 0
      ? troubleTable(say("classes_word"), rows, ["missed", "helped"], language)
      : h("p", "quiet", isBegun ? say("classes_no_trouble") : say("classes_no_answers"));
  const group = { role: "group", tabindex: 0, "aria-label": say("classes_hardest") };
  return h("div", { class: "missed-words", ...group }, content);
}

/** @param {HomeworkReport} report @param {{id: string}} school */
function grid({ words, pupils, language }, school) {
  const rows = pupils.map(({ id, name, status, late, attempts }) => ({
    heading: h(
      "a",
      { href: classPath(school, { view: "pupil", pupil: id }) },
      h("bdi", {}, name),
      h("small", { class: late && "late" }, say("classes_status", { status, late })),
    ),
    attempts,
  }));
  const key = markKey(["found", "helped", "missed", "not_reached"]);
  return h("div", "stack by-word", key, reportGrid(words, rows, language));
}
