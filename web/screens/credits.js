import { say } from "../core/messages.js";
import { inSite } from "../core/site.js";
import { fill, h } from "../ui/dom.js";
import { loadStyles } from "../ui/styles.js";

loadStyles("forms", "credits");

/**
 * @typedef {object} Credits src/server/pages/credits.rs fills it in, from data/licenses/.
 * @property {string[]} prominent Notices that ask to be displayed.
 * @property {{credit: string, notice: string}[]} sources
 */

/** @type {Credits} */
const { prominent, sources } = JSON.parse("{{given}}");

/** @param {import("../core/router.js").Visit} visit */
export function mount({ root }) {
  const sheet = h(
    "section",
    "sheet credits",
    h("h2", {}, say("credits_heading")),
    h("p", "note quiet", say("credits_about")),
    prominent.map((notice) => quoted(notice, "note advice")),
    h("div", { lang: "en" }, sources.map(source)),
    h("p", "note quiet", say("credits_languages")),
    h("p", "note quiet", say("credits_own")),
    h("a", { class: "button", href: inSite("/licenses.txt") }, say("credits_as_text")),
  );
  fill(root, h("div", "page", sheet));
}

/** @param {Credits["sources"][number]} source */
const source = ({ credit, notice }) =>
  h("details", {}, h("summary", {}, credit), quoted(notice, "note quiet"));

/** Its lines were broken for a terminal, so each paragraph is wrapped anew. @param {string} notice @param {string} looks */
function quoted(notice, looks) {
  const paragraphs = notice.split(/\n\s*\n/).map((text) => h("p", {}, text));
  return h("blockquote", { class: looks, lang: "en" }, paragraphs);
}
