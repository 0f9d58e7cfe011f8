/** @import { List, ListChoices } from "../core/types.js" */
import { request } from "../core/api.js";
import { GAMES } from "../core/catalogue.js";
import { fill, h } from "../ui/dom.js";
import { counted, sentence, ticked } from "../ui/forms.js";
import { loadStyles } from "../ui/styles.js";

await loadStyles("forms");

/** A pack of this size is a dictionary in itself. */
const DICTIONARY = 1000;

/** Where a shared link leads. @param {import("../core/router.js").Visit} visit */
export async function mount({ root, signal }) {
  const content = await Promise.all([
    request("GET", `/api${location.pathname}`),
    request("GET", "/api/lists"),
  ]).then(
    ([list, choices]) => offer(list, choices),
    (error) => [h("h2", {}, "This list did not open"), h("p", "bad", sentence(error))],
  );
  const own = h("a", { class: "button", href: "/lists" }, "Make your own list");
  if (!signal.aborted) fill(root, h("div", "page", h("section", "sheet", content), own));
}

/** @param {List} list @param {ListChoices} choices */
function offer({ id, words, language, games }, { packs, languages }) {
  const isPack = packs.some(({ name }) => name === id);
  const source = { [isPack && words >= DICTIONARY ? "words" : "deal_from"]: id };
  const untimed = h("input", { type: "checkbox", onchange: draw });
  const links = h("ul", "links games");

  function draw() {
    const rows = games.map((game) => {
      const { title, tagline, paths, options } = GAMES[game];
      const query = new URLSearchParams(source);
      if (untimed.checked && options.timer) query.set("timer", "off");
      return h(
        "li",
        {},
        h(
          "a",
          { href: `${paths[0]}?${query}` },
          h("strong", {}, title),
          h("span", "quiet", tagline),
        ),
      );
    });
    fill(links, rows);
  }

  draw();
  const tongue = languages.find(({ code }) => code === language)?.name ?? language;
  return [
    h("h2", {}, isPack ? id : "Choose a game"),
    h("p", "note quiet", `${counted(words, "word")} · ${tongue}`),
    ...(games.length > 0
      ? [ticked("No clock", untimed), links]
      : [h("p", "bad", "No game can deal from these words.")]),
  ];
}
