// The features that scripts use. TypeScript tells whose method or property each name is.

import { join, relative } from "node:path";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { entryOf, firstKnown } from "./browsers.js";

/**
 * Each file's uses, by its path from the folder.
 * @param {string} folder @param {string} config Such as "tsconfig.json".
 * @returns {[string, import("./browsers.js").Use[]][]}
 */
export function usesInScripts(folder, config) {
  const api = new API({ cwd: folder });
  try {
    const [project] = api.createSnapshot({ openProjects: [join(folder, config)] }).getProjects();
    const paths = project.program.getSourceFileNames().filter((path) => path.endsWith(".js"));
    return paths.map((path) => [
      relative(folder, path),
      usesIn(project.program.getSourceFile(path), new Features(project.checker)),
    ]);
  } finally {
    api.close();
  }
}

/** @param {import("typescript/ast").SourceFile} file @param {Features} features */
function usesIn(file, features) {
  const uses = [];
  file.forEachChild(function visit(node) {
    for (const feature of features.of(node).filter(Boolean)) {
      uses.push({ feature, line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1 });
    }
    node.forEachChild(visit);
  });
  return uses;
}

/** @param {import("typescript/sync").Symbol | undefined} symbol */
const isBuiltIn = (symbol) => symbol?.declarations.some((it) => /\/lib\.[\w.]+$/.test(it.path));

/** @param {import("typescript/ast").Node} node */
const isInFunction = ({ parent }) => Boolean(parent && (parent.parameters || isInFunction(parent)));

/** The keys of the object literals among some nodes. @param {object[]} nodes */
const keysIn = (nodes) =>
  nodes.flatMap((node) => [...(node.properties ?? [])].flatMap(({ name }) => name?.text ?? []));

/** @param {string} tag @param {string[]} attributes */
export const featuresOfElement = (tag, attributes) => [
  firstKnown(`html.elements.${tag}`),
  ...attributes.map((name) =>
    firstKnown(
      `html.elements.${tag}.${name}`,
      `html.global_attributes.${name}`,
      ...["HTMLElement", "Element"].map((it) => `api.${it}.${name.replace(/^on/, "")}_event`),
    ),
  ),
];

class Features {
  /** @param {import("typescript/sync").Checker} checker */
  constructor(checker) {
    this.checker = checker;
  }

  /** @param {import("typescript/ast").Node} node @returns {(string | undefined)[]} */
  of(node) {
    switch (node.kind) {
      case SyntaxKind.Identifier:
      case SyntaxKind.PropertyAccessExpression:
        return [this.#named(node)];
      case SyntaxKind.BindingElement:
        return [this.#member(node.parent, (node.propertyName ?? node.name)?.text)];
      case SyntaxKind.CallExpression:
      case SyntaxKind.NewExpression:
        return this.#given(node.expression, [...(node.arguments ?? [])]);
      case SyntaxKind.AwaitExpression:
        return isInFunction(node) ? [] : ["javascript.operators.await.top_level"];
      default:
        return [];
    }
  }

  /** A global, or a member of something. */
  #named(node) {
    if (node.parent.name === node || !isBuiltIn(this.checker.getSymbolAtLocation(node))) return;
    const member = node.expression && this.#member(node.expression, node.name.text);
    const isGlobal = !node.expression || /^(self|window|globalThis)$/.test(node.expression.text);
    if (member || !isGlobal) return member;
    const name = node.name?.text ?? node.text;
    return firstKnown(`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`);
  }

  #member(receiver, name) {
    const { checker } = this;
    const type = checker.getApparentType(
      checker.getNonNullableType(checker.getTypeAtLocation(receiver)),
    );
    const statics = receiver.kind === SyntaxKind.Identifier ? [receiver.text] : [];
    const owners = [...statics.filter((it) => /^[A-Z]/.test(it)), ...this.#interfacesOf(type)];
    return firstKnown(
      ...owners.flatMap((owner) => [
        `api.${owner}.${name}`,
        `api.${owner}.${name}_static`,
        `api.${owner}.${name?.replace(/^on/, "")}_event`,
        `javascript.builtins.${owner.replace(/^(Big)?(Int|Uint|Float)\d+/, "Typed")}.${name}`,
      ]),
    );
  }

  /** A type's built-in interfaces, nearest first. */
  #interfacesOf(type) {
    const parts = type.getTypes();
    if (parts?.length) return parts.flatMap((it) => this.#interfacesOf(it));
    const symbol = type.getSymbol();
    if (!isBuiltIn(symbol)) return [];
    const bases = this.checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes?.() ?? [];
    return [symbol.name.replace(/^Readonly/, ""), ...bases.flatMap((it) => this.#interfacesOf(it))];
  }

  /** What a call asks for by its arguments: an element, an event or an option. */
  #given(callee, given) {
    const [first] = given;
    const text = first?.kind === SyntaxKind.StringLiteral && first.text;
    if (text && callee.text === "h") return featuresOfElement(text, keysIn(given.slice(1, 2)));
    if (text && callee.name?.text === "addEventListener") {
      return [this.#member(callee.expression, `on${text}`)];
    }
    if (text && callee.text === "addEventListener") {
      return [firstKnown(`api.Window.${text}_event`, `api.Element.${text}_event`)];
    }
    const keys = keysIn(given);
    const called = keys.length > 0 && this.#named(callee);
    if (!called) return [];
    const feature = firstKnown(`${called}.${callee.text}`, called);
    const options = Object.keys(entryOf(feature));
    const used = options.filter((it) => keys.some((key) => it.endsWith(`_${key}_parameter`)));
    return used.map((it) => `${feature}.${it}`);
  }
}
