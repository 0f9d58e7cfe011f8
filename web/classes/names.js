// Reads a class list as a teacher has it: lines, commas, numbered, or a spreadsheet's columns.

const NUMBERING =
  /^(?:[•·▪◦‣]\s*|[-–*]\s+|\(?\d{1,3}[.):]\s+|\(?\d{1,3}(?:[.):]\s*|\s+(?:[-–]\s+)?)(?=\p{L}))/u;
const NUMBER = /^\(?\d+[.):]?$/;
const BETWEEN = /[\t,;，、،]|\s+(?=\d{1,3}[.)]\s*\p{L})/u;
const FIRST_NAMES = /^(?:(?:first|given|preferred|christian) ?names?|forenames?):?$/i;
const HEADING =
  /^(?:(?:(?:full|last|family|pupil|student|child)(?:['’]s)? ?)?names?|surnames?|pupils?|students?|children):?$/i;

/** @param {string} cell */
const tidy = (cell) =>
  cell
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^"|"$/g, "")
    .replace(NUMBERING, "");

/** @param {string} text */
const plain = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[^\p{L}]/gu, "");

/** Whether a cell is an English heading or one of the teacher's language. @param {RegExp} english @param {string} others */
const headingTest = (english, others) => (/** @type {string} */ cell) =>
  english.test(cell) || others.split(",").some((it) => it && plain(it) === plain(cell ?? ""));

/**
 * @typedef {object} Vocabulary The teacher's own words, with commas between those of a kind.
 * @property {string} firstNames Headings.
 * @property {string} others Headings.
 * @property {string} and
 */

/**
 * @typedef {object} Reading
 * @property {string[]} names
 * @property {string[]} heading What was left out as one.
 * @property {[number, string][]} columns If it may be a table: each column's index and first cell.
 * @property {number | null} column The one that was read. Null is every cell.
 */

/**
 * @param {string} text @param {number | null} [chosen] Overrules the guess at a column.
 * @param {Vocabulary} [own] @returns {Reading}
 */
export function readNames(text, chosen, own = { firstNames: "", others: "", and: "and" }) {
  const tests = [headingTest(FIRST_NAMES, own.firstNames), headingTest(HEADING, own.others)];
  const all = text.split(/[\r\n\v\u2028]+/).map((line) => line.split(BETWEEN).map(tidy));
  const lines = all.filter((cells) => cells.some(Boolean));
  const hasHeading = lines.length > 1 && tests.some((test) => lines[0].some(test));
  const heading = hasHeading ? lines[0] : [];
  const rows = lines.slice(hasHeading ? 1 : 0);
  // Numbers are a register's, unless the teacher uses them in place of names.
  const hasWords = rows.flat().some((cell) => cell && !NUMBER.test(cell));
  /** @param {string | undefined} cell */
  const isName = (cell) => Boolean(cell) && !(hasWords && NUMBER.test(cell ?? ""));

  const width = rows.reduce((most, cells) => Math.max(most, cells.length), 0);
  const filled = Array.from({ length: width }, (_, index) => index).filter((index) =>
    rows.some((cells) => isName(cells[index])),
  );
  const isSheet = text.includes("\t") || heading.length > 1;
  const isEven = rows.every((cells) => cells.length === width);
  const isTable = lines.length > 1 && filled.length > 1 && (isSheet || isEven);
  /** @type {[number, string][]} */
  const columns = isTable
    ? filled.map((index) => [index, rows.find((cells) => isName(cells[index]))?.[index] ?? ""])
    : [];

  function guess() {
    const headed = tests.map((test) => filled.find((at) => test(heading[at])));
    // A register has "Surname, Name" on every line.
    const isRegister = !isSheet && width === 2 && rows.length > 2;
    return headed[0] ?? (isRegister ? filled[1] : (headed[1] ?? (isSheet ? filled[0] : null)));
  }

  const isOffered = chosen === null || columns.some(([index]) => index === chosen);
  const column = isTable ? (isOffered ? (chosen ?? null) : guess()) : null;
  const cells = rows.flatMap((row) => (column === null ? splitLast(row, own.and) : row[column]));
  return { names: cells.filter(isName), heading: heading.filter(Boolean), columns, column };
}

/** "Ada, Bo and Cy" ends in two names. @param {string[]} cells @param {string} and */
function splitLast(cells, and) {
  const between = new RegExp(`(?:^|\\s+)(?:and|&|${and.split(/, */).join("|")})\\s+`);
  return cells.length > 1
    ? [...cells.slice(0, -1), ...cells[cells.length - 1].split(between)]
    : cells;
}

/** Drops surnames, but for an initial where two pupils share a first name. @param {string[]} names */
export function firstNames(names) {
  const parts = names.map((name) => name.split(" "));
  return parts.map(([first, ...rest]) => {
    const isShared = parts.filter(([other]) => other === first).length > 1;
    const [initial] = rest.at(-1) ?? "";
    return isShared && initial ? `${first} ${initial}` : first;
  });
}
