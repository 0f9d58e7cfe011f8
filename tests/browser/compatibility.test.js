// The pages use only what the oldest supported browsers have, by MDN's data. These need no browser.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "acorn";
import { lacking, OLDEST } from "./support/compatibility/browsers.js";
import { featuresOfElement, usesInScripts } from "./support/compatibility/scripts.js";
import { usesInStyles } from "./support/compatibility/styles.js";
import { validateForOldest, wabt } from "./support/compatibility/webassembly.js";
import { inScratch } from "./support/file-server.js";
import { MODULES, PAGE, ROOT, STYLES } from "./support/sources.js";

/** What some supported browser lacks in whole or in part, and why the pages still work there. */
const DISPENSABLE = {
  "api.AbortSignal.timeout_static": "Old Chrome misnames the error, whose name is never read",
  "api.AudioParam.exponentialRampToValueAtTime": "A note stops without fading",
  "api.HTMLElement.focus.options_preventScroll_parameter": "Android may scroll to the focus",
  "api.InputEvent.isComposing": "compositionend is heard too",
  "api.KeyboardEvent.isComposing": "In Safari, the Enter that ends a composition also submits",
  "api.KeyboardEvent.repeat": "It is wrong only while several keys are held",
  "api.Navigator.vibrate": "The phone does not buzz",
  "api.PointerEvent.getCoalescedEvents": "A swipe is followed through fewer points",
  "api.Window.appinstalled_event": "It is only one more moment to ask for lasting storage",
  "api.Window.open": "iOS needs the window to have a name, and it has one",
  "css.properties.-webkit-tap-highlight-color": "Those that lack it draw no highlight",
  "css.properties.accent-color": "The control has the browser's colours",
  "css.properties.align-content.safe": "Rows are spread out instead",
  "css.properties.cursor": "An iPad keeps its own pointer",
  "css.properties.forced-color-adjust": "Those that lack it force no colours",
  "css.properties.overscroll-behavior": "The page behind a dialog may scroll",
  "css.properties.resize": "A text area on iOS cannot be resized",
  "css.properties.scrollbar-color": "The bar has the browser's colours",
  "css.properties.text-wrap": "Lines are broken less evenly",
  "html.global_attributes.autocapitalize": "Those that lack it do not capitalise",
  "html.global_attributes.autocorrect": "spellcheck is off too",
};

/** The features that some supported browser lacks, each with its place. */
function missing(files) {
  const isDispensable = (feature) =>
    Object.keys(DISPENSABLE).some((it) => `${feature}.`.startsWith(`${it}.`));
  return files.flatMap(([path, uses]) =>
    uses
      .filter((use) => lacking(use).length > 0 && !isDispensable(use.feature))
      .map((use) => `${path}:${use.line} ${use.feature}`),
  );
}

/** Every supported browser has the syntax of ES2022. */
const checkSyntax = (code) => parse(code, { ecmaVersion: 2022, sourceType: "module" });

test("the styles use only what the oldest browsers have", () => {
  assert.deepEqual(missing([...STYLES].map(([path, text]) => [path, usesInStyles(text)])), []);
});

test("newer styles are found", () => {
  const sheet = [
    "a { b { top: 0 } & i { top: 0 } .b { top: 0 } }",
    "a { user-select: none } b { -webkit-user-select: none; user-select: none }",
    'a { content: "x" / "" } @supports (content: "" / "") { a { content: "x" / "" } }',
    "a { field-sizing: content; color: light-dark(red, blue); top: 1cap }",
    "a:popover-open { grid-template-rows: subgrid }",
    "@starting-style { a { top: 0 } } @media (scripting) { a { top: 0 } }",
  ];
  assert.deepEqual(missing([["a", usesInStyles(sheet.join("\n"))]]), [
    "a:1 css.selectors.nesting",
    "a:2 css.properties.user-select",
    "a:3 css.properties.content.alt_text",
    "a:4 css.properties.field-sizing",
    "a:4 css.properties.field-sizing.content",
    "a:4 css.types.color.light-dark",
    "a:4 css.types.length.cap",
    "a:5 css.selectors.popover-open",
    "a:5 css.properties.grid-template-rows.subgrid",
    "a:6 css.at-rules.starting-style",
    "a:6 css.at-rules.media.scripting",
  ]);
});

