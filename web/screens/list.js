/** @import { Choices, Summary } from "../generated/api.js" */

import { backend } from "../backend/index.js";
import { GAMES, titleOf } from "../core/catalogue.js";
import { say } from "../core/messages.js";
import { namedInPath } from "../core/router.js";
import { HAS_SERVER, inSite } from "../core/site.js";
import { listCodeForm } from "../lists/code-form.js";
import { tableFile } from "../lists/contents.js";
import { carriedList } from "../lists/link.js";
import { fill, h } from "../ui/dom.js";
import { emblem } from "../ui/emblem.js";
import { counted } from "../ui/format.js";
import { ticked } from "../ui/forms.js";
import { languageLabel } from "../ui/languages.js";
import { sentence } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";

loadStyles("forms");

/** A pack of this size is a dictionary in itself. */
const DICTIONARY = 1000;

/** Where a shared link leads. @param {import("../core/router.js").Visit} visit */
export async function mount({ root, params, signal }) {
  const id = params.get("id") ?? namedInPath();
  const page = await Promise.all([find(id), backend.listChoices()]).then(
    ([list, choices]) => [h("section", "sheet", offer(list, choices, params))],
    (error) => [
      h("section", "sheet", h("h2", {}, say("lists_refused")), h("p", "bad", sentence(error))),
      HAS_SERVER && listCodeForm(id),
    ],
  );
  const own = h("a", { class: "button", href: inSite("/lists") }, say("lists_make"));
  if (!signal.aborted) fill(root, h("div", "page", page, own));
}

/** @param {string} id Without one, the link carries the list. */
async function find(id) {
  if (id) return backend.list(id);
  const { rows, language } = carriedList(location.hash.slice(1));
  return backend.addList(tableFile(rows, language));
}

/** @param {Summary} list @param {Choices} choices @param {URLSearchParams} params */
function offer({ id, words, entries, language, games, strict }, { packs }, params) {
  const isPack = packs.some(({ name }) => name === id);
  const isStrict = strict || params.get("strict") === "true";
  const source = { [isPack && words >= DICTIONARY ? "words" : "deal_from"]: id };
  const untimed = h("input", { type: "checkbox", role: "switch", onchange: draw });
  const links = h("ul", "links games");

  function draw() {
    const rows = games.map((game) => {
      const { paths, options } = GAMES[game];
      const query = new URLSearchParams(source);
      if (isStrict) query.set("strict", "true");
      if (untimed.checked && options.timer) query.set("timer", "off");
      return h(
        "li",
        {},
        h(
          "a",
          { href: inSite(`${paths[0]}?${query}`), "data-game": game },
          emblem(game),
          h("strong", {}, titleOf(game)),
          h("span", "quiet", say(`${game}_tagline`)),
        ),
      );
    });
    fill(links, rows);
  }

  draw();
  const facts = [
    say("page_words", counted(entries)),
    languageLabel(language),
    isStrict && say("lists_strict"),
  ];
  return [
    h("h2", {}, isPack ? id : say("lists_choose")),
    h("p", "note quiet", facts.filter(Boolean).join(" · ")),
    ...(games.length > 0
      ? [ticked(say("page_no_clock"), untimed), links]
      : [h("p", "bad", say("lists_no_game"))]),
  ];
}
