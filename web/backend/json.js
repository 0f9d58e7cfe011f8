/** Like `JSON.stringify`, but it writes a BigInt, such as a seed. @param {unknown} value @returns {string} */
export function toJson(value) {
  if (typeof value === "bigint") return String(value);
  if (Array.isArray(value)) return `[${value.map(toJson)}]`;
  if (typeof value !== "object" || !value) return JSON.stringify(value);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map((field) => field.map(toJson).join(":"))}}`;
}
