// A pupil's own page: what is due, and what is done.

/** @import { PupilHome } from "../generated/api.js" */
/** @typedef {PupilHome["assignments"][number]} Work */

import { written } from "../core/dates.js";
import { say } from "../core/messages.js";
import { fill, h, icon } from "../ui/dom.js";
import { whenChanged } from "../ui/when-changed.js";
import { teachersLink } from "./door.js";

const TICK = "m5 12.5 4.5 4.5L19 7.5";

/** @param {string} date */
const day = (date) => written(date, { weekday: "long", day: "numeric", month: "long" });

/** @param {PupilHome} home @param {string | undefined} note @param {(assignment: string) => void} open */
export function dueList(home, note, open) {
  const lists = h("div", "stack");
  const heading = h("h2", { tabindex: -1 });
  const className = h("p", { class: "quiet", dir: "auto" });

  const update = whenChanged((/** @type {PupilHome} */ latest) => {
    fill(heading, say("homework_hello", { name: latest.name }));
    fill(className, latest.class);
    const done = latest.assignments.filter(({ status }) => status === "done").reverse();
    const left = latest.assignments.filter(({ status }) => status !== "done");
    // This week's words come before the old ones that a newcomer has never seen.
    const toDo = [
      ...left.filter((it) => !it.overdue),
      ...left.filter((it) => it.overdue).reverse(),
    ];
    const rest = done.length > 0 ? say("homework_all_done") : say("homework_none");
    fill(
      lists,
      toDo.length === 0 && h("p", "sheet nothing-due", rest),
      group(say("homework_to_do"), toDo, open),
      group(say("homework_done"), done, open),
    );
  });

  update(home);
  const element = h(
    "div",
    "page narrow",
    h("header", "greeting", heading, className),
    note && h("p", { class: "advice", role: "alert" }, note),
    lists,
    teachersLink(),
  );
  return { element, update };
}

/** @param {string} title @param {Work[]} works @param {(assignment: string) => void} open */
function group(title, works, open) {
  if (works.length === 0) return null;
  const cards = works.map((work) => card(work, () => open(work.id)));
  return h("section", "stack", h("h3", "eyebrow", title), h("ul", "stack", cards));
}

/** @param {Work} work @param {() => void} onclick */
function card(work, onclick) {
  const { id, status, overdue, words: count } = work;
  const [date, isDone] = [day(work.due), status === "done"];
  const reached = work.found + work.helped + work.missed;
  const title = work.title || say("homework_untitled", { date });
  const bar = h("span");
  bar.style.width = `${(100 * reached) / count}%`;
  const button = h(
    "button",
    {
      type: "button",
      class: isDone ? "button" : "button primary",
      "aria-describedby": `work-${id}`,
      onclick,
    },
    say("homework_open", { status }),
  );
  return h(
    "li",
    { class: "work", "data-status": status },
    h("h4", { id: `work-${id}`, dir: "auto" }, isDone && icon(TICK), title),
    !isDone && h("p", "when", say("homework_due", { date, overdue })),
    status === "started" && h("div", "reached", bar),
    h("p", "how-far", howFar(status, reached, count)),
    button,
  );
}

/** @param {Work["status"]} status @param {number} reached @param {number} count */
function howFar(status, reached, count) {
  if (status === "not_started") return say("homework_words", { count });
  if (status === "started" && reached === count) return say("homework_only_returns");
  return say("homework_reached", { reached, count });
}
