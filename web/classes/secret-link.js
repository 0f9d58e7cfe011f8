/** @import { OpenClass, Remembered } from "./types.js" */
import { say } from "../core/messages.js";
import { h } from "../ui/dom.js";
import { plainButton } from "../ui/forms.js";
import { copyField, localAdvice } from "../ui/share.js";
import { classPath, show } from "./parts.js";
import { isStored, remember, wasMadeHere } from "./remembered.js";

/** The link, to copy. It is never printed. @param {OpenClass} open */
export function secretLink({ school, key }) {
  const link = new URL(`${classPath(school)}#${key}`, school.share_url ?? location.origin).href;
  const field = copyField(say("classes_secret_link"), link);
  return h("div", "stack secret", field, localAdvice(link));
}

/** Stands in for every view until the teacher has kept a new link. @param {OpenClass} open @param {Remembered} entry */
export function keepLinkView(open, entry) {
  function saved() {
    remember({ ...entry, isUnsaved: undefined });
    show(open.signal, classPath(entry));
  }
  const link = secretLink(open);
  const reveal = plainButton(say("classes_show_link"), () => {
    reveal.replaceWith(link);
    link.querySelector("button")?.focus();
  });
  return h(
    "section",
    "sheet keep-link",
    h("h2", {}, say("classes_keep_heading", { name: entry.name })),
    h("p", "warning", h("strong", {}, say("classes_keep_warning"))),
    // Another tab, or another day's, may be on the wall.
    wasMadeHere(open.key) ? link : reveal,
    h("p", "note", say("classes_keep_how")),
    h("p", "note", say("classes_keep_private")),
    h(
      "p",
      "note quiet",
      isStored() ? say("classes_keep_remembered") : say("classes_not_remembered"),
    ),
    plainButton(say("classes_keep_done"), saved, "button primary"),
  );
}
