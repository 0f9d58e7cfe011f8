/** @import { Pack } from "../generated/api.js" */

import { backend } from "../backend/index.js";
import { say } from "../core/messages.js";
import { fill, h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { fileButton, labelled, sentence } from "../ui/forms.js";
import { listAddress, shareLink } from "../ui/share.js";
import { loadStyles } from "../ui/styles.js";

await loadStyles("forms");

/** @param {import("../core/router.js").Visit} visit */
export async function mount({ root, signal }) {
  const { packs, languages } = await backend.listChoices();
  if (signal.aborted) return;
  const text = h("textarea", {
    rows: 7,
    spellcheck: "false",
    autocapitalize: "none",
    placeholder: say("lists_example"),
  });
  const language = h(
    "select",
    { onchange: () => latest && send(latest) },
    h("option", { value: "" }, say("lists_default_language")),
    languages.map(({ code, name }) => h("option", { value: code }, name)),
  );
  const error = h("p", { class: "note bad", role: "alert" });
  const result = h("section", {
    class: "sheet",
    "aria-label": say("lists_yours"),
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
      const summary = await backend.addList(list, language.value);
      if (mine !== sent) return;
      fill(result, understood(summary));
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
    h("h2", {}, say("lists_heading")),
    h("p", "note quiet", say("lists_about")),
    labelled(say("lists_words"), text),
    labelled(say("lists_language"), language),
    h(
      "div",
      "row",
      h("button", "button primary", say("lists_use")),
      fileButton(say("lists_upload"), send),
    ),
    error,
  );
  const shelf =
    packs.length > 0 &&
    h("section", "sheet", h("h2", {}, say("lists_packs")), h("ul", "links", packs.map(pack)));
  fill(root, h("div", "page", form, result, shelf));
}

/** @param {import("../backend/types.js").AddedList} list */
function understood(list) {
  const { id, words, sample, skipped, skipped_examples, blocked, language, games } = list;
  const more = words - blocked - sample.length;
  const foreign = say("lists_foreign");
  return [
    h("h2", {}, say("lists_understood", counted(words))),
    list.looks_foreign && h("p", "note advice", foreign),
    h(
      "ul",
      { class: "words sample", lang: language, tabindex: 0, "aria-label": say("lists_sample") },
      sample.map((word) => h("li", "word", word)),
    ),
    more > 0 && h("p", "note quiet", say("lists_more", counted(more))),
    skipped > 0 &&
      h(
        "p",
        "note skipped",
        say(skipped > skipped_examples.length ? "lists_skipped_such_as" : "lists_skipped", {
          ...counted(skipped),
          items: skipped_examples.join(", "),
        }),
      ),
    blocked > 0 && h("p", "note", say("lists_blocked", counted(blocked))),
    ...(games.length > 0
      ? [
          ...(list.isUnshared ? [h("p", "note advice", say("lists_unshared"))] : shareLink(list)),
          h("a", { class: "button primary", href: listAddress(id) }, say("lists_play")),
        ]
      : [h("p", "note bad", say("lists_too_short"))]),
  ];
}

/** @param {Pack} pack */
function pack({ name, words }) {
  const link = h(
    "a",
    { href: listAddress(name) },
    h("strong", {}, name),
    h("span", "quiet", say("page_words", counted(words))),
  );
  return h("li", {}, link);
}
