export const calm = matchMedia("(prefers-reduced-motion: reduce)");
const EASE = "cubic-bezier(0.2, 0.8, 0.2, 1)";

/** Resolves after the next frame is painted, which a task that is queued in a frame waits for. */
export const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/**
 * Every scripted animation goes through here, so that all honour reduced motion.
 * @param {Element} element @param {PropertyIndexedKeyframes} frames
 * @param {number} duration @param {number} [delay]
 */
export function animate(element, frames, duration, delay = 0) {
  if (calm.matches) return null;
  return element.animate(frames, { duration, delay, easing: EASE, fill: "backwards" });
}

/** @param {Element} element @param {PropertyIndexedKeyframes} frames @param {number} duration */
export function loop(element, frames, duration) {
  if (calm.matches) return;
  element.animate({ ...frames, easing: "ease-in-out" }, { duration, iterations: Infinity });
}

/** @param {Element} element */
export function shake(element) {
  animate(element, { translate: ["0", "-9px", "8px", "-5px", "3px", "0"] }, 520);
}

/** @param {Element} element @param {number} [delay] */
export function pop(element, delay = 0) {
  animate(element, { scale: [0.6, 1], opacity: [0, 1] }, 260, delay);
}

/** Slides an element to where it is from where it was. @param {Element} element @param {DOMRect} was */
export function slide(element, was) {
  const now = element.getBoundingClientRect();
  animate(element, { translate: [`${was.x - now.x}px ${was.y - now.y}px`, "0 0"] }, 380);
}

/** Draws the eye to something that is already there. @param {Element} element @param {number} [delay] */
export function pulse(element, delay = 0) {
  return animate(element, { scale: [1, 1.25, 1] }, 520, delay);
}

export const FLIGHT_GAP_MS = 45;

/** When the letter at a place in a word reaches its target. @param {number} index */
export const landing = (index) => 280 + index * FLIGHT_GAP_MS;
