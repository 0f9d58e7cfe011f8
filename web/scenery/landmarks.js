// What stands in the landscapes.

/** @import { Scene } from "./scene.js" */

import { HORIZON } from "./scene.js";
import {
  blade,
  box,
  dome,
  hull,
  oval,
  peak,
  peakShade,
  peakSnow,
  roof,
  sails,
  tower,
} from "./shapes.js";

export const WHITE = "#fffaf2";
export const AUTUMN = "#d4672f";
export const BRICK = "#dd7a62";

/** @param {Scene} scene @param {string} green Unless it is autumn. */
export const leaves = (scene, green) => (scene.isAutumn ? AUTUMN : green);

/**
 * A range of peaks or of mesas, with the tallest in view on a phone.
 * @param {Scene} scene @param {number} y @param {number} size @param {number} distance
 * @param {[typeof peak, string][]} parts Each one's outlines, with their colours.
 */
export function range(scene, y, size, distance, parts) {
  const tallest = scene.between(-150, -60) * (y > HORIZON + 50 ? -1.6 : 1);
  for (const step of [-4, 4, -2, 2, -3, 3, -1, 1, 0]) {
    const x = tallest + (step + (step && scene.between(-0.2, 0.2))) * size * 1.25;
    const height = size * (step ? scene.between(0.5, 0.85) : 1);
    const width = height * scene.between(0.9, 1.2);
    for (const [part, colour] of parts) {
      scene.paint(part(x, y, height, width), colour, distance + (step % 2 ? 0.12 : 0));
    }
  }
}

/** @param {Scene} scene @param {number} y @param {number} size @param {number} distance */
export const peaks = (scene, y, size, distance) =>
  range(scene, y, size, distance, [
    [peak, "#8fa6d1"],
    [peakShade, "#7189bd"],
    [peakSnow, "#ffffff"],
  ]);

/** @param {Scene} scene @param {number} x @param {number} y @param {number} size */
export function boat(scene, x, y, size) {
  scene.paint(sails(x, y, size), WHITE, 0);
  scene.paint(hull(x, y, size), BRICK, 0);
}

/** @param {Scene} scene @param {number} x @param {number} y @param {string} walls */
export function cottage(scene, x, y, walls) {
  scene.paint(box(x, y + 10, 38, 50) + box(x + 14, y - 30, 22, 7), walls, 0.05);
  scene.paint(roof(x, y - 26, 26, 66), walls === WHITE ? BRICK : WHITE, 0.05);
  scene.glow(box(x - 11, y - 8, 11, 9) + box(x + 11, y - 8, 11, 9));
}

/** @param {Scene} scene @param {number} x @param {number} y */
export function windmill(scene, x, y) {
  const hub = y - 74;
  scene.paint(tower(x, y + 14, 90, 42), WHITE, 0.05);
  const turn = scene.between(0.3, 1.2);
  const vanes = [0, 1, 2, 3].map((quarter) => {
    const angle = turn + (quarter * Math.PI) / 2;
    return blade(x, hub, 60 * Math.cos(angle), 60 * Math.sin(angle), 0, 13);
  });
  scene.paint(dome(x, hub + 2, 16, 18) + vanes.join(""), BRICK, 0.1);
}

/** @param {Scene} scene @param {number} x @param {number} y */
export function lighthouse(scene, x, y) {
  scene.paint(tower(x, y, 96, 36), WHITE, 0);
  const stripes = box(x, y - 22, 15, 32) + box(x, y - 56, 15, 27) + box(x, y - 94, 5, 34);
  scene.paint(stripes + roof(x, y - 113, 15, 28), BRICK, 0);
  scene.glow(box(x, y - 99, 14, 17));
}

/** @param {Scene} scene @param {number} x @param {number} y */
export function balloon(scene, x, y) {
  scene.paint(oval(x, y, 30, 32) + roof(x, y + 18, -32, 50) + box(x, y + 62, 9, 12), BRICK, 0.05);
  scene.paint(oval(x, y + 4, 13, 36), "#ffe3a1", 0.05);
}
