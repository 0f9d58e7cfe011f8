import { h } from "../ui/dom.js";
import { animate } from "../ui/motion.js";

/** Throws paper from the top of an element, once. @param {HTMLElement} element @param {number} count */
export function confetti(element, count) {
  const burst = h("div", "confetti");
  const flights = Array.from({ length: count }, (_, index) => {
    const piece = burst.appendChild(h("i"));
    const [across, up] = [(Math.random() - 0.5) * 460, Math.random() * 130 - 30];
    const frames = {
      translate: ["0 0", `${across * 0.8}px ${-up}px`, `${across}px ${260 - up}px`],
      rotate: ["0turn", `${Math.random() * 6 - 3}turn`],
      opacity: [1, 1, 1, 1, 1, 1, 0],
    };
    return animate(piece, frames, 1_800 + Math.random() * 800, index * 8)?.finished;
  });
  element.append(burst);
  Promise.allSettled(flights).then(() => burst.remove());
}
