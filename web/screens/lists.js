/** @import { Pack } from "../generated/api.js" */

import { backend } from "../backend/index.js";
import { isRefusal } from "../backend/refusal.js";
import { say } from "../core/messages.js";
import { HAS_SERVER, inSite } from "../core/site.js";
import { listCodeForm } from "../lists/code-form.js";
import { listForm } from "../lists/form.js";
import { shelf } from "../lists/shelf.js";
import { fill, h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { sentence } from "../ui/notice.js";
import { listAddress } from "../ui/share.js";

/** @param {import("../core/router.js").Visit} visit */
export async function mount({ root, params, signal }) {
  const key = params.get("edit");
  const page = await (key ? oneList(key, signal) : allLists(signal));
  if (!signal.aborted) fill(root, page);
}

/** @param {AbortSignal} signal */
async function allLists(signal) {
  const [{ packs, languages }, { lists }] = await Promise.all([
    backend.listChoices(),
    backend.keptLists(),
  ]);
  return h(
    "div",
    "page",
    HAS_SERVER && listCodeForm(),
    shelf(lists, signal),
    await listForm(languages, signal),
    h("a", { class: "button", href: inSite("/worksheet") }, say("lists_make_worksheet")),
    packs.length > 0 &&
      h("section", "sheet", h("h2", {}, say("lists_packs")), h("ul", "links", packs.map(pack))),
  );
}

/** @param {string} key @param {AbortSignal} signal */
async function oneList(key, signal) {
  const all = h("a", { class: "button", href: inSite("/lists") }, say("lists_all"));
  try {
    const [{ languages }, opened] = await Promise.all([
      backend.listChoices(),
      backend.keptList(key),
    ]);
    return h("div", "page one-list", await listForm(languages, signal, opened), all);
  } catch (error) {
    if (!isRefusal(error, "not_found")) throw error;
    const why = [h("h2", {}, say("lists_refused")), h("p", "bad", sentence(error))];
    return h("div", "page", h("section", "sheet", why), all);
  }
}

/** @param {Pack} pack */
function pack({ name, words }) {
  const link = h(
    "a",
    { href: listAddress(name) },
    h("strong", {}, name),
    h("span", "quiet", say("page_words", counted(words))),
  );
  return h("li", {}, link);
}
