// What a pupil meets before their homework: the box for a code, or the lack of a connection.

import { say } from "../core/messages.js";
import { inSite } from "../core/site.js";
import { fill, h } from "../ui/dom.js";
import { codeInput, labelled, plainButton } from "../ui/forms.js";
import { motif } from "../ui/motif.js";
import { sentence } from "../ui/notice.js";

const CODE_LETTERS = 10;

/** A code, whether it stands alone or ends a card's link. @param {string} text */
export const codeIn = (text) =>
  text
    .slice(text.indexOf("#") + 1)
    .replaceAll("%20", " ")
    .trim();

/** @param {string} [typed] Unless it was scanned. */
export function wrongCodeSentence(typed) {
  if (typed === undefined) return say("homework_wrong_card");
  const count = codeIn(typed).match(/[\p{L}\p{N}]/gu)?.length ?? 0;
  return count === CODE_LETTERS
    ? say("homework_wrong_code")
    : say("homework_wrong_length", { count, letters: CODE_LETTERS });
}

/** @param {string} fault Why the last code failed. @param {string} typed @param {(typed: string) => void} enter */
export function door(fault, typed, enter) {
  const input = codeInput(typed);
  input.maxLength = 200;
  if (fault) input.setAttribute("aria-describedby", "fault");
  if (fault && typed) input.setAttribute("aria-invalid", "true");
  const connection = h("p", { class: "note", role: "status" });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    enter(input.value);
  };
  const form = h(
    "form",
    { class: "sheet door", onsubmit },
    h("h2", { tabindex: -1 }, say("homework_who")),
    h("p", "quiet", say("homework_scan_or_type")),
    labelled(say("homework_code"), input),
    fault && h("p", { id: "fault", class: "advice", role: "alert" }, fault),
    h("button", "button primary", say("homework_go")),
    connection,
  );
  return {
    element: h("div", "page narrow", motif(say("homework_motif")), form, teachersLink()),
    /** A tablet's keyboard would cover the page, and the next pupil may well scan. */
    offerFocus() {
      if (typed || matchMedia("(pointer: fine)").matches) input.focus();
    },
    /** @param {boolean} isThere */
    showConnection(isThere) {
      if (isThere !== connection.classList.contains("advice")) return;
      connection.classList.toggle("advice", !isThere);
      fill(connection, !isThere && say("homework_door_offline"));
    },
  };
}

/** The home page has one link for pupils and teachers alike. */
export const teachersLink = () =>
  h("a", { class: "for-teachers", href: inSite("/classes") }, say("homework_for_teachers"));

export const noConnection = () =>
  h(
    "div",
    "page narrow",
    motif(say("homework_motif")),
    h(
      "section",
      "sheet",
      h("h2", { tabindex: -1 }, say("homework_needs_connection")),
      h("p", {}, say("homework_carries_on")),
    ),
  );

/** Unlike the router's, it leaves Next pupil working. @param {unknown} error @param {() => void} retry */
export const failure = (error, retry) =>
  h(
    "div",
    "failure",
    h("p", { role: "alert" }, sentence(error)),
    plainButton(say("page_retry"), retry, "button primary"),
  );
