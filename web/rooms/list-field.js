import { say, withMessages } from "../core/messages.js";
import { fill, h } from "../ui/dom.js";
import { plainButton } from "../ui/forms.js";
import { report } from "../ui/notice.js";

/**
 * Where a host gives a room its words. The editor is fetched when it is opened.
 * @param {Record<"use" | "drop" | "changed", () => unknown>} on
 * @param {string} [draftKey] Under which words that are not in use yet outlast a reload.
 */
export function listField(on, draftKey) {
  const title = h("summary");
  const body = h("div", "stack");
  const advice = h("p", { class: "note advice", role: "status", hidden: true });
  const drop = plainButton(say("rooms_built_in"), () => {
    choice?.editor.clear();
    on.drop();
  });
  const buttons = h("div", "row", plainButton(say("lists_use"), on.use), drop);
  const element = h("details", "own-words", title, body, advice, buttons);
  /** @type {Awaited<ReturnType<typeof import("../lists/choice.js").listChoice>> | undefined} */
  let choice;
  /** @type {ReturnType<typeof load> | undefined} */
  let loading;
  let version = 0;

  async function load() {
    const { listChoice } = await withMessages(import("../lists/choice.js"), "lists");
    choice = await listChoice(() => {
      version++;
      advice.hidden = true;
      on.changed();
    }, draftKey);
    fill(body, choice.elements);
    return choice;
  }

  function open() {
    element.open = true;
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  }

  async function restore() {
    const draft = draftKey && (await (await import("../lists/drafts.js")).recallDraft(draftKey));
    if (draft) (await open()).editor.replace(draft);
  }

  element.addEventListener("toggle", () => element.open && open().catch(report));
  const restoring = restore().catch(console.warn);

  return {
    element,
    restoring,
    hasWords: () => Boolean(choice?.hasWords()),
    /** Tells one state of the table from another. */
    version: () => version,
    needsLook: () => Boolean(choice?.editor.needsLook),
    store: async () => (await open()).store(),
    /** Brings the preview into view, with a line under it. @param {string} text */
    point(text) {
      fill(advice, text);
      advice.hidden = false;
      advice.scrollIntoView({ block: "center" });
    },
    forgetDraft: () => choice?.forgetDraft(),
    /** @param {boolean} inUse @param {boolean} isChanged The table is not the list that is in use. */
    show(inUse, isChanged) {
      fill(title, inUse && !isChanged ? say("rooms_list_in_use") : say("page_own_words"));
      drop.hidden = !inUse;
    },
  };
}
