/** @import { List, ListChoices, Reading } from "../core/types.js" */
import { request, upload } from "../core/api.js";
import { fill, h } from "../ui/dom.js";
import { counted, labelled } from "../ui/forms.js";
import { report } from "../ui/notice.js";
import { button } from "./parts.js";

/** Where a host pastes a list. @param {() => void} use @param {() => void} drop */
export function listField(use, drop) {
  const placeholder = "friend\nschool\nbecause";
  const text = h("textarea", { rows: 4, spellcheck: "false", autocapitalize: "none", placeholder });
  const language = h("select", {}, h("option", { value: "" }, "Default (English)"));
  const title = h("summary");
  const note = h("p", { class: "note", role: "status" });
  const dropButton = button("Use built-in words", () => {
    text.value = "";
    fill(note);
    drop();
  });
  const element = h(
    "details",
    "own-words",
    title,
    labelled("Words", text),
    labelled("Language", language),
    h("div", "row", button("Use these words", use), dropButton),
    note,
  );
  /** @param {ListChoices} choices */
  const offer = ({ languages }) =>
    language.append(...languages.map(({ code, name }) => h("option", { value: code }, name)));
  const onOpen = () => request("GET", "/api/lists").then(offer, report);
  element.addEventListener("toggle", onOpen, { once: true });

  return {
    element,
    /** What is in the box, or "" if nothing is. */
    contents: () => text.value.trim() && `${language.value} ${text.value}`,
    /** Stores the list, and gives its id. */
    async store() {
      const query = language.value && `?language=${language.value}`;
      /** @type {List & Reading} */
      const list = await upload(`/api/lists${query}`, new Blob([text.value]));
      fill(
        note,
        `${counted(list.words, "word")} understood.`,
        list.skipped > 0 && ` Skipped ${counted(list.skipped, "item")}.`,
        list.looks_foreign && " Many have accents: choose their language to keep its letters.",
      );
      return list.id;
    },
    /** @param {boolean} inUse */
    show(inUse) {
      fill(title, inUse ? "Your own words: in use" : "Your own words");
      dropButton.hidden = !inUse;
    },
  };
}
