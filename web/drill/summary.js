import { say } from "../core/messages.js";
import { inSite } from "../core/site.js";
import { confetti } from "../play/confetti.js";
import { announce, fill, h } from "../ui/dom.js";
import { answerList } from "./answers.js";
import { drillPath } from "./run.js";

/** The end of a drill, with the racks that it missed. @param {import("./run.js").Run} run @param {HTMLElement} root */
export function showSummary({ plan, tally }, root) {
  const { racks, missed } = tally;
  const line = say("study_tally", { right: racks - missed.length, racks });
  const links = [
    nextRange(plan),
    h("a", { class: "button", href: inSite("/practice") }, say("page_practice")),
    h("a", { class: "button", href: inSite("/drill") }, say("study_another")),
  ].filter((link) => link !== null);
  links[0].classList.add("primary");
  const card = h(
    "section",
    "sheet drill-summary",
    h("h2", {}, say("study_done")),
    h("p", "tally", line),
    h("p", "note quiet", say("study_kept")),
    h("div", "replies", links),
  );
  const lesson = missed.length > 0 && [
    h("h2", "eyebrow", say("study_to_learn")),
    ...missed.map((question) => answerList(question, plan.language)),
  ];
  fill(root, h("div", "page drill", card, lesson));
  if (missed.length === 0) confetti(card, 36);
  // Not a link: the Enter that ended the drill may be pressed once more.
  root.focus({ preventScroll: true });
  announce(`${say("study_done")}. ${line}`);
}

/** As many racks again, from where these ended. @param {import("./run.js").Plan} plan */
function nextRange({ deck, range, questions }) {
  if (!range) return null;
  const first = range.first + questions.length;
  if (first > range.total) return null;
  const last = Math.min(first + questions.length - 1, range.total);
  const path = drillPath({ deck, length: String(range.length), probability: `${first}-${last}` });
  const looks = { class: "button", href: inSite(path), "data-start": true };
  return h("a", looks, say("study_next_range", { first, last }));
}
