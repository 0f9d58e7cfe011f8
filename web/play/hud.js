/** @import { View } from "../core/types.js" */
import { fill, h, write } from "../ui/dom.js";
import { signed } from "../ui/format.js";
import { pop } from "../ui/motion.js";

/** @typedef {[label: string, read: (view: View) => string | number | Node | null]} Meter Null hides it. */

/** The row of figures above a game, with the last move's gain beside the first. @param {Meter[]} meters */
export function hud(meters) {
  const gain = h("span", "gain");
  const cells = meters.map(([label, read]) => ({
    label,
    read,
    value: h("span", { "data-meter": label }),
  }));
  const element = h(
    "dl",
    "meters",
    cells.map(({ label, value }, index) =>
      h("div", {}, h("dt", "eyebrow", label), h("dd", {}, value, index === 0 && gain)),
    ),
  );
  return {
    element,
    /** @param {View} view @param {boolean} moved */
    show(view, moved) {
      for (const { read, value } of cells) {
        const figure = read(view);
        if (!(figure instanceof Node)) write(value, figure ?? "");
        else if (figure !== value.firstChild) fill(value, figure);
        value.closest("div")?.toggleAttribute("hidden", figure === null);
      }
      write(gain, view.gain === 0 ? "" : signed(view.gain));
      gain.classList.toggle("bad", view.gain < 0);
      if (moved && view.gain !== 0) pop(gain);
    },
  };
}
