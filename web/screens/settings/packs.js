import { request } from "../../core/api.js";
import { player, setOption } from "../../core/player.js";
import { fill, h } from "../../ui/dom.js";
import { ticked } from "../../ui/forms.js";
import { report } from "../../ui/notice.js";

/** Hunt's extra word packs. */
export function packChoices() {
  const boxes = h("div");
  request("GET", "/api/lists").then(
    (/** @type {import("../../core/types.js").ListChoices} */ { packs }) => {
      const here = packs.map(({ name }) => name);
      // An imported profile may name packs that this host lacks.
      const absent = player.settings.hunt.packs.filter((name) => !here.includes(name));
      const rows = [
        ...here.map((name) => choice(name, name)),
        ...absent.map((name) => choice(name, `${name} (not on this server)`)),
      ];
      const hint = h(
        "p",
        "note quiet",
        "None yet. Add one with ",
        h("code", {}, "wordtwirl words add"),
        ".",
      );
      fill(boxes, rows.length > 0 ? rows : hint);
    },
    report,
  );
  return h("fieldset", "packs", h("legend", {}, "Extra word packs"), boxes);
}

/** @param {string} name @param {string} label */
function choice(name, label) {
  const box = h("input", { type: "checkbox", checked: player.settings.hunt.packs.includes(name) });
  box.addEventListener("change", () => {
    const others = player.settings.hunt.packs.filter((other) => other !== name);
    setOption("hunt", "packs", box.checked ? [...others, name] : others);
  });
  return ticked(label, box);
}
