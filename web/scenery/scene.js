/** @import { Paint } from "./light.js" */
/** @import { Shape } from "./shapes.js" */

import { lightAt } from "./light.js";
import { bar, bird, blade, box, cloud, EDGE, oval, polygon } from "./shapes.js";

export const HORIZON = 560;

/** @typedef {(x: number) => number} Ground Its height on the page at each place. */

/**
 * A picture in the making, painted from the back. It runs from -900 to 900 across, and from 0 to 900
 * down. A phone held upright shows only the middle 420, so what matters stands there.
 */
export class Scene {
  /** One paint is flat, and two blend from top to bottom. @type {{outline: string, paints: Paint[], name?: string}[]} */
  layers = [];
  #seed;

  /** @param {number} seed @param {number} time From 0, the morning, to 4. */
  constructor(seed, time) {
    this.#seed = seed * 7919;
    this.time = time;
    this.isAutumn = time === 2;
    this.isLate = time > 2;
    this.light = lightAt(time);
    /** Every other visit to a landscape sees it from the other side, which is -1. */
    this.side = time % 2 ? -1 : 1;
    // It ends up on the right, away from where titles stand.
    this.sunX = this.between(70, 130) * this.side;
  }

  /** The same numbers each time, so that a chapter keeps its picture. @param {number} low @param {number} high */
  between(low, high) {
    this.#seed = (this.#seed * 48_271) % 2_147_483_647;
    return low + ((high - low) * this.#seed) / 2_147_483_647;
  }

  /** @param {string} outline @param {Paint[]} paints */
  add(outline, ...paints) {
    this.layers.push({ outline, paints });
  }

  /** @param {string} outline @param {string} colour @param {number} distance @param {number} [mist] More distance, at its foot. */
  paint(outline, colour, distance, mist) {
    const distances = mist ? [distance, distance + mist] : [distance];
    this.add(outline, ...distances.map((it) => this.light.lit(colour, it)));
  }

  /** Small lights: windows, lamps and fireflies. @param {string} outline */
  glow(outline) {
    this.add(outline, ["#fff4c2", "#f2c566"]);
  }

  /** Something about every `gap` across the picture. @param {number} gap @param {(x: number) => string} draw */
  along(gap, draw) {
    let outline = "";
    for (let x = this.between(0, gap) - EDGE; x < EDGE; x += gap * this.between(0.55, 1.45)) {
      outline += draw(x);
    }
    return outline;
  }

  /** Copies of a shape on the ground. @param {Shape} shape @param {Ground} ground @param {number} gap @param {number} size */
  row(shape, ground, gap, size) {
    return this.along(gap, (x) => shape(x, ground(x) + 2, size * this.between(0.65, 1.15)));
  }

  /** Specks between two heights. @param {number} gap @param {number} top @param {number} bottom @param {number} size */
  specks(gap, top, bottom, size) {
    return this.along(gap, (x) => oval(x, this.between(top, bottom), size * this.between(0.5, 1)));
  }

  /** A rolling line. @param {number} y @param {number} height @param {number} length @returns {Ground} */
  wave(y, height, length) {
    const [first, second] = [this.between(0, 7), this.between(0, 7)];
    return (x) =>
      y + height * (Math.sin(x / length + first) + 0.35 * Math.sin((x * 2.3) / length + second));
  }

  /** All that lies between two lines. @param {Ground} top @param {Ground} bottom */
  band(top, bottom = () => EDGE) {
    const places = Array.from({ length: 181 }, (_, step) => step * 10 - EDGE);
    const upper = places.map((x) => [x, top(x)]);
    return polygon([...upper, ...places.reverse().map((x) => [x, bottom(x)])]);
  }

  /**
   * Paints a hill and gives its line.
   * @param {number} y @param {number} height @param {string} colour @param {number} distance
   */
  hill(y, height, colour, distance) {
    const ground = this.wave(y, height, this.between(110, 170));
    this.paint(this.band(ground), colour, distance, 0.22);
    return ground;
  }

  /** From the horizon down, with the sun's path on it. @param {string} colour */
  water(colour) {
    const { lit } = this.light;
    this.add(box(0, EDGE, EDGE - HORIZON, 2 * EDGE), lit(colour, 0.5), lit(colour, 0));
    let glints = this.along(46, (x) => bar(x, this.between(580, 860), this.between(20, 70), 2.5));
    for (let step = 0; step < 7; step++) {
      const x = this.sunX + this.between(-14, 14);
      glints += bar(x, HORIZON + 9 + step * 13, 92 - step * 10, 4);
    }
    this.add(glints, ["#ffffff80", "#ffffff20"]);
  }

  sky() {
    const { sky, haze, sun } = this.light;
    const [x, y] = [this.sunX, [385, 290, 375, 430, 310][this.time]];
    this.add(box(0, EDGE, EDGE, 2 * EDGE), haze);
    this.add(box(0, HORIZON - 40, HORIZON - 40, 2 * EDGE), sky, haze);
    if (this.isLate) {
      const stars = this.specks(this.time === 4 ? 9 : 30, 10, this.time * 170 - 220, 1.9);
      this.add(stars, ["#ffffffe0", "#ffffffa0"]);
    }
    for (const radius of [120, 78]) {
      this.add(oval(x, y, radius), [`${sun[0]}30`, `${sun[1]}10`]);
    }
    const crescent = `M${x} ${y - 34}a34 34 0 1 1 -27 55a31 31 0 0 0 27 -55z`;
    const outline = this.time === 4 ? crescent : oval(x, y, 42);
    this.layers.push({ outline, paints: [sun], name: "sun" });
    if (this.time === 4) return;
    const clouds = this.along(230, (at) => cloud(at, this.between(120, 400), this.between(26, 52)));
    this.add(clouds, [this.isLate ? "#ffe9e480" : "#ffffffb0", "#ffffff14"]);
  }

  /** By day. */
  birds() {
    if (this.isLate) return;
    const [x, y] = [this.between(-130, -50) * this.side, this.between(300, 350)];
    this.paint(bird(x, y, 15) + bird(x + 42, y - 24, 11) + bird(x - 34, y - 32, 9), "#6b7fa3", 0.2);
  }

  /** By night. */
  comet() {
    if (this.time === 4)
      this.add(
        blade(-170, 270, 150, 70, 5, 4),
        ["#ffffff40", "#ffffff20"],
        ["#ffffff", "#ffffffc0"],
      );
  }

  /** After sunset. */
  fireflies() {
    if (this.isLate) this.glow(this.specks(34, 590, 820, 2.6));
  }
}
