// The letters of a find fly from the rack to their places.

import { h } from "../ui/dom.js";
import { animate, calm, FLIGHT_GAP_MS, painted } from "../ui/motion.js";

/**
 * Sends a copy of each tile to its target, or all to the only one.
 * @param {HTMLElement[]} tiles @param {Element[]} targets @param {Element} sky Holds the copies.
 */
export async function fly(tiles, targets, sky) {
  if (calm.matches || targets.length === 0) return;
  // The verdict gets a frame to itself, after which measuring costs no layout.
  await painted();
  const [starts, ends] = [tiles, targets].map((all) => all.map(placeOf));
  // The ending may have taken the rack's place by now.
  if (!starts[0]?.size) return;
  const copies = tiles.map((tile, index) => copyOf(tile, starts[index]));
  sky.append(...copies);
  const flights = copies.map((copy, index) => {
    const [from, to] = [starts[index], ends[index] ?? ends[0]];
    const end = `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${to.size / from.size})`;
    const frames = { transform: ["none", end], opacity: [1, 1, 1, 1, 0] };
    return animate(copy, frames, 520, index * FLIGHT_GAP_MS)?.finished;
  });
  await Promise.allSettled(flights);
  for (const copy of copies) copy.remove();
}

/** Its middle, and its size when no animation scales it. @param {Element} element */
function placeOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const size = Math.min(element.clientWidth, element.clientHeight);
  return { x: x + width / 2, y: y + height / 2, size };
}

/** @param {HTMLElement} tile @param {ReturnType<typeof placeOf>} place */
function copyOf(tile, { x, y, size }) {
  const looks = { class: "tile flying", lang: tile.lang, "aria-hidden": "true" };
  const copy = h("span", looks, tile.textContent);
  copy.style.setProperty("--tile", `${size}px`);
  copy.style.setProperty("--fit", tile.parentElement?.style.getPropertyValue("--fit") ?? "1");
  Object.assign(copy.style, { left: `${x - size / 2}px`, top: `${y - size / 2}px` });
  return copy;
}
