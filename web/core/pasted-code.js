/** The code of a room or a challenge, whether it was typed alone or came in a link. @param {string} text */
export function pastedCode(text) {
  const [path, query] = text.trim().split("#")[0].split("?");
  const last = path.split("/").filter(Boolean).at(-1) ?? "";
  // Only a static site's links have it in the query, and other sites add a `code` of their own.
  return (/^challenge/.test(last) && new URLSearchParams(query).get("code")) || last;
}
