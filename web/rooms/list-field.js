import { backend } from "../backend/index.js";
import { say } from "../core/messages.js";
import { fill, h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { labelled } from "../ui/forms.js";
import { report } from "../ui/notice.js";
import { button } from "./parts.js";

/** Where a host pastes a list. @param {() => void} use @param {() => void} drop */
export function listField(use, drop) {
  const placeholder = say("lists_example");
  const text = h("textarea", { rows: 4, spellcheck: "false", autocapitalize: "none", placeholder });
  const language = h("select", {}, h("option", { value: "" }, say("lists_default_language")));
  const title = h("summary");
  const note = h("p", { class: "note", role: "status" });
  const dropButton = button(say("rooms_built_in"), () => {
    text.value = "";
    fill(note);
    drop();
  });
  const element = h(
    "details",
    "own-words",
    title,
    labelled(say("lists_words"), text),
    labelled(say("lists_language"), language),
    h("div", "row", button(say("lists_use"), use), dropButton),
    note,
  );
  /** @param {import("../generated/api.js").Choices} choices */
  const offer = ({ languages }) =>
    language.append(...languages.map(({ code, name }) => h("option", { value: code }, name)));
  const onOpen = () => backend.listChoices().then(offer, report);
  element.addEventListener("toggle", onOpen, { once: true });

  return {
    element,
    /** What is in the box, or "" if nothing is. */
    contents: () => text.value.trim() && `${language.value} ${text.value}`,
    /** Stores the list, and gives its id. */
    async store() {
      const list = await backend.addList(new Blob([text.value]), language.value);
      const sentences = [
        say("rooms_list_understood", counted(list.words)),
        list.skipped > 0 && say("rooms_list_skipped", counted(list.skipped)),
        list.looks_foreign && say("rooms_list_foreign"),
      ];
      fill(note, sentences.filter(Boolean).join(" "));
      return list.id;
    },
    /** @param {boolean} inUse */
    show(inUse) {
      fill(title, inUse ? say("rooms_list_in_use") : say("page_own_words"));
      dropButton.hidden = !inUse;
    },
  };
}
