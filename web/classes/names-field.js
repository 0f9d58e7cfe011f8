import { Refusal } from "../backend/refusal.js";
import { say } from "../core/messages.js";
import { keep, recall } from "../core/storage.js";
import { dropdown } from "../ui/choosers.js";
import { fill, h } from "../ui/dom.js";
import { labelled, ticked } from "../ui/forms.js";
import { firstNames, readNames } from "./names.js";
import { listed, sharedNames } from "./wording.js";

export const LONGEST_NAME = 40;
const MOST_PUPILS = 200;

/** @param {string} name */
const isTooLong = (name) => [...name].length > LONGEST_NAME;

/**
 * A box for pupils' names, which shows how they were understood.
 * @param {string} draftKey Under which they outlast a reload. @param {string[]} present The class's names so far.
 */
export function namesField(draftKey, present = []) {
  const box = h(
    "textarea",
    { rows: 5, dir: "auto", spellcheck: "false", placeholder: say("classes_names_example") },
    recall("sessionStorage", draftKey),
  );
  const shorten = h("input", { type: "checkbox", onchange: draw });
  const shortenLabel = ticked(say("classes_drop_surnames"), shorten);
  const chooser = h("div", "pair columns");
  const count = h("p", { class: "count", role: "status" });
  const preview = h("ol", { class: "names", "aria-label": say("classes_names_read") });
  const notes = h("ul", "note advice");
  /** @type {number | null | undefined} */
  let chosen;
  let offered = "";
  /** @type {string[]} */
  let names = [];

  /** @param {import("./names.js").Reading} reading */
  function offerColumns({ columns, column }) {
    // Drawing it again would drop the keyboard's focus.
    const wanted = JSON.stringify([columns, chosen === undefined ? column : "chosen"]);
    if (offered === wanted || chooser.matches(":focus-within")) return;
    offered = wanted;
    /** @type {[number | null, string][]} */
    const choices = columns.map(([at, name]) => [
      at,
      say("classes_column", { number: at + 1, name }),
    ]);
    choices.push([null, say("classes_every_column")]);
    const { element, show } = dropdown({ label: say("classes_names_from"), choices }, (value) => {
      chosen = value;
      draw();
    });
    show(column);
    fill(chooser, columns.length > 0 && element);
  }

  function fault() {
    const room = MOST_PUPILS - present.length;
    const name = names.find(isTooLong)?.slice(0, LONGEST_NAME);
    if (name) return say("classes_name_too_long", { name, limit: LONGEST_NAME });
    return names.length > room && say("classes_too_many", { limit: MOST_PUPILS, count: room });
  }

  function draw() {
    const reading = readNames(box.value, chosen, {
      firstNames: say("classes_paste_first_name_headings"),
      others: say("classes_paste_other_headings"),
      and: say("classes_paste_and"),
    });
    // One name too many is enough to say so, whatever was pasted.
    const read = reading.names.slice(0, MOST_PUPILS + 1);
    names = shorten.checked ? firstNames(read) : read;
    shortenLabel.hidden = !read.some((name) => name.includes(" "));
    offerColumns(reading);
    const said =
      names.length > 0 ? say("classes_pupil_count", { count: reading.names.length }) : "";
    if (count.textContent !== said) fill(count, said);
    fill(
      preview,
      names.map((name) => h("li", { class: isTooLong(name) && "bad", dir: "auto" }, name)),
    );
    const twice = [...sharedNames([...present, ...names])].filter((it) => names.includes(it));
    const remarks = [
      fault(),
      reading.heading.length > 0 &&
        say("classes_heading_skipped", { heading: reading.heading.join(", ") }),
      reading.columns.length > 0 && say("classes_names_table"),
      twice.length > 0 && say("classes_names_shared", { names: listed(twice) }),
    ];
    fill(
      notes,
      remarks.map((remark) => remark && h("li", {}, remark)),
    );
  }

  box.addEventListener("input", () => {
    keep("sessionStorage", draftKey, box.value || null);
    if (!box.value.trim()) chosen = undefined;
    draw();
  });
  draw();
  const about = h("p", "note quiet", say("classes_names_about"));
  const field = labelled(say("classes_names"), box);
  return {
    element: h(
      "div",
      "stack names-field",
      field,
      about,
      chooser,
      shortenLabel,
      count,
      preview,
      notes,
    ),
    box,
    /** The names as shown, or else a refusal that says what to mend. */
    read() {
      const why = fault();
      if (why) throw new Refusal("invalid", why);
      return names;
    },
    forgetDraft: () => keep("sessionStorage", draftKey, null),
  };
}
