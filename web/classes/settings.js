/** @import { OpenClass } from "./types.js" */
import { isRefusal } from "../backend/refusal.js";
import { say } from "../core/messages.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { plainButton } from "../ui/forms.js";
import { showNotice } from "../ui/notice.js";
import { replaceKey } from "./keys.js";
import { askingButton, renameDialog, show, textBox } from "./parts.js";
import { forget, remembered } from "./remembered.js";
import { secretLink } from "./secret-link.js";
import { LONGEST_TITLE } from "./wording.js";

/** @param {string} heading @param {string} about @param {HTMLElement[]} buttons */
const section = (heading, about, ...buttons) =>
  h("section", "sheet", h("h3", {}, heading), h("p", "note", about), h("div", "row", buttons));

/** @param {{id: string, name: string}} school @param {AbortSignal} signal */
export function forgetButton({ id, name }, signal) {
  const words = {
    question: say("classes_forget_question", { name }),
    warning: say("classes_forget_warning"),
    answer: say("classes_forget_answer"),
  };
  return askingButton(say("classes_forget"), words, async () => {
    forget(id);
    show(signal, "/classes");
  });
}

/** @param {OpenClass} open */
export function settingsView(open) {
  const { school, access, key, signal } = open;
  const { id, name } = school;

  function showLink() {
    const close = plainButton(say("page_close"), () => dialog.close());
    const dialog = openDialog(
      say("classes_link_heading"),
      secretLink(open),
      h("div", "replies", close),
    );
    dialog.classList.add("class-dialog", "secret");
  }

  const rename = () =>
    renameDialog(say("classes_rename_class"), textBox(LONGEST_TITLE, name), (name) =>
      access.rename(name).then(() => show(signal)),
    );

  const replacing = {
    question: say("classes_replace_question"),
    warning: say("classes_replace_warning"),
    answer: say("classes_replace_answer"),
  };
  const replace = () => replaceKey(remembered(id) ?? { id, name, key }).then(() => show(signal));

  const deleting = {
    question: say("classes_delete_question", { name }),
    warning: say("classes_delete_warning"),
    answer: say("classes_delete_answer"),
  };
  async function remove() {
    try {
      await access.delete();
    } catch (error) {
      // It is gone already, or its link was replaced: the page that follows says both.
      if (isRefusal(error, "not_found")) return show(signal);
      throw error;
    }
    forget(id);
    showNotice(say("classes_deleted", { name }));
    show(signal, "/classes");
  }

  return [
    section(
      say("classes_link_heading"),
      say("classes_link_about"),
      plainButton(say("classes_show_link"), showLink),
      askingButton(say("classes_replace"), replacing, replace),
    ),
    section(
      say("classes_device_heading"),
      say("classes_device_about"),
      forgetButton(school, signal),
    ),
    section(
      say("classes_data_heading"),
      say("classes_data_about"),
      plainButton(say("classes_rename_class"), rename),
      askingButton(say("classes_delete"), deleting, remove),
    ),
  ];
}
