/** @import { Assignment } from "../generated/api.js" */
/** @import { OpenClass } from "./types.js" */

import { say } from "../core/messages.js";
import { go } from "../core/router.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { plainButton } from "../ui/forms.js";
import { longList } from "./long-list.js";
import { noClueNote } from "./no-clue.js";
import { classPath, linkButton } from "./parts.js";
import { dueLine, facts, titleOf } from "./wording.js";

/** The class's homework: what is due next comes first, then the past, latest first. @param {OpenClass} open */
export function assignmentsView({ school }) {
  const { assignments, pupils } = school;
  const coming = assignments.filter(({ overdue }) => !overdue).reverse();
  const past = assignments.filter(({ overdue }) => overdue);

  /** @param {Assignment} assignment */
  function draw(assignment) {
    const { id, words, done, overdue } = assignment;
    const about = facts(
      dueLine(assignment),
      say("page_words", counted(words)),
      overdue && say("classes_past"),
    );
    const link = h(
      "a",
      { href: classPath(school, { view: "report", assignment: id }), class: !overdue && "coming" },
      h("strong", {}, h("bdi", {}, titleOf(assignment))),
      h("span", {}, say("classes_done_count", { done, count: pupils.length })),
      h("span", "quiet", about),
    );
    const note = !overdue && noClueNote(assignment);
    const edit = () => go(classPath(school, { view: "set", assignment: id }));
    return h(
      "li",
      {},
      link,
      note && h("div", "advice no-clue", note, plainButton(say("classes_add_clues"), edit)),
    );
  }

  const set = linkButton(say("classes_set"), classPath(school, { view: "set" }), "button primary");
  const next =
    pupils.length > 0
      ? linkButton(say("classes_print_cards"), classPath(school, { view: "cards" }))
      : linkButton(say("classes_add"), classPath(school, { view: "pupils" }));
  const list = longList([...coming, ...past], {
    text: (it) => facts(titleOf(it), dueLine(it)),
    draw,
    step: 20,
    looks: "links assignments",
  });
  return h(
    "section",
    "sheet",
    h("div", "headed", h("h3", {}, say("classes_homework")), set),
    assignments.length > 0 ? list : h("p", "note", say("classes_first_steps")),
    assignments.every(({ started }) => started === 0) && h("div", "row", next),
  );
}
