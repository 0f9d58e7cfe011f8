import { say } from "../core/messages.js";
import { announce, h, write } from "../ui/dom.js";
import { mmss } from "../ui/format.js";

const FRAME_MS = 100;
const LOW_SECONDS = 10;
const ANNOUNCED_SECONDS = [30, 10];

/** The time bar. It counts down from the server's figure, and never reads the device's date. */
export class Clock {
  #bar = h("div", "clock-bar");
  #digits = h("span", {
    class: "clock-digits",
    role: "timer",
    "aria-label": say("play_time_left"),
  });
  element = h("div", { class: "clock", hidden: true }, this.#bar, this.#digits);
  #timer = 0;
  #seconds = 0;
  #onTick;

  /** @param {() => void} onTick Called in each of the last seconds. */
  constructor(onTick) {
    this.#onTick = onTick;
  }

  /** @param {Pick<import("../core/types.js").View, "remaining_ms" | "total_ms" | "next_ms"> | null} view */
  show(view) {
    this.stop();
    this.element.hidden = view?.remaining_ms == null;
    if (view?.remaining_ms == null) return;
    const { remaining_ms, total_ms, next_ms } = view;
    const since = performance.now();
    const draw = () => this.#draw(remaining_ms - (performance.now() - since), total_ms || 1);
    this.#draw(remaining_ms, total_ms || 1);
    // The clock runs exactly when the game will change by itself.
    if (next_ms !== null) this.#timer = setInterval(draw, FRAME_MS);
  }

  stop() {
    clearInterval(this.#timer);
  }

  /** @param {number} left @param {number} total */
  #draw(left, total) {
    const seconds = Math.max(0, Math.ceil(left / 1000));
    this.#bar.style.transform = `scaleX(${Math.max(0, Math.min(1, left / total))})`;
    this.element.classList.toggle("low", seconds <= LOW_SECONDS);
    if (seconds === this.#seconds - 1) {
      if (ANNOUNCED_SECONDS.includes(seconds))
        announce(say("play_seconds_left", { count: seconds }));
      if (seconds > 0 && seconds <= LOW_SECONDS) this.#onTick();
    }
    this.#seconds = seconds;
    write(this.#digits, mmss(seconds));
  }
}
