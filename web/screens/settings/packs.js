/** @import { GameKind } from "../../generated/api.js" */

import { backend } from "../../backend/index.js";
import { connection } from "../../backend/news.js";
import { rich, say } from "../../core/messages.js";
import { savedOptions, setOption } from "../../core/player.js";
import { fill, h } from "../../ui/dom.js";
import { ticked } from "../../ui/forms.js";
import { sentence } from "../../ui/notice.js";

/** @param {GameKind} game */
const chosen = (game) => savedOptions(game).packs ?? [];

/** A game's extra word packs. @param {GameKind} game */
export function packChoices(game) {
  const boxes = h("div");
  /** @param {import("../../generated/api.js").Choices} choices */
  function draw({ packs }) {
    // The device has answered in the server's place, and holds none.
    if (connection.isLost)
      return fill(boxes, h("p", "note quiet", say("settings_packs_unreachable")));
    const here = packs.map(({ name }) => name);
    // An imported profile may name packs that this host lacks.
    const absent = chosen(game).filter((name) => !here.includes(name));
    const rows = [
      ...here.map((name) => choice(game, name, name)),
      ...absent.map((name) => choice(game, name, say("settings_absent_pack", { name }))),
    ];
    const command = h("code", {}, "wordtwirl words add");
    const hint = h("p", "note quiet", rich("settings_no_packs", { command }));
    fill(boxes, rows.length > 0 ? rows : hint);
  }
  backend.listChoices().then(draw, (error) => fill(boxes, h("p", "note bad", sentence(error))));
  return h("fieldset", "packs", h("legend", {}, say("settings_packs")), boxes);
}

/** @param {GameKind} game @param {string} name @param {string} label */
function choice(game, name, label) {
  const box = h("input", { type: "checkbox", checked: chosen(game).includes(name) });
  box.addEventListener("change", () => {
    const others = chosen(game).filter((other) => other !== name);
    setOption(game, "packs", box.checked ? [...others, name] : others);
  });
  return ticked(label, box);
}
