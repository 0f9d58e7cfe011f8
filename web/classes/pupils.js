/** @import { OpenClass } from "./types.js" */
import { Refusal } from "../backend/refusal.js";
import { say } from "../core/messages.js";
import { h } from "../ui/dom.js";
import { showNotice } from "../ui/notice.js";
import { longList } from "./long-list.js";
import { namesField } from "./names-field.js";
import { actionForm, classPath, linkButton, show } from "./parts.js";
import { namer } from "./wording.js";

/** @param {OpenClass} open */
export function pupilsView({ school, access, signal }) {
  const { pupils } = school;
  const nameOf = namer(pupils);
  const names = namesField(
    `names for ${school.id}`,
    pupils.map(({ name }) => name),
  );

  async function add() {
    if (names.read().length === 0) throw new Refusal("invalid", say("classes_no_names"));
    const added = await access.addPupils(names.read());
    names.forgetDraft();
    showNotice(say("classes_added", { count: added.pupils.length }));
    show(signal);
  }

  const list = longList(pupils, {
    text: nameOf,
    draw(pupil) {
      const href = classPath(school, { view: "pupil", pupil: pupil.id });
      return h("li", {}, h("a", { href }, h("bdi", {}, nameOf(pupil))));
    },
    step: 60,
    looks: "links pupils",
  });
  const cards = linkButton(
    say("classes_print_cards"),
    classPath(school, { view: "cards" }),
    "button primary",
  );
  return [
    pupils.length > 0 &&
      h(
        "section",
        "sheet",
        h(
          "div",
          "headed",
          h("h3", {}, say("classes_pupil_count", { count: pupils.length })),
          cards,
        ),
        h("p", "note quiet", say("classes_pupils_about")),
        list,
      ),
    h(
      "section",
      "sheet",
      h("h3", {}, say("classes_add_heading")),
      actionForm([names.element], say("classes_add"), add),
    ),
  ];
}
