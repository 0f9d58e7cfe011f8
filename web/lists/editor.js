// The one preview of a word list, wherever one is pasted, typed or uploaded. It stores no list.

/** @import { LanguageName, RowMark } from "../generated/api.js" */
/** @import { Draft, Report, Row } from "./types.js" */
import { backend } from "../backend/index.js";
import { say } from "../core/messages.js";
import { DEFAULT_LANGUAGE } from "../generated/specs.js";
import { dropdown } from "../ui/choosers.js";
import { fill, h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { fileButton, labelled, plainButton } from "../ui/forms.js";
import { languageOption } from "../ui/languages.js";
import { report, sentence } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";
import { BLANK, isEmpty, isFilled, listFile, newDraft } from "./contents.js";
import { checkSize } from "./files.js";
import { leftOut, readingChoices } from "./reading.js";
import { ListTable } from "./table.js";

loadStyles("forms", "lists");

/** Lets a word be finished before the list is checked again. */
const TYPING_MS = 350;
const MOST_UNDONE = 100;

export class ListEditor {
  draft = newDraft();
  /** What games would make of the table, as of the last check. @type {Report | null} */
  verdict = null;
  /** The draft that the verdict, the marks and the fault are about. */
  #checked = this.draft;
  /** @type {WeakMap<Row, RowMark>} */
  #marks = new WeakMap();
  #marked = 0;
  /** @type {Draft[]} */
  #past = [];
  /** Typing in one place is one step for Undo. @type {Element | undefined} */
  #typedIn;
  #timer = 0;
  /** @type {Promise<void> | undefined} */
  #checking;
  /** What the parts that tell of the reading were last drawn from. @type {unknown[]} */
  #drawnFrom = [];
  #onChange;
  #language;
  /** How a draft that names no language is shown. For a player of another, that is no default. */
  #unnamed = this.draft.language && DEFAULT_LANGUAGE;

  #text = h("textarea", {
    rows: 5,
    dir: "auto",
    spellcheck: "false",
    autocapitalize: "none",
    placeholder: say("lists_example"),
    oninput: () => this.#type(),
  });
  #textLabel = labelled(say("lists_words"), this.#text);
  #fileName = h("p", "note file-name");
  #upload = fileButton(say("lists_upload"), (file) => this.#open(file).catch(report));
  #undo = plainButton(say("page_undo"), () => this.#goBack());
  #clear = plainButton(say("lists_clear"), () => this.clear());
  #choices = h("div", "choices");
  #fault = h("p", { class: "note bad", role: "alert" });
  #count = h("p", { class: "count", role: "status" });
  #notes = h("ul", "note advice");
  #skipped = h("div");
  #table = new ListTable({
    change: (rows, cell) => this.#edit({ rows }, cell),
    paste: (text, place) => this.#paste(text, place).catch(report),
  });
  #tools = h("div", "row", this.#table.adder, this.#undo, this.#clear);
  element = h("div", "stack list-editor");

  /** @param {LanguageName[]} languages @param {() => void} onChange */
  constructor(languages, onChange) {
    this.#onChange = onChange;
    const option = languageOption(
      say("lists_language"),
      languages.map(({ code }) => code),
    );
    if (this.#unnamed === "") option.choices.unshift(["", say("lists_default_language")]);
    this.#language = dropdown(option, (language) => this.#change({ language }));
    this.#undo.dataset.repeats = "";
    fill(
      this.element,
      this.#textLabel,
      h("div", "row", this.#upload, this.#fileName),
      h("div", "pair", this.#language.element, this.#choices),
      this.#fault,
      this.#count,
      this.#notes,
      this.#table.element,
      this.#tools,
      this.#skipped,
    );
    this.#draw();
  }

  /** Whether the list may not be what its owner meant, so that they should look first. */
  get needsLook() {
    const { report } = this.draft;
    return Boolean(
      this.#marked || report?.skipped || report?.notes.length || report?.looks_foreign,
    );
  }

  /** Begins with this, which Undo does not go behind. @param {Draft} draft */
  start(draft) {
    this.#past = [];
    this.#set(draft, 0);
  }

  /** @param {Draft} draft */
  replace(draft) {
    this.#change(draft);
  }

  clear() {
    this.#change({ ...BLANK, language: this.draft.language });
    this.#text.focus();
  }

  /** Checks the table as it is now. False, and the player is told why, if no game could use it. */
  async isPlayable() {
    // The last check may have failed for want of a connection.
    if (!this.verdict) this.#checked = BLANK;
    await this.#settle();
    if (isEmpty(this.draft)) fill(this.#fault, say("lists_empty"));
    const isPlayable = Boolean(this.verdict?.games.length);
    if (!isPlayable) this.#fault.scrollIntoView({ block: "center" });
    return isPlayable;
  }

  #type() {
    const text = this.#text.value;
    // Choices that were made for one list would misread the next.
    this.#change(text.trim() ? { text } : { text, overrides: {} }, this.#text);
  }

  /** @param {File} file */
  async #open(file) {
    checkSize(file);
    const bytes = await file.arrayBuffer();
    this.#change({ ...BLANK, language: this.draft.language, file: { name: file.name, bytes } });
  }

  /** The pasted rows follow that one, or take its place if it is blank. @param {string} text @param {number} place */
  async #paste(text, place) {
    const read = await backend.previewList(
      listFile({ ...BLANK, language: this.draft.language, text }),
    );
    const { rows: pasted, marks: _, ...report } = read;
    const { rows } = this.draft;
    const before = rows.slice(0, isFilled(rows[place] ?? ["", ""]) ? place + 1 : place);
    this.#edit({ rows: before.concat(pasted, rows.slice(place + 1)), report });
    this.#table.adder.focus();
  }

  /** Moves something that was skipped into the table, where it can be mended. @param {number} index */
  #restore(index) {
    const { report, rows } = this.draft;
    if (!report) return;
    const { text, why } = report.left_out[index];
    const left_out = report.left_out.filter((_, other) => other !== index);
    this.#edit({
      rows: [why === "no_entry" ? ["", text] : [text, ""], ...rows],
      report: { ...report, left_out, skipped: report.skipped - 1 },
    });
    this.#undo.focus();
  }

  /** From here on the rows are the list, and their source is let go. @param {Partial<Draft>} changes @param {Element} [typedIn] */
  #edit(changes, typedIn) {
    const file = this.draft.file && { name: this.draft.file.name, bytes: new ArrayBuffer(0) };
    this.#change({ ...changes, text: "", file, isEdited: true }, typedIn);
  }

  /** @param {Partial<Draft>} changes @param {Element} [typedIn] */
  #change(changes, typedIn) {
    if (!typedIn || typedIn !== this.#typedIn) {
      this.#past = [...this.#past.slice(1 - MOST_UNDONE), this.draft];
    }
    this.#set({ ...this.draft, ...changes }, typedIn ? TYPING_MS : 0);
    this.#typedIn = typedIn;
  }

  #goBack() {
    this.#set(this.#past.pop() ?? this.draft, 0);
    if (this.#undo.disabled) (this.draft.isEdited ? this.#table.adder : this.#text).focus();
  }

  /** @param {Draft} draft @param {number} delay */
  #set(draft, delay) {
    this.draft = draft;
    this.#typedIn = undefined;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#settle(), delay);
    this.#draw();
    this.#onChange();
  }

  #settle() {
    const run = async () => {
      while (this.#checked !== this.draft) await this.#check(this.draft);
    };
    this.#checking ??= run().finally(() => {
      this.#checking = undefined;
    });
    return this.#checking;
  }

  /** @param {Draft} draft */
  async #check(draft) {
    let fault = "";
    /** @param {unknown} error */
    const refused = (error) => {
      fault = sentence(error);
    };
    const preview = !isEmpty(draft) && (await backend.previewList(listFile(draft)).catch(refused));
    if (draft !== this.draft) return;
    const { rows: read = [], marks = [], ...report } = preview || {};
    this.verdict = preview ? /** @type {Report} */ (report) : null;
    if (!draft.isEdited) {
      // After a choice that fails, the others must still be on offer.
      const before = fault && draft.report && { ...draft.report, skipped: 0 };
      this.draft = { ...draft, rows: read, report: this.verdict || before || null };
    }
    const { rows } = this.draft;
    const shown = marks.filter(({ row }) => isFilled(rows[row]));
    this.#marks = new WeakMap(shown.map(({ row, mark }) => [rows[row], mark]));
    this.#marked = shown.length;
    this.#checked = this.draft;
    fill(this.#fault, this.verdict?.games.length === 0 ? say("lists_no_game") : fault);
    this.#draw();
  }

  #draw() {
    const { text, file, language, rows, isEdited } = this.draft;
    const { verdict } = this;
    if (this.#text.value !== text) this.#text.value = text;
    this.#textLabel.hidden = isEdited || Boolean(file);
    fill(this.#fileName, file?.name);
    this.#language.show(language || this.#unnamed);
    this.element.setAttribute("aria-busy", String(this.#checked !== this.draft));
    const count = [
      verdict && say("lists_count", counted(verdict.entries)),
      verdict && this.#marked > 0 && say("lists_marked", counted(this.#marked)),
      !verdict && file && this.#checked !== this.draft && say("lists_reading"),
    ];
    const said = count.filter(Boolean).join(" ");
    if (this.#count.textContent !== said) fill(this.#count, said);
    this.#table.show(rows, this.#marks, verdict?.language ?? language);
    this.#undo.disabled = this.#past.length === 0;
    this.#clear.disabled = !isEdited && isEmpty(this.draft);
    this.#tools.hidden = this.#undo.disabled && this.#clear.disabled;
    this.#drawReading();
  }

  #drawReading() {
    const { report, overrides, file, isEdited } = this.draft;
    const offersChoices = !isEdited && !isEmpty(this.draft);
    const isForeign = Boolean(this.verdict?.looks_foreign);
    // Nothing is guessed about a table that was edited, but its clues may still be too long.
    const notes = this.verdict?.notes.filter((note) => !isEdited || note === "long_clues") ?? [];
    const from = [report, overrides, file, offersChoices, isForeign, notes.join()];
    if (from.every((fact, index) => fact === this.#drawnFrom[index])) return;
    this.#drawnFrom = from;

    const focused = this.#choices.querySelector("label:focus-within")?.getAttribute("data-name");
    const choose = (/** @type {Draft["overrides"]} */ overrides) => this.#change({ overrides });
    fill(this.#choices, offersChoices && readingChoices(this.draft, choose));
    const again = focused && this.#choices.querySelector(`[data-name=${focused}] select`);
    if (again instanceof HTMLElement) again.focus();

    const said = notes.map((note) => h("li", {}, say(`lists_note_${note}`)));
    fill(this.#notes, said, isForeign && h("li", {}, say("lists_foreign")));
    fill(this.#skipped, report?.skipped ? leftOut(report, (index) => this.#restore(index)) : null);
  }
}
