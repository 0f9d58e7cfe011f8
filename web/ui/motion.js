const calm = matchMedia("(prefers-reduced-motion: reduce)");
const EASE = "cubic-bezier(0.2, 0.8, 0.2, 1)";

/**
 * Every scripted animation goes through here, so that all honour reduced motion.
 * @param {Element} element @param {PropertyIndexedKeyframes} frames
 * @param {number} duration @param {number} [delay]
 */
export function animate(element, frames, duration, delay = 0) {
  if (calm.matches) return null;
  return element.animate(frames, { duration, delay, easing: EASE, fill: "backwards" });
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

/** Sends a copy of a tile to a target. @param {HTMLElement} tile @param {Element} target @param {number} delay */
export function fly(tile, target, delay) {
  if (calm.matches) return;
  const from = tile.getBoundingClientRect();
  const to = target.getBoundingClientRect();
  const copy = document.createElement("span");
  copy.className = "tile flying";
  copy.lang = tile.lang;
  copy.textContent = tile.textContent;
  copy.setAttribute("aria-hidden", "true");
  copy.style.setProperty("--tile", `${from.width}px`);
  Object.assign(copy.style, { left: `${from.x}px`, top: `${from.y}px` });
  document.body.append(copy);
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  const frames = { translate: ["0 0", `${x}px ${y}px`], scale: [1, 0.25], opacity: [1, 1, 1, 0] };
  const land = () => copy.remove();
  animate(copy, frames, 520, delay)?.finished.then(land, land);
}
