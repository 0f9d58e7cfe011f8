import { say } from "../core/messages.js";
import { playTick } from "../play/sound.js";
import { announce, fill, h } from "../ui/dom.js";
import { pop } from "../ui/motion.js";
import { whenChanged } from "../ui/when-changed.js";
import { rules, summary } from "./rules.js";

const FRAME_MS = 50;

/** @param {import("./client.js").RoomClient} client @param {AbortSignal} signal @returns {import("./types.js").Stage} */
export function countdown({ room: { setup, starts_in_ms } }, signal) {
  const startsAt = performance.now() + (starts_in_ms ?? 0);
  const digit = h("p", "tile");
  const show = whenChanged((/** @type {number} */ seconds) => {
    fill(digit, seconds);
    pop(digit);
    playTick();
  });
  // It rests on 1 until the server says go.
  const draw = () => show(Math.max(1, Math.ceil((startsAt - performance.now()) / 1000)));
  const timer = setInterval(draw, FRAME_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return {
    element: h("div", "countdown", h("h2", {}, summary(setup)), digit, h("p", {}, rules(setup))),
    enter: () => announce(`${say("rooms_about_to_start")} ${rules(setup)}`),
    draw,
  };
}
