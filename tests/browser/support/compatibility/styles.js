// The features that a style sheet uses.

import { generate, parse, walk } from "@eslint/css-tree";
import { firstKnown } from "./browsers.js";

const PREFIX = /^-[a-z]+-/;
const FAMILIES = ["", "color.", "image.", "gradient.", "basic-shape.", "easing-function."];

/** @param {string} text @returns {import("./browsers.js").Use[]} */
export function usesInStyles(text) {
  const uses = [];
  const onParseError = (error) => {
    throw error;
  };
  const tree = parse(text, { positions: true, parseCustomProperty: true, onParseError });
  walk(tree, function (node) {
    // What a sheet tests for, it may use.
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const twins = node.type === "Declaration" ? [...(this.block?.children ?? [])] : [];
    const prefixes = twins
      .filter((it) => it.property?.replace(PREFIX, "") === node.property)
      .flatMap((it) => it.property.match(PREFIX) ?? []);
    for (const feature of featuresOf(node, this).filter((it) => firstKnown(it))) {
      uses.push({ feature, line: node.loc?.start.line, prefixes });
    }
  });
  return uses;
}

/** What a node may be in MDN's data. @param {object} node @param {object} around Its nearest rule and declaration. */
function featuresOf(node, { rule, declaration }) {
  const property = `css.properties.${declaration?.property}`;
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.media.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "Rule":
      // The data counts nesting as whole only where a nested rule may start with an element's name.
      return rule && /^[a-z]/i.test(generate(node.prelude)) ? ["css.selectors.nesting"] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [`${property}.${node.name}`];
    case "Operator":
      return node.value.trim() === "/" ? [`${property}.alt_text`] : [];
    case "Function":
      return [`${property}.${node.name}`, ...FAMILIES.map((it) => `css.types.${it}${node.name}`)];
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    default:
      return [];
  }
}
