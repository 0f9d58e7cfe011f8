import { say } from "../core/messages.js";
import { h } from "../ui/dom.js";
import { ticked } from "../ui/forms.js";

/** Whether only a list's own spelling is right. @param {(strict: boolean) => unknown} choose */
export function strictSwitch(choose) {
  const box = h("input", { type: "checkbox", role: "switch", "aria-describedby": "strict-means" });
  box.addEventListener("change", () => choose(box.checked));
  const means = h("p", { id: "strict-means", class: "note quiet" }, say("lists_strict_means"));
  return {
    element: h("div", {}, ticked(say("lists_strict"), box), means),
    /** @param {boolean} strict */
    show(strict) {
      box.checked = strict;
    },
  };
}
