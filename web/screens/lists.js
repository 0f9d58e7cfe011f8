/** @import { List, ListChoices, Pack, Reading } from "../core/types.js" */
import { request, upload } from "../core/api.js";
import { fill, h } from "../ui/dom.js";
import { counted, fileButton, labelled, sentence } from "../ui/forms.js";
import { listPath, shareLink } from "../ui/share.js";
import { loadStyles } from "../ui/styles.js";

await loadStyles("forms");

/** @param {import("../core/router.js").Visit} visit */
export async function mount({ root, signal }) {
  /** @type {ListChoices} */
  const { packs, languages } = await request("GET", "/api/lists");
  if (signal.aborted) return;
  const text = h("textarea", {
    rows: 7,
    spellcheck: "false",
    autocapitalize: "none",
    placeholder: "friend\nschool\nbecause",
  });
  const language = h(
    "select",
    { onchange: () => latest && send(latest) },
    h("option", { value: "" }, "Default (English)"),
    languages.map(({ code, name }) => h("option", { value: code }, name)),
  );
  const error = h("p", { class: "note bad", role: "alert" });
  const result = h("section", {
    class: "sheet",
    "aria-label": "Your list",
    tabindex: -1,
    hidden: true,
  });
  /** Kept, so that another language can read it again. @type {Blob | undefined} */
  let latest;
  let sent = 0;

  /** @param {Blob} list */
  async function send(list) {
    const mine = ++sent;
    const fresh = list !== latest;
    latest = list;
    fill(error);
    try {
      const reading = await upload(
        `/api/lists${language.value && `?language=${language.value}`}`,
        list,
      );
      if (mine !== sent) return;
      fill(result, understood(reading));
      result.hidden = false;
      if (fresh) result.focus();
    } catch (refusal) {
      if (mine !== sent) return;
      result.hidden = true;
      fill(error, sentence(refusal));
    }
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    send(new Blob([text.value]));
  }

  const form = h(
    "form",
    { class: "sheet", onsubmit },
    h("h2", {}, "Play any list"),
    h("p", "note quiet", "Paste words, or upload a text or CSV file, and get a link to share."),
    labelled("Words", text),
    labelled("Language", language),
    h(
      "div",
      "row",
      h("button", "button primary", "Use these words"),
      fileButton("Upload a file", send),
    ),
    error,
  );
  const shelf =
    packs.length > 0 &&
    h("section", "sheet", h("h2", {}, "Word packs"), h("ul", "links", packs.map(pack)));
  fill(root, h("div", "page", form, result, shelf));
}

/** @param {List & Reading} list */
function understood(list) {
  const { id, words, sample, skipped, skipped_examples, blocked, language, games } = list;
  const more = words - blocked - sample.length;
  const foreign =
    "Many of these words have accents. Choose their language above to keep its letters.";
  return [
    h("h2", {}, `${counted(words, "word")} understood`),
    list.looks_foreign && h("p", "note advice", foreign),
    h(
      "ul",
      { class: "words sample", lang: language, tabindex: 0, "aria-label": "Words understood" },
      sample.map((word) => h("li", "word", word)),
    ),
    more > 0 && h("p", "note quiet", `And ${counted(more, "more word")}.`),
    skipped > 0 &&
      h(
        "p",
        "note skipped",
        `Skipped ${counted(skipped, "item")}${skipped > skipped_examples.length ? ", such as" : ""}: ${skipped_examples.join(", ")}`,
      ),
    blocked > 0 && h("p", "note", `Games will leave out ${counted(blocked, "offensive word")}.`),
    ...(games.length > 0
      ? [
          ...shareLink(list),
          h("a", { class: "button primary", href: listPath(id) }, "Play this list"),
        ]
      : [h("p", "note bad", "No game can deal from these words. Add some longer ones.")]),
  ];
}

/** @param {Pack} pack */
function pack({ name, words }) {
  const link = h(
    "a",
    { href: listPath(name) },
    h("strong", {}, name),
    h("span", "quiet", counted(words, "word")),
  );
  return h("li", {}, link);
}
