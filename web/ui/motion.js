const calm = matchMedia("(prefers-reduced-motion: reduce)");
const EASE = "cubic-bezier(0.2, 0.8, 0.2, 1)";
const FLIGHT_GAP_MS = 45;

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

/** When the letter at a place in a word reaches its target. @param {number} index */
export const landing = (index) => 260 + index * FLIGHT_GAP_MS;

/**
 * Sends a copy of each tile to its target, or all to the only one.
 * @param {HTMLElement[]} tiles @param {Element[]} targets @param {Element} sky Holds the copies.
 */
export function fly(tiles, targets, sky) {
  if (calm.matches || targets.length === 0) return;
  // All are measured before any is added, so the page is laid out once.
  const [starts, ends] = [tiles, targets].map((all) => all.map((it) => it.getBoundingClientRect()));
  tiles.forEach((tile, index) => {
    const from = starts[index];
    const to = ends[index] ?? ends[0];
    const copy = document.createElement("span");
    copy.className = "tile flying";
    copy.lang = tile.lang;
    copy.textContent = tile.textContent;
    copy.setAttribute("aria-hidden", "true");
    copy.style.setProperty("--tile", `${from.width}px`);
    copy.style.setProperty("--fit", tile.parentElement?.style.getPropertyValue("--fit") ?? "1");
    Object.assign(copy.style, { left: `${from.x}px`, top: `${from.y}px` });
    sky.append(copy);
    const x = to.x + to.width / 2 - from.x - from.width / 2;
    const y = to.y + to.height / 2 - from.y - from.height / 2;
    const size = Math.min(to.width, to.height) / from.width;
    const transform = ["none", `translate(${x}px, ${y}px) scale(${size})`];
    const land = () => copy.remove();
    const flight = animate(
      copy,
      { transform, opacity: [1, 1, 1, 1, 0] },
      520,
      index * FLIGHT_GAP_MS,
    );
    flight?.finished.then(land, land);
  });
}
