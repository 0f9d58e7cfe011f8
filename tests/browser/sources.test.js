// Rules for the pages' source that Biome and tsc do not know. These need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, HTML, MESSAGES, MODULES, mentions, STYLES } from "./support/sources.js";

/** Modules that the program makes import nothing. */
const importsOf = (path) => MODULES.get(path)?.imports ?? [];

test("no module imports itself, however indirectly or late", () => {
  const cleared = new Set();
  function visit(path, trail) {
    assert.ok(!trail.includes(path), [...trail, path].join(" → "));
    if (cleared.has(path)) return;
    for (const next of importsOf(path)) visit(next.path, [...trail, path]);
    cleared.add(path);
  }
  for (const path of MODULES.keys()) visit(path, []);
});

test("by whichever way a module is reached, its messages are loaded", () => {
  const faults = new Set();
  const seen = new Set();
  function visit(path, files) {
    const key = `${path} ${[...new Set(files)].sort()}`;
    if (seen.has(key) || !MODULES.has(path)) return;
    seen.add(key);
    for (const { name, meant } of mentions(MODULES.get(path).code, "say|rich")) {
      // Which game's message a template means is known only in play, where a miss is an error too.
      if (!meant.some(({ file }) => files.includes(file))) faults.add(`${path}: ${name}`);
    }
    for (const next of importsOf(path)) {
      const added = next.messages.flatMap((name) => (name === "...GAME_NAMES" ? GAMES : name));
      visit(next.path, [...files, ...added]);
    }
  }
  visit("main.js", ["page", "../names"]);
  assert.deepEqual([...faults], []);
  assert.ok([...seen].some((key) => key.startsWith("play/word-card.js")));
});

test("every message of the pages is used", () => {
  const meant = [...MODULES.values()].flatMap(({ code }) => mentions(code, "say|rich|sayIfAny"));
  const used = new Set(meant.flatMap((mention) => mention.meant));
  const unused = MESSAGES.filter(
    (it) => !it.file.startsWith("../") && !used.has(it) && !HTML.includes(`{{${it.id}}}`),
  );
  assert.deepEqual(unused, []);
});

test("a game is named only by its own files and the list of screens", () => {
  const sources = [...[...MODULES].map(([path, { code }]) => [path, code]), ...STYLES];
  for (const game of GAMES) {
    const own = new RegExp(`^(games|css)/(${game}\\b|index)`);
    const naming = sources.filter(([path, text]) => !own.test(path) && text.includes(game));
    assert.deepEqual(
      naming.map(([path]) => `${path} names ${game}`),
      [],
    );
  }
});

test("only the backend knows the API's addresses", () => {
  const knowing = [...MODULES].filter(([, { code }]) =>
    /\/api\b|\bfetch\(|WebSocket/.test(code.replaceAll("#fetch", "")),
  );
  const outside = knowing.map(([path]) => path).filter((path) => !path.startsWith("backend/"));
  // These fetch the app's own files.
  const own = [
    "app/offline.js",
    "app/service-worker.js",
    "app/switching.js",
    "core/messages.js",
    "core/site.js",
  ];
  assert.deepEqual(outside.sort(), [...own, "device/downloads.js"]);
});

test("a sentence for the player is thrown as a Refusal, and no exception's text is shown", () => {
  const showing = [...MODULES].filter(([, { code }]) =>
    /new Error\(say|\b(error|cause|why|refusal)\.message/.test(code),
  );
  assert.deepEqual(
    showing.map(([path]) => path),
    ["ui/notice.js"],
  );
});

test("no template spans lines, where the server would take text for a comment", () => {
  for (const [path, { code }] of MODULES) {
    const open = code.split("\n").find((line) => line.split("`").length % 2 === 0);
    assert.equal(open, undefined, path);
  }
});

test("imports are by name, as the program needs in order to join modules", () => {
  const others = [...MODULES].filter(([, { code }]) => /^import [^{"]/m.test(code));
  assert.deepEqual(
    others.map(([path]) => path),
    [],
  );
});

test("a game's styles ask no `:has()` of the page's frame, which every change would match again", () => {
  const shared = /^css\/(base|controls|game|home|journey|map|playing|rack|rounds|wheel)\./;
  const asking = [...STYLES].filter(
    ([path, text]) => shared.test(path) && /(body|:root|\.masthead):has\(/.test(text),
  );
  assert.deepEqual(
    asking.map(([path]) => path),
    [],
  );
});
