// What several of the teacher's views use.

import { say } from "../core/messages.js";
import { go } from "../core/router.js";
import { pathOf } from "../core/site.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { labelled, plainButton } from "../ui/forms.js";
import { report } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";
/** @import { Child } from "../ui/dom.js" */
import { submitter } from "../ui/submitter.js";

loadStyles("forms", "classes", "homework-report", "pupil-cards", "classes-print");

/** @param {{id: string}} school @param {Record<string, string>} [query] */
export const classPath = ({ id }, query) =>
  `/classes/${encodeURIComponent(id)}${query ? `?${new URLSearchParams(query)}` : ""}`;

/** Moves on without leaving a step for Back, unless the teacher has gone elsewhere. @param {AbortSignal} signal */
export function show(signal, path = pathOf(location) + location.search) {
  if (!signal.aborted) go(path, { replace: true });
}

/** @param {string} label @param {string} href */
export const linkButton = (label, href, looks = "button") => h("a", { class: looks, href }, label);

/** @param {number} maxlength @param {string} [value] */
export const textBox = (maxlength, value, required = true) =>
  h("input", { type: "text", value, maxlength, required, dir: "auto", autocomplete: "off" });

/** A button whose work is not begun again while it is under way. @param {string} label @param {() => Promise<unknown>} act */
export function actionButton(label, act) {
  const button = plainButton(label, async () => {
    if (button.hasAttribute("aria-disabled")) return;
    button.setAttribute("aria-disabled", "true");
    await act().catch(report);
    button.removeAttribute("aria-disabled");
  });
  return button;
}

/**
 * @param {(Child | Child[])[]} fields @param {string} label @param {() => Promise<unknown>} act
 * @param {Child} [cancel]
 */
export function actionForm(fields, label, act, cancel) {
  const { button, fault, onsubmit } = submitter(label, act);
  const buttons = h("div", "row", cancel, button);
  return h("form", { class: "stack action-form", onsubmit }, ...fields, fault, buttons);
}

/** @param {string} title @param {(Child | Child[])[]} fields @param {string} label @param {() => Promise<unknown>} act */
export function formDialog(title, fields, label, act) {
  const close = () => dialog.close();
  const cancel = plainButton(say("page_cancel"), close);
  const form = actionForm(fields, label, () => act().then(close), cancel);
  const dialog = openDialog(title, form);
  dialog.classList.add("class-dialog");
}

/** @param {string} title @param {HTMLInputElement} box @param {(name: string) => Promise<unknown>} rename */
export function renameDialog(title, box, rename) {
  const fields = [labelled(say("classes_new_name"), box)];
  formDialog(title, fields, say("classes_save"), () => rename(box.value.trim()));
  box.select();
}

/** A button that asks before it acts. @param {string} label @param {{question: string, warning: string, answer: string}} words @param {() => Promise<unknown>} act */
export function askingButton(label, { question, warning, answer }, act) {
  return actionButton(label, async () => {
    /** @type {Promise<unknown> | undefined} */
    let acting;
    const agree = () => {
      acting ??= act().catch(report);
    };
    const dialog = confirmFirst(question, answer, agree, { warning });
    dialog.classList.add("class-dialog");
    await new Promise((closed) => dialog.addEventListener("close", closed));
    await acting;
  });
}
