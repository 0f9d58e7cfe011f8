/** @import { Choices, Summary } from "../generated/api.js" */

import { backend } from "../backend/index.js";
import { GAMES, titleOf } from "../core/catalogue.js";
import { say } from "../core/messages.js";
import { namedInPath } from "../core/router.js";
import { inSite } from "../core/site.js";
import { fill, h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { sentence, ticked } from "../ui/forms.js";
import { loadStyles } from "../ui/styles.js";

await loadStyles("forms");

/** A pack of this size is a dictionary in itself. */
const DICTIONARY = 1000;

/** Where a shared link leads. @param {import("../core/router.js").Visit} visit */
export async function mount({ root, params, signal }) {
  const id = params.get("id") ?? namedInPath();
  const content = await Promise.all([backend.list(id), backend.listChoices()]).then(
    ([list, choices]) => offer(list, choices),
    (error) => [h("h2", {}, say("lists_refused")), h("p", "bad", sentence(error))],
  );
  const own = h("a", { class: "button", href: inSite("/lists") }, say("lists_make"));
  if (!signal.aborted) fill(root, h("div", "page", h("section", "sheet", content), own));
}

/** @param {Summary} list @param {Choices} choices */
function offer({ id, words, language, games }, { packs, languages }) {
  const isPack = packs.some(({ name }) => name === id);
  const source = { [isPack && words >= DICTIONARY ? "words" : "deal_from"]: id };
  const untimed = h("input", { type: "checkbox", onchange: draw });
  const links = h("ul", "links games");

  function draw() {
    const rows = games.map((game) => {
      const { paths, options } = GAMES[game];
      const query = new URLSearchParams(source);
      if (untimed.checked && options.timer) query.set("timer", "off");
      return h(
        "li",
        {},
        h(
          "a",
          { href: inSite(`${paths[0]}?${query}`) },
          h("strong", {}, titleOf(game)),
          h("span", "quiet", say(`${game}_tagline`)),
        ),
      );
    });
    fill(links, rows);
  }

  draw();
  const tongue = languages.find(({ code }) => code === language)?.name ?? language;
  return [
    h("h2", {}, isPack ? id : say("lists_choose")),
    h("p", "note quiet", `${say("page_words", counted(words))} · ${tongue}`),
    ...(games.length > 0
      ? [ticked(say("page_no_clock"), untimed), links]
      : [h("p", "bad", say("lists_no_game"))]),
  ];
}
