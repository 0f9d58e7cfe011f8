import { h } from "./dom.js";
import { ticked } from "./forms.js";

/** A switch, and a line that says what it does. @param {string} id That line's. @param {string} label @param {string} means */
export function explainedSwitch(id, label, means, checked = false) {
  const box = h("input", { type: "checkbox", role: "switch", checked, "aria-describedby": id });
  const note = h("p", { id, class: "note quiet" }, means);
  return { element: h("div", {}, ticked(label, box), note), box };
}
