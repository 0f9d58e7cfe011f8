// A teacher's way in: the classes that this device remembers, and a form for a new one.

import { createClass } from "../backend/classes.js";
import { linkForm } from "../classes/link-form.js";
import { namesField } from "../classes/names-field.js";
import { actionForm, classPath, textBox } from "../classes/parts.js";
import { rememberedClasses, rememberNew } from "../classes/remembered.js";
import { LONGEST_TITLE } from "../classes/wording.js";
import { say } from "../core/messages.js";
import { go } from "../core/router.js";
import { keep, recall } from "../core/storage.js";
import { fill, h } from "../ui/dom.js";
import { labelled } from "../ui/forms.js";

/** @param {import("../core/router.js").Visit} visit */
export function mount({ root, signal }) {
  const links = rememberedClasses().map((it) =>
    h("li", {}, h("a", { href: classPath(it) }, h("strong", { dir: "auto" }, it.name))),
  );
  fill(
    root,
    h(
      "div",
      "page classes",
      links.length > 0 &&
        h("section", "sheet", h("h2", {}, say("classes_yours")), h("ul", "links", links)),
      h(
        "section",
        "sheet",
        h("h2", {}, say("classes_new")),
        h("p", "note quiet", say("classes_about")),
        newClassForm(signal),
      ),
      h("section", "sheet", h("h2", {}, say("classes_have_one")), linkForm()),
      h("a", { class: "button", href: "/homework" }, say("classes_for_pupils")),
    ),
  );
}

/** @param {AbortSignal} signal */
function newClassForm(signal) {
  const box = textBox(LONGEST_TITLE, recall("sessionStorage", "class name"));
  box.addEventListener("input", () => keep("sessionStorage", "class name", box.value));
  const names = namesField("class names");
  async function make() {
    const { id, name, teacher_key } = await createClass(box.value.trim(), names.read());
    rememberNew(id, name, teacher_key);
    keep("sessionStorage", "class name", null);
    names.forgetDraft();
    if (!signal.aborted) go(classPath({ id }));
  }
  return actionForm([labelled(say("classes_name"), box), names.element], say("classes_make"), make);
}
