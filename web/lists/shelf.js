// The player's own lists.

import { backend } from "../backend/index.js";
import { news } from "../backend/news.js";
import { dateLocale } from "../core/locale.js";
import { say } from "../core/messages.js";
import { inSite } from "../core/site.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { announce, byId, fill, h, icon } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { labelled, plainButton } from "../ui/forms.js";
import { report } from "../ui/notice.js";
import { closeButton } from "../ui/sheet.js";
import { submitter } from "../ui/submitter.js";
/** @import { KeptList } from "../generated/api.js" */
import { whenChanged } from "../ui/when-changed.js";
import { keepDraft } from "./drafts.js";
import { playAddress, sharing } from "./sharing.js";

const PENCIL = "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3";
const BIN = "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13";

/** @param {string} [value] */
export const nameBox = (value) =>
  h("input", { type: "text", value, maxlength: 60, dir: "auto", autocomplete: "off" });

/** @param {KeptList[]} first @param {AbortSignal} signal */
export function shelf(first, signal) {
  const items = h("ul", "shelf");
  const element = h("section", "sheet", h("h2", {}, say("lists_yours")), items);

  const draw = whenChanged((/** @type {KeptList[]} */ lists) => {
    const focused = items.querySelector(":focus")?.id;
    element.hidden = lists.length === 0;
    fill(items, lists.map(item));
    if (focused) (document.getElementById(focused) ?? byId("screen")).focus();
  });

  const refresh = () => backend.keptLists().then(({ lists }) => draw(lists), report);

  /** @param {KeptList} kept */
  function item(kept) {
    const { key, name, entries, changed_at } = kept;
    /** @param {"play" | "share" | "edit" | "worksheet" | "rename" | "delete"} deed */
    const named = (deed) => ({
      id: `${deed}-${key}`,
      "aria-label": say(`lists_${deed}_named`, { name }),
    });
    const date = new Date(changed_at).toLocaleDateString(dateLocale(), { dateStyle: "medium" });
    const small = { type: "button", class: "icon-button" };
    const large = { type: "button", class: "button" };
    const play = { class: "button primary", href: playAddress(kept) };
    const edit = { class: "button", href: inSite(`/lists?edit=${key}`) };
    const sheet = { class: "button", href: inSite(`/worksheet?list=${key}`) };
    return h(
      "li",
      {},
      h(
        "div",
        {},
        h("h3", { dir: "auto" }, name),
        h("p", "note quiet", `${say("page_words", counted(entries))} · ${date}`),
      ),
      h("button", { ...small, ...named("rename"), onclick: () => rename(kept) }, icon(PENCIL)),
      h("button", { ...small, ...named("delete"), onclick: () => remove(kept) }, icon(BIN)),
      h(
        "div",
        "row",
        h("a", { ...play, ...named("play") }, say("lists_play")),
        h(
          "button",
          { ...large, ...named("share"), onclick: () => share(kept) },
          say("lists_share"),
        ),
        h("a", { ...edit, ...named("edit") }, say("lists_edit")),
        h("a", { ...sheet, ...named("worksheet") }, say("page_worksheet")),
      ),
    );
  }

  /** @param {KeptList} kept */
  function share(kept) {
    const open = new AbortController();
    const ways = sharing(kept, open.signal, () => open.signal.aborted && refresh());
    const dialog = openDialog(kept.name, closeButton(), ways);
    dialog.classList.add("list-dialog");
    dialog.addEventListener("close", () => {
      open.abort();
      refresh();
    });
  }

  /** @param {KeptList} kept */
  function rename({ key, name, strict }) {
    const box = nameBox(name);
    const { button, fault, onsubmit } = submitter(say("lists_rename"), async () => {
      await backend.labelList(key, { name: box.value, strict });
      dialog.close();
      refresh();
    });
    const replies = h(
      "div",
      "replies",
      plainButton(say("page_cancel"), () => dialog.close()),
      button,
    );
    const form = h("form", { onsubmit }, labelled(say("lists_name"), box), fault, replies);
    const dialog = openDialog(say("lists_rename_heading"), form);
    box.select();
  }

  /** @param {KeptList} kept */
  function remove({ key, name }) {
    async function forget() {
      await backend.deleteList(key);
      keepDraft(key, null);
      announce(say("lists_deleted", { name }));
      await refresh();
    }
    const question = say("lists_delete_question", { name });
    const warning = say("lists_delete_warning");
    const act = () => forget().catch(report);
    confirmFirst(question, say("lists_delete"), act, { warning }).classList.add("list-dialog");
  }

  news.addEventListener("change", refresh, { signal });
  draw(first);
  return element;
}
