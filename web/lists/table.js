/** @import { RowMark } from "../generated/api.js" */
/** @import { Row } from "./types.js" */
import { numberLocale } from "../core/locale.js";
import { say } from "../core/messages.js";
import { fill, h, icon, unseen } from "../ui/dom.js";
import { labelled, plainButton, ticked } from "../ui/forms.js";

/** Only so many rows are in the page, however long the list. */
const PAGE = 50;
const CROSS = "M7 7l10 10M17 7L7 17";

/**
 * @typedef {object} Listener
 * @property {(rows: Row[], cell?: Element) => void} change With the cell that was typed in, if one was.
 * @property {(text: string, place: number) => void} paste Several lines or cells, into one.
 */

/** A list's entries and clues, to be edited, added to and dropped. */
export class ListTable {
  /** @type {Row[]} */
  #rows = [];
  /** @type {WeakMap<Row, RowMark>} */
  #marks = new WeakMap();
  /** The places of the rows that pass the filters. @type {number[]} */
  #found = [];
  #page = 0;
  #language = "";
  #on;
  #find = h("input", { type: "search", oninput: () => this.#filter(0) });
  #onlyMarked = h("input", { type: "checkbox", onchange: () => this.#filter(0) });
  #markedLabel = ticked(say("lists_only_marked"), this.#onlyMarked);
  #filters = h("div", "row", labelled(say("lists_find"), this.#find), this.#markedLabel);
  #body = h("tbody");
  #scroller = h(
    "div",
    "entries",
    h(
      "table",
      { "aria-label": say("lists_table") },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("th", { scope: "col" }, say("lists_entry")),
          h("th", { scope: "col" }, say("lists_clue")),
          h("th", { scope: "col" }, unseen(say("lists_drop"))),
        ),
      ),
      this.#body,
    ),
  );
  #range = h("p", { class: "note quiet", role: "status" });
  #earlier = plainButton(say("lists_earlier"), () => this.#turn(-1));
  #later = plainButton(say("lists_later"), () => this.#turn(1));
  #pager = h("div", "pager", this.#earlier, this.#range, this.#later);
  adder = plainButton(say("lists_add_row"), () => this.#add());
  element = h("div", "stack", this.#filters, this.#scroller, this.#pager);

  /** @param {Listener} on */
  constructor(on) {
    this.#on = on;
    for (const button of [this.#earlier, this.#later]) button.dataset.repeats = "";
    // Enter in a search box would send the form around the table.
    this.#find.onkeydown = (event) => event.key !== "Enter";
    this.#filter(0);
  }

  /** @param {Row[]} rows @param {WeakMap<Row, RowMark>} marks @param {string} language */
  show(rows, marks, language) {
    this.#marks = marks;
    this.#language = language;
    // Rows that came from typing here are on show already, and drawing them would take the caret.
    if (rows !== this.#rows) {
      this.#rows = rows;
      this.#filter(this.#page);
    } else this.#paintMarks();
  }

  /** @param {number} page */
  #filter(page) {
    const isLong = this.#rows.length > PAGE;
    const sought = isLong ? this.#find.value.trim().toLowerCase() : "";
    const onlyMarked = isLong && this.#onlyMarked.checked;
    this.#found = [];
    this.#rows.forEach((row, place) => {
      if (onlyMarked && !this.#marks.has(row)) return;
      if (!sought || row.join("\t").toLowerCase().includes(sought)) this.#found.push(place);
    });
    this.element.hidden = this.#rows.length === 0;
    this.#filters.hidden = this.#pager.hidden = !isLong;
    this.#draw(page);
  }

  /** @param {number} step */
  #turn(step) {
    this.#draw(this.#page + step);
    this.#scroller.scrollTop = 0;
    const [pressed, other] = step > 0 ? [this.#later, this.#earlier] : [this.#earlier, this.#later];
    if (pressed.disabled) other.focus();
  }

  /** @param {number} page */
  #draw(page) {
    const total = this.#found.length;
    this.#page = Math.max(0, Math.min(page, Math.ceil(total / PAGE) - 1));
    const start = this.#page * PAGE;
    const places = this.#found.slice(start, start + PAGE);
    fill(
      this.#body,
      places.map((place) => this.#line(place)),
    );
    const [first, last, all] = [start + 1, start + places.length, total].map((number) =>
      number.toLocaleString(numberLocale()),
    );
    fill(this.#range, total ? say("lists_range", { first, last, all }) : say("lists_none_found"));
    this.#earlier.disabled = start === 0;
    this.#later.disabled = start + PAGE >= total;
    this.#paintMarks();
  }

  #paintMarks() {
    [...this.#body.rows].forEach((line, index) => {
      const mark = this.#marks.get(this.#rows[this.#found[this.#page * PAGE + index]]);
      line.classList.toggle("marked", Boolean(mark));
      line.cells[0].children[0].setAttribute("lang", this.#language);
      fill(line.cells[0].children[1], mark && say(`lists_mark_${mark}`));
    });
  }

  /** @param {number} place */
  #line(place) {
    const row = place + 1;
    const id = `mark-${row}`;
    const entry = this.#cell(place, 0, say("lists_entry_of", { row }), id);
    const drop = h(
      "button",
      { type: "button", class: "icon-button", "aria-label": say("lists_drop_row", { row }) },
      icon(CROSS),
    );
    drop.onclick = () => this.#drop(place);
    return h(
      "tr",
      {},
      h("td", {}, entry, h("p", { id, class: "mark" })),
      h("td", {}, this.#cell(place, 1, say("lists_clue_of", { row }))),
      h("td", {}, drop),
    );
  }

  /** @param {number} place @param {0 | 1} column @param {string} label @param {string} [remark] */
  #cell(place, column, label, remark) {
    const text = this.#rows[place][column];
    const looks = { rows: 1, dir: "auto", spellcheck: "false", autocapitalize: "none" };
    const box = h("textarea", { ...looks, "aria-label": label, "aria-describedby": remark }, text);
    // The styles make it as tall as this copy of its text.
    const cell = h("div", { class: "growing", "data-text": text }, box);
    box.oninput = () => {
      cell.dataset.text = box.value;
      const [spelling, clue] = this.#rows[place];
      this.#rows = [...this.#rows];
      this.#rows[place] = column ? [spelling, box.value] : [box.value, clue];
      this.#on.change(this.#rows, box);
    };
    box.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      const next = this.#found.indexOf(place) + 1;
      if (next < this.#found.length) this.#focus(next, column);
      else if (this.#rows[place][0].trim()) this.#add();
    };
    box.onpaste = (event) => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (column || !/[\t\n\r]/.test(pasted.trim())) return;
      event.preventDefault();
      this.#on.paste(pasted, place);
    };
    return cell;
  }

  /** @param {number} index Among the rows that pass the filters. @param {number} column */
  #focus(index, column) {
    const page = Math.floor(index / PAGE);
    if (page !== this.#page) this.#draw(page);
    const control = this.#body.rows[index % PAGE]?.cells[column].querySelector("textarea, button");
    (control instanceof HTMLElement ? control : this.adder).focus();
  }

  #add() {
    this.#find.value = "";
    this.#onlyMarked.checked = false;
    this.#on.change([...this.#rows, ["", ""]]);
    this.#focus(this.#rows.length - 1, 0);
  }

  /** @param {number} place */
  #drop(place) {
    const index = this.#found.indexOf(place);
    this.#on.change(this.#rows.filter((_, other) => other !== place));
    this.#focus(Math.min(index, this.#found.length - 1), 2);
  }
}
