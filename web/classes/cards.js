// Cards to cut out, each with a pupil's way in.

import { Refusal } from "../backend/refusal.js";
import { rich, say } from "../core/messages.js";
/** @import { Cards } from "../generated/api.js" */
/** @import { OpenClass } from "./types.js" */
import { breakable } from "../ui/breakable.js";
import { h, svg } from "../ui/dom.js";
import { plainButton } from "../ui/forms.js";
import { localAdvice } from "../ui/share.js";
import { classPath, linkButton } from "./parts.js";

/** All the class's cards, or one pupil's. @param {OpenClass} open */
export async function cardsView({ school, access, params }) {
  const { address, cards } = await access.cards();
  const only = params.get("pupil");
  const chosen = cards.filter(({ id }) => !only || id === only);
  if (only && chosen.length === 0) throw new Refusal("not_found", say("classes_pupil_gone"));
  return [
    h(
      "section",
      "sheet unprinted",
      h("h3", "title", say("classes_cards", { count: chosen.length })),
      h("p", "note", say("classes_cards_about")),
      localAdvice(address),
      h(
        "div",
        "row",
        chosen.length > 0 && plainButton(say("classes_print"), () => print(), "button primary"),
        only && linkButton(say("classes_all_cards"), classPath(school, { view: "cards" })),
      ),
    ),
    h(
      "ul",
      "pupil-cards",
      chosen.map((it) => card(it, school.name, address)),
    ),
  ];
}

/** @param {Cards["cards"][number]} card @param {string} className @param {string} link */
function card({ name, code, qr: { size, path } }, className, link) {
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": say("classes_card_qr", { name }) },
    svg("rect", { width: size, height: size }),
    svg("path", { d: path }),
  );
  // A browser would try https, which a server in the classroom does not have.
  const address = h("code", {}, breakable(link.replace(/^https:\/\//, "")));
  return h(
    "li",
    {},
    h(
      "div",
      {},
      h("p", { class: [...name].length > 20 ? "who long" : "who", dir: "auto" }, name),
      h("p", { class: "where", dir: "auto" }, className),
      h("p", "code", code),
      picture,
      h("p", "how", rich("classes_card_how", { address })),
    ),
  );
}
