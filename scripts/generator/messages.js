// The type of each message's arguments, read from how its compiled pattern uses them.

const PLURAL = /^(zero|one|two|few|many|other|\d+)$/;

/** @param {string[]} keys A selector's. */
function selectorType(keys) {
  if (keys.every((key) => key === "yes" || key === "no")) return "boolean";
  return keys.every((key) => PLURAL.test(key)) ? "number" : "string | number";
}

/**
 * A `$count` is a number even where English needs no plural, since other languages do.
 * @param {string | unknown[]} pattern @param {Map<string, string>} types By argument.
 */
function collect(pattern, types) {
  if (typeof pattern === "string") return types;
  for (const [name, variants] of pattern.filter(Array.isArray)) {
    if (variants) {
      types.set(name, selectorType(Object.keys(variants)));
      for (const variant of Object.values(variants)) collect(variant, types);
    } else if (!types.has(name)) types.set(name, name === "count" ? "number" : "Shown");
  }
  return types;
}

/** @param {Record<string, string | unknown[]>} patterns */
export function messageTypes(patterns) {
  const lines = Object.keys(patterns)
    .sort()
    .map((id) => {
      const fields = [...collect(patterns[id], new Map())].map((field) => field.join(": "));
      return `  ${id}: [${fields.length > 0 ? `{ ${fields.join("; ")} }` : ""}];\n`;
    });
  const about = "/** What follows each id in a call. `Shown` is what a message can show. */";
  return `${about}\nexport interface Messages<Shown> {\n${lines.join("")}}\n`;
}
