/** @import { Assignment } from "../generated/api.js" */
/** @import { OpenClass } from "./types.js" */
import { localDate } from "../core/dates.js";
import { say } from "../core/messages.js";
import { go } from "../core/router.js";
import { dropdown } from "../ui/choosers.js";
import { h } from "../ui/dom.js";
import { labelled } from "../ui/forms.js";
import { showNotice } from "../ui/notice.js";
import { comingFriday, daysAfter, dueField } from "./due-field.js";
import { classPath, formDialog, textBox } from "./parts.js";
import { rememberedClasses } from "./remembered.js";
import { LONGEST_TITLE, titleOf } from "./wording.js";

/** A name for an assignment's hardest words, short enough for a title or a list. @param {Assignment} assignment */
export const hardestTitle = (assignment) =>
  [...say("classes_hardest_title", { title: titleOf(assignment) })]
    .slice(0, LONGEST_TITLE)
    .join("")
    .trim();

/**
 * Sets homework again, a week later or for another class that this device remembers.
 * @param {OpenClass} open @param {Assignment} assignment @param {{hardest: boolean}} which
 */
export function copyDialog({ school, access, signal }, assignment, { hardest }) {
  const others = rememberedClasses().filter(({ id }) => id !== school.id);
  /** @type {(typeof others)[number] | undefined} */
  let other;

  function suggestedDate() {
    const date = other ? assignment.due : daysAfter(assignment.due, 7);
    return date < localDate() ? comingFriday() : date;
  }

  let suggested = suggestedDate();
  const due = dueField(suggested);
  const title = textBox(
    LONGEST_TITLE,
    hardest ? hardestTitle(assignment) : assignment.title,
    false,
  );
  /** @type {[string, string][]} */
  const choices = [school, ...others].map(({ id, name }) => [id, name]);
  const classes = dropdown({ label: say("classes_copy_to"), choices }, (chosen) => {
    other = others.find(({ id }) => id === chosen);
    if (due.box.value === suggested) due.show(suggestedDate());
    suggested = suggestedDate();
  });

  async function copy() {
    const target = other ?? school;
    const to = other && { class: other.id, teacher_key: other.key };
    const terms = { due: due.box.value, title: title.value.trim(), hardest, to };
    const made = await access.copyAssignment(assignment.id, terms);
    showNotice(say("classes_was_set", { title: titleOf(made) }));
    if (!signal.aborted) go(classPath(target));
  }

  const fields = [
    others.length > 0 && h("div", "pair columns", classes.element),
    labelled(say("classes_title"), title),
    due.element,
    others.length === 0 && h("p", "note quiet", say("classes_copy_elsewhere")),
  ];
  const heading = hardest ? say("classes_hardest_heading") : say("classes_copy_heading");
  formDialog(heading, fields, say("classes_set"), copy);
}
