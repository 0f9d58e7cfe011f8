// How a file was read, and the choices that overrule the reader.

/** @import { Draft, Overrides, Report } from "./types.js" */
import { say } from "../core/messages.js";
import { dropdown } from "../ui/choosers.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { plainButton } from "../ui/forms.js";

const SHAPES = /** @type {const} */ (["words", "lines", "pairs"]);
/** Each script's name in the messages, and the encoding that old files most often have for it. */
const ENCODINGS = /** @type {const} */ ([
  ["unicode", "UTF-8"],
  ["unicode", "UTF-16LE"],
  ["western", "windows-1252"],
  ["western", "macintosh"],
  ["central", "windows-1250"],
  ["central", "ISO-8859-2"],
  ["baltic", "windows-1257"],
  ["turkish", "windows-1254"],
  ["greek", "windows-1253"],
  ["cyrillic", "windows-1251"],
  ["cyrillic", "KOI8-R"],
  ["hebrew", "windows-1255"],
  ["arabic", "windows-1256"],
  ["thai", "windows-874"],
  ["japanese", "Shift_JIS"],
  ["chinese", "GBK"],
  ["chinese", "Big5"],
  ["korean", "EUC-KR"],
]);

/** @param {Draft} draft @param {(overrides: Overrides) => void} choose */
export function readingChoices({ file, report, overrides }, choose) {
  /** @param {keyof Overrides} name @param {[string, string][]} choices */
  function chooser(name, choices) {
    const label = say(`lists_choose_${name}`);
    const { element, show } = dropdown({ label, choices }, (value) => {
      // Another sheet has other columns.
      const others = name === "sheet" ? {} : overrides;
      choose({ ...others, [name]: value || undefined });
    });
    show(overrides[name] ?? String(report?.[name] ?? choices[0][0]));
    element.dataset.name = name;
    return element;
  }

  /** @type {[string, string][]} */
  const undecided = report ? [] : [["", say("lists_automatic")]];
  /** @type {[string, string][]} */
  const columns = (report?.columns ?? []).map(({ name, sample }, index) => [
    String(index + 1),
    say("lists_column", { number: index + 1, name: name ?? sample }),
  ]);
  /** @type {[string, string][]} */
  const sheets = (report?.sheets ?? []).map((name) => [name, name]);
  /** @type {[string, string][]} */
  const shapes = SHAPES.map((shape) => [shape, say(`lists_shape_${shape}`)]);
  /** @type {[string, string][]} */
  const encodings = ENCODINGS.map(([script, name]) => [
    name,
    say("lists_script", { script, name }),
  ]);
  return [
    chooser("shape", [...undecided, ...shapes]),
    sheets.length > 0 && chooser("sheet", sheets),
    columns.length > 0 && chooser("column", columns),
    columns.length > 0 && chooser("clue_column", [["none", say("lists_no_clues")], ...columns]),
    Boolean(file && report?.encoding !== null) && chooser("encoding", [...undecided, ...encodings]),
  ];
}

/** What is not in the table, and why. @param {Report} report @param {(index: number) => void} restore */
export function leftOut({ skipped, left_out }, restore) {
  const items = left_out.map(({ text, why }, index) => {
    const add = plainButton(say("lists_restore"), () => restore(index));
    add.setAttribute("aria-label", say("lists_restore_named", { text }));
    const what = h("p", "note", h("bdi", {}, text), h("span", "quiet", say(`lists_mark_${why}`)));
    return h("li", {}, what, add);
  });
  const more = skipped - items.length;
  return h(
    "details",
    { class: "skipped", open: skipped <= 3 },
    h("summary", {}, say("lists_skipped", counted(skipped))),
    h("ul", {}, items),
    more > 0 && h("p", "note quiet", say("lists_more", counted(more))),
  );
}
