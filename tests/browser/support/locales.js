// Reads a screen as someone who knows only its language, and finds text that does not fit.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stillness } from "./checks.js";
import { ROOT } from "./sources.js";

const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");

/** All but English. */
export const LOCALES = readdirSync(join(ROOT, "locales")).filter((code) => code !== "en");

const catalogueOf = (code) =>
  readdirSync(join(ROOT, "locales", code), { recursive: true })
    .filter((path) => path.endsWith(".ftl"))
    .map((path) => read("locales", code, path))
    .join("\n");

/** Gives a page's message of one line, with its arguments filled in. */
export function sayingIn(code) {
  const folder = join("locales", code, "pages");
  const text = readdirSync(join(ROOT, folder))
    .map((name) => read(folder, name))
    .join("\n");
  return (id, given = {}) => {
    const [, line] = text.match(new RegExp(`^${id} = (.+)`, "m")) ?? assert.fail(`${code}: ${id}`);
    return line.replace(/\{ \$(\w+) \}/g, (_, name) => given[name]);
  };
}

const wordsIn = (text) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];

/** Without its comments, ids, arguments and variants' keys. */
const proseOf = (code) => catalogueOf(code).replace(/^#.*|^[\w-]+ *=|\$\w+|^ *\*?\[\w+\]/gm, "");

/** The words of English, and of its catalogue, that neither this locale's texts nor its language have. */
function englishOnly(code) {
  const dates = Array.from({ length: 366 }, (_, day) => new Date(2024, 0, day)).flatMap((date) =>
    ["short", "long"].map((it) => date.toLocaleDateString(code, { month: it, weekday: it })),
  );
  const tiers = ["common", "base"].map((it) => read("data/languages", code, "words", `${it}.txt`));
  const own = new Set(wordsIn([proseOf(code), ...tiers, ...dates, "English"].join(" ")));
  const english = wordsIn(`${proseOf("en")} ${read("data/words/easy.txt")}`);
  return new Set(english.filter((word) => !own.has(word)));
}

/** Runs in the page: all that it shows or tells a screen reader, but for commands and quotations. */
function textsOnPage() {
  const isOwn = (element) => !element.closest("script, style, noscript, code, .credits [lang=en]");
  const names = ["aria-label", "title", "placeholder", "alt", "data-empty", "data-not-loaded"];
  const texts = [...document.querySelectorAll("*")]
    .filter(isOwn)
    .flatMap((element) => [
      ...[...element.childNodes].filter((it) => it instanceof Text).map((it) => it.data),
      ...names.map((name) => element.getAttribute(name) ?? ""),
    ]);
  return [...texts, document.querySelector("meta[name=description]")?.content ?? ""];
}

/** Gives a function that lists a page's texts that have a word of English. */
export function englishFinder(code) {
  const english = englishOnly(code);
  // Codes and shuffled racks are in capitals, and may spell anything. Addresses stay English.
  const isEnglish = (text) =>
    wordsIn(text.replace(/http\S+|\b[A-Z\d]+\b/g, "")).some((it) => english.has(it));
  return async (page) => (await page.evaluate(textsOnPage)).filter(isEnglish);
}

/** Runs in the page: each text that leaves its box or the screen, is cut, or is broken inside a word. */
function misfitsOnPage() {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();
  const rectsOf = (node, start = 0, end = node.length) => {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  };
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const labels = [];

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (!/\p{L}{2}/u.test(node.data) || !parent.checkVisibility({ visibilityProperty: true }))
      continue;
    const around = lineage(parent).map((it) => [
      it,
      it.getBoundingClientRect(),
      getComputedStyle(it),
    ]);
    // The first is for screen readers alone.
    if (around.some(([, box, style]) => box.width <= 1 && style.overflowX === "hidden")) continue;
    const rects = rectsOf(node);
    if (parent.closest(".action")) labels.push(...rects.map((rect) => [node, rect]));
    for (const [element, box, style] of around) {
      // A table may scroll sideways, but no dialog.
      if (/auto|scroll/.test(style.overflowX) && element.querySelector("table")) break;
      const isClipped = style.overflowX !== "visible";
      const isDrawn =
        style.borderLeftWidth !== "0px" || style.backgroundColor !== "rgba(0, 0, 0, 0)";
      if (!isClipped && !isDrawn && element !== document.documentElement) continue;
      const isBeside = ({ left, right }) => left < box.left - 1 || right > box.right + 1;
      const isBelow = ({ top, height }) =>
        style.overflowY === "hidden" && top + height / 2 > box.bottom;
      if (rects.some((it) => isBeside(it) || isBelow(it))) faults.add(`cut: ${node.data}`);
    }
    if (getComputedStyle(parent).hyphens === "auto" || /\/\/|\d\.\d/.test(node.data)) continue;
    for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
      const lines = new Set(rectsOf(node, index, index + word.length).map(({ top }) => top));
      if (lines.size > 1) faults.add(`broken: ${word}`);
    }
  }

  for (const [node, a] of labels) {
    const touches = ([other, b]) =>
      other !== node &&
      a.left - 4 < b.right &&
      b.left - 4 < a.right &&
      a.top < b.bottom &&
      b.top < a.bottom;
    if (labels.some(touches)) faults.add(`crowded: ${node.data}`);
  }

  const pen = document.createElement("canvas").getContext("2d");
  for (const control of root.querySelectorAll("select, input[placeholder]")) {
    if (!control.checkVisibility()) continue;
    const { paddingLeft, paddingRight } = getComputedStyle(control);
    const { font } = getComputedStyle(control, control.options ? null : "::placeholder");
    const text = control.selectedOptions?.[0]?.text ?? control.placeholder ?? "";
    const arrow = control.options ? 20 : 0;
    const room =
      control.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    pen.font = font;
    if (pen.measureText(text).width > room - arrow) faults.add(`cut: ${text}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add("it scrolls sideways");
  return [...faults];
}

/** With WORDTWIRL_SHOTS set to a folder, this saves a picture there too. */
export async function misfits(page, name) {
  await stillness(page);
  const folder = process.env.WORDTWIRL_SHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
  return page.evaluate(misfitsOnPage);
}
