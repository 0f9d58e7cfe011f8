import { Refusal } from "../backend/refusal.js";
import { say } from "../core/messages.js";
import { go } from "../core/router.js";
import { h } from "../ui/dom.js";
import { labelled } from "../ui/forms.js";
import { keyIn, offerKey } from "./keys.js";
import { actionForm, classPath } from "./parts.js";

/** Takes a class's secret link. An app on the home screen has no address bar to paste it into. */
export function linkForm() {
  const box = h("input", {
    type: "text",
    required: true,
    autocomplete: "off",
    spellcheck: "false",
  });
  const field = labelled(say("classes_paste_link"), box);
  const form = actionForm([field], say("classes_open"), async () => {
    const [, id, fragment = ""] = /\/classes\/([\w-]+)[^#]*(#.*)/.exec(box.value) ?? [];
    const key = keyIn(fragment);
    if (!key) throw new Refusal("invalid", say("classes_link_cut"));
    offerKey({ id, key });
    go(classPath({ id }));
  });
  form.classList.add("secret");
  return form;
}
