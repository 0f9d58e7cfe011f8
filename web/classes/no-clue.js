import { say } from "../core/messages.js";
import { h } from "../ui/dom.js";
import { listed } from "./wording.js";

/** More would bury the page. */
const MOST_NAMED = 12;

/** Names the words that pupils would get with no clue. @param {import("../generated/api.js").Assignment} assignment */
export function noClueNote({ without_clue: all, started }) {
  // Once a pupil has started, the clues are fixed.
  if (started > 0 || all.length === 0) return null;
  const rest = all.length - MOST_NAMED;
  const named =
    rest > 0 ? [...all.slice(0, MOST_NAMED), say("classes_others", { count: rest })] : all;
  return h("p", "note", say("classes_no_clue", { words: listed(named) }));
}
