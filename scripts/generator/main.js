// Writes the pages' types from what a running program serves: main.js URL [--check].

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { apiTypes } from "./api.js";
import { messageTypes } from "./messages.js";

/** The files outside locales/en/pages/ that the pages load. */
const SHARED = ["names"];
const HEADER = "// Written by scripts/generate. Do not edit.\n\n";

const [url, flag] = process.argv.slice(2);

/** @param {string} path */
async function served(path) {
  const response = await fetch(url + path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}

/** JSON is also a type: that of its own value. */
async function specTypes() {
  // The module is joined into this file, whose other parts need a browser.
  const common = await served("/assets/common.js");
  const [, body] = common.match(/\$generated_specs = \(\(\) => \{$(.*?)^\}\)\(\);/ms) ?? [];
  if (!body) throw new Error("common.js does not hold generated/specs.js.");
  const values = Object.fromEntries(
    [...body.matchAll(/^const (\w+) = (.*);$/gm)].map(([, name, json]) => [name, JSON.parse(json)]),
  );
  const declarations = Object.entries(values).map(
    ([name, value]) => `export declare const ${name}: ${tidy(value)};\n`,
  );
  return `// The program serves specs.js itself, from src/server/pages/specs.rs.\n\n${declarations.join("\n")}`;
}

/** Indented, with each list on one line. @param {unknown} value */
const tidy = (value) =>
  JSON.stringify(value, null, 2).replace(/\[[^\]]*\]/g, (list) => list.replace(/\s+/g, " "));

async function catalogue() {
  const own = readdirSync("locales/en/pages").map((file) => `pages/${file.replace(/\.ftl$/, "")}`);
  const names = [...SHARED, ...own];
  const files = await Promise.all(names.map((name) => served(`/assets/messages/en/${name}.json`)));
  return Object.assign({}, ...files.map((text) => JSON.parse(text)));
}

const files = {
  api: await apiTypes(JSON.parse(await served("/api/openapi.json"))),
  messages: messageTypes(await catalogue()),
  specs: await specTypes(),
};
for (const [name, types] of Object.entries(files)) {
  const path = `web/generated/${name}.d.ts`;
  if (existsSync(path) && readFileSync(path, "utf8") === HEADER + types) continue;
  if (flag === "--check") {
    console.error(`${path} is stale. Run scripts/generate.`);
    process.exitCode = 1;
  } else writeFileSync(path, HEADER + types);
}
