import { say } from "../core/messages.js";
import { explainedSwitch } from "../ui/explained-switch.js";

/** Whether only a list's own spelling is right. @param {(strict: boolean) => unknown} choose */
export function strictSwitch(choose) {
  const { element, box } = explainedSwitch(
    "strict-means",
    say("lists_strict"),
    say("lists_strict_means"),
  );
  box.addEventListener("change", () => choose(box.checked));
  return {
    element,
    /** @param {boolean} strict */
    show(strict) {
      box.checked = strict;
    },
  };
}
