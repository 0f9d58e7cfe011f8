// Each chapter of the journey has its own picture: a landscape, at a time of day.

import { svg } from "../ui/dom.js";
import { loadStyles } from "../ui/styles.js";
import { LANDSCAPES } from "./landscapes.js";
import { Scene } from "./scene.js";

loadStyles("scenery");

const TIMES = 5;
/** Numbers the gradients, whose names are shared by the whole page. */
let blends = 0;

/**
 * A picture that covers the element that it is put in.
 * @param {number} chapter From 1.
 * @param {{isBanner?: boolean}} [looks] A banner leaves out the top of the sky, and the foreground.
 */
export function scenery(chapter, { isBanner = false } = {}) {
  const time = Math.floor((chapter - 1) / LANDSCAPES.length) % TIMES;
  const scene = new Scene(chapter, time);
  scene.sky();
  LANDSCAPES[(chapter - 1) % LANDSCAPES.length](scene);
  const frame = {
    class: "scenery",
    viewBox: isBanner ? "-880 240 1760 520" : "-880 0 1760 900",
    preserveAspectRatio: "xMidYMid slice",
    "aria-hidden": "true",
  };
  const side = { transform: `scale(${scene.side} 1)` };
  return svg("svg", frame, svg("g", side, ...scene.layers.flatMap(draw)));
}

/** @param {Scene["layers"][number]} layer */
function draw({ outline, paints, name = "" }) {
  if (paints.length === 1) return painted(svg("path", { d: outline, class: name }), paints[0]);
  const id = `blend-${++blends}`;
  const stops = paints.map((paint, offset) => painted(svg("stop", { offset }), paint));
  return [
    svg("linearGradient", { id, x2: 0, y2: 1 }, ...stops),
    svg("path", { d: outline, fill: `url(#${id})` }),
  ];
}

/** The style sheet picks one, so a change of scheme needs no script. @param {SVGElement} element @param {import("./light.js").Paint} paint */
function painted(element, [light, dark]) {
  element.style.setProperty("--light", light);
  element.style.setProperty("--dark", dark);
  return element;
}