test("the scripts and the page use only what the oldest browsers have", () => {
  const configs = ["tsconfig.json", "tsconfig.service-worker.json"];
  const scripts = configs.flatMap((config) => usesInScripts(ROOT, config));
  const unread = [...MODULES.keys()].filter((it) => !scripts.some(([path]) => path.endsWith(it)));
  assert.deepEqual(unread, []);
  const tags = [...PAGE.matchAll(/<(\w+)([^>]*)>/g)];
  const page = tags
    .flatMap(([, tag, rest]) => featuresOfElement(tag, rest.match(/(?<= )[a-z-]+/g) ?? []))
    .flatMap((feature) => (feature ? { feature } : []));
  assert.deepEqual(missing([...scripts, ["index.html", page]]), []);
});

test("newer objects, methods, options, events and elements are found", () =>
  inScratch(async (folder) => {
    const script = [
      "AbortSignal.any([]); Promise.withResolvers(); new Intl.Segmenter();",
      'document.createElement("p").showPopover(); new Set().union(new Set());',
      "const { wakeLock } = navigator; requestIdleCallback(() => {});",
      "document.body.focus({ focusVisible: true });",
      'document.addEventListener("scrollend", () => {}); h("search", { popover: true });',
      "await 1; async () => await 1;",
      "new Map().get(1); ({ showPopover() {} }).showPopover();",
    ];
    const compilerOptions = { allowJs: true, checkJs: true, lib: ["esnext", "dom"] };
    writeFileSync(join(folder, "a.js"), script.join("\n"));
    writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
    assert.deepEqual(missing(usesInScripts(folder, "tsconfig.json")), [
      "a.js:1 api.AbortSignal.any_static",
      "a.js:1 javascript.builtins.Promise.withResolvers",
      "a.js:1 javascript.builtins.Intl.Segmenter",
      "a.js:2 api.HTMLElement.showPopover",
      "a.js:2 javascript.builtins.Set.union",
      "a.js:3 api.Navigator.wakeLock",
      "a.js:3 api.Window.requestIdleCallback",
      "a.js:4 api.HTMLElement.focus.options_focusVisible_parameter",
      "a.js:5 api.Document.scrollend_event",
      "a.js:5 html.elements.search",
      "a.js:5 html.global_attributes.popover",
      "a.js:6 javascript.operators.await.top_level",
    ]);
  }));

test("the oldest browsers can read every module", () => {
  for (const path of MODULES.keys()) {
    assert.doesNotThrow(() => checkSyntax(readFileSync(join(ROOT, "web", path), "utf8")), path);
  }
  for (const code of ["/[a--b]/v;", "using a = b;"]) {
    assert.throws(() => checkSyntax(code), SyntaxError, code);
  }
});

test("a browser of 2015 can read the script that words the notice that it is too old", () => {
  parse(readFileSync(join(ROOT, "web/app/choose-locale.js"), "utf8"), { ecmaVersion: 2015 });
});

test("the oldest browsers can compile the engine and the reader", () => {
  for (const name of ["engine", "reader"]) {
    validateForOldest(readFileSync(join(ROOT, `web/device/${name}.wasm`)));
  }
  const newer = wabt.parseWat("", "(func return_call 0)", { tail_call: true }).toBinary({});
  assert.throws(() => validateForOldest(newer.buffer), /opcode/);
});

test("a browser that is too old is told the same versions, as is a reader of the README", () => {
  const names = `Safari ${OLDEST.safari}, Chrome ${OLDEST.chrome} or Firefox ${OLDEST.firefox}`;
  for (const path of ["locales/en/pages/page.ftl", "README.md"]) {
    assert.ok(readFileSync(join(ROOT, path), "utf8").replace(/\s+/g, " ").includes(names), path);
  }
});
