// Reads the pages' modules and the catalogue as text. Biome's layout keeps the patterns simple.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** The text of each file with that ending, by its path from the folder. */
function read(folder, ending) {
  const paths = readdirSync(join(ROOT, folder), { recursive: true });
  const wanted = paths.filter((path) => path.endsWith(ending));
  return new Map(wanted.map((path) => [path, readFileSync(join(ROOT, folder, path), "utf8")]));
}

const withoutComments = (text) =>
  text.replace(/^\s*\/\/.*|\/\*\*.*?\*\/|^\s*\/\*[\s\S]*?\*\//gm, "");
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

export const STYLES = read("web", ".css");
export const PAGE = read("web", ".html").get("index.html");
export const HTML = [...read("web", ".html").values()].join("");

/** Each module's code, and what it imports: at once or on demand, and with which messages. */
export const MODULES = new Map(
  [...read("web", ".js")].map(([path, text]) => {
    const code = withoutComments(text);
    const found = code.matchAll(/(?:from|import) "(.+)";|import\("(.+?)"\)((?:,\s*[\w."/-]+)*)/g);
    const imports = [...found].map(([, atOnce, onDemand, messages = ""]) => ({
      path: join(dirname(path), atOnce ?? onDemand),
      isAtOnce: Boolean(atOnce),
      messages: messages.match(/[\w./-]+/g) ?? [],
    }));
    return [path, { code, imports }];
  }),
);

export const GAMES = captures(MODULES.get("games/index.js").code, /^ {2}(\w+):/gm);

/** Every message's id, and its file as `loadMessages` names it. */
export const MESSAGES = [...read("locales/en", ".ftl")].flatMap(([path, text]) => {
  const file = relative("pages", path).replace(/\.ftl$/, "");
  return captures(text, /^(\w+) *=/gm).map((id) => ({ id, file }));
});

/** Each id that some code gives these functions, and what it may mean: a template means several. */
export function mentions(code, functions) {
  const calls = captures(
    code,
    new RegExp(String.raw`\b(?:${functions})\(((?:[^,()]|\([^()]*\))*)`, "g"),
  );
  return calls
    .flatMap((call) => captures(call, /["`](.+?)["`]/g))
    .map((name) => {
      const games = name.replace(/\$\{game\}/g, `(${GAMES.join("|")})`);
      const pattern = new RegExp(`^${games.replace(/\$\{.*?\}/g, "\\w+")}$`);
      return { name, meant: MESSAGES.filter(({ id }) => pattern.test(id)) };
    });
}
