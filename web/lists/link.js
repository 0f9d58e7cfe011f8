// A link that carries a short list itself, for where no server holds it. The list is in the
// fragment, which a browser sends to nobody, and is encoded so that a pupil does not read the answers.

/** @import { OpenedList } from "../generated/api.js" */
import { Refusal } from "../backend/refusal.js";
import { say } from "../core/messages.js";

/** Mail and chat programs cut longer links. */
const LONGEST = 4000;

/** Null if the list is too long. @param {OpenedList} list @param {boolean} strict */
export function carryingPath({ language, rows }, strict) {
  const bytes = new TextEncoder().encode(JSON.stringify([language, rows]));
  if (bytes.length > LONGEST * 0.75) return null;
  const text = btoa(String.fromCharCode(...bytes));
  const fragment = text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `/list${strict ? "?strict=true" : ""}#${fragment}`;
}

/** @param {string} fragment Without its `#`. @returns {Pick<OpenedList, "language" | "rows">} */
export function carriedList(fragment) {
  try {
    const text = atob(fragment.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(text, (byte) => byte.charCodeAt(0));
    const [language, rows] = JSON.parse(new TextDecoder().decode(bytes));
    return { language, rows };
  } catch {
    throw new Refusal("invalid", say("lists_link_cut"));
  }
}
