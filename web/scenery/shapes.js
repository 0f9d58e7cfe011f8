// Outlines, as SVG path data. A thing stands on (x, y), and `size` is its height.

export const EDGE = 900;

/** Always clockwise, so that outlines which overlap in one path leave no hole. @param {number[][]} points */
export function polygon(points) {
  const turn = points.reduce((sum, [x, y], at) => {
    const [nextX, nextY] = points[(at + 1) % points.length];
    return sum + x * nextY - nextX * y;
  }, 0);
  const ordered = turn < 0 ? [...points].reverse() : points;
  return `M${ordered.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ")}z`;
}

/** @param {string} corners Pairs of hundredths of the size: across, then up. */
function figure(corners) {
  const pairs = corners.split(",").map((pair) => pair.trim().split(" ").map(Number));
  /** @param {number} x @param {number} y @param {number} size */
  return (x, y, size, width = size) =>
    polygon(pairs.map(([across, up]) => [x + (across * width) / 100, y - (up * size) / 100]));
}

export const box = figure("-50 0, -50 100, 50 100, 50 0");
export const roof = figure("-50 0, 0 100, 50 0");
export const tower = figure("-50 0, -32 100, 32 100, 50 0");
export const sails = figure("2 16, 2 100, 46 16, -4 16, -4 84, -34 16");
export const hull = figure("-32 0, -44 12, 52 12, 36 0");
export const pine = figure(
  "-3 -8, -3 10, -30 10, -13 38, -22 37, -8 64, -15 63, 0 100, 15 63, 8 64, 22 37, 13 38, 30 10, 3 10, 3 -8",
);
export const peak = figure("-100 0, -52 48, -40 52, 0 100, 30 66, 42 62, 100 0");
export const peakShade = figure("0 100, 30 66, 42 62, 100 0, 14 0, -6 34, 10 56, -4 74");
export const peakSnow = figure("0 100, 30 66, 17 70, 10 58, -2 70, -14 60, -18 70, -30 64");
export const mesa = figure("-100 0, -58 42, -52 92, -44 100, 30 100, 34 90, 46 88, 54 44, 100 0");
export const mesaShade = figure("18 100, 30 100, 34 90, 46 88, 54 44, 100 0, 40 0, 22 44");
export const mesaBand = figure("-57 52, -56 60, 51 60, 52 52");
export const cliff = figure(
  "0 0, 8 30, 10 62, 17 70, 20 96, 34 102, 90 108, 400 130, 400 -130, 150 -90, 110 -48, 62 -38, 40 -10",
);
export const cliffShade = figure(
  "0 0, 8 30, 10 62, 17 70, 24 30, 34 74, 46 10, 62 60, 80 -10, 104 50, 130 -30, 170 20, 230 -50, 400 -40, 400 -130, 150 -90, 110 -48, 62 -38, 40 -10",
);
export const stack = figure("-26 0, -18 44, -20 70, -8 100, 10 96, 16 52, 28 0");
export const heron = figure(
  "0 0, 0 38, -30 40, -10 62, 10 66, 7 90, 14 100, 40 90, 16 89, 20 62, 14 44, 3 38, 3 0",
);
export const turf = figure(
  "18 92, 20 99, 34 106, 90 113, 400 136, 400 -20, 170 30, 110 70, 60 80, 40 92",
);

/** @param {number} x @param {number} y Its centre. @param {number} across @param {number} [up] Its radii. */
export const oval = (x, y, across, up = across) =>
  `M${x - across} ${y}a${across} ${up} 0 0 1 ${2 * across} 0a${across} ${up} 0 0 1 ${-2 * across} 0z`;

/** @param {number} x @param {number} y @param {number} across @param {number} up */
export const dome = (x, y, across, up) =>
  `M${x - across} ${y}a${across} ${up} 0 0 1 ${2 * across} 0z`;

/** With round ends. @param {number} x @param {number} y Its centre. @param {number} width @param {number} height */
export function bar(x, y, width, height) {
  const radius = Math.min(width, height) / 2;
  const [across, up] = [width / 2 - radius, height / 2 - radius];
  const ends = oval(x - across, y - up, radius) + oval(x + across, y + up, radius);
  return ends + box(x, y + (up || radius), 2 * (up || radius), 2 * (across || radius));
}

/**
 * A curved stroke that is pointed at both ends: a frond, a reed, a wing.
 * @param {number} x @param {number} y @param {number} across @param {number} up Where it ends.
 * @param {number} arch How far its middle is raised. @param {number} width
 */
export function blade(x, y, across, up, arch, width) {
  const length = Math.hypot(across, up);
  /** @param {number} side */
  const edge = (side) =>
    Array.from({ length: 11 }, (_, step) => {
      const swell = Math.sin((step * Math.PI) / 10);
      const out = (swell * (arch * Math.sign(across) + side * width)) / length;
      return [x + (across * step) / 10 - up * out, y - (up * step) / 10 - across * out];
    });
  return polygon([...edge(0.5), ...edge(-0.5).reverse()]);
}

/** @typedef {(x: number, y: number, size: number) => string} Shape */

/** @type {Shape} */
const crown = (x, y, size) =>
  oval(x, y - size * 0.7, size * 0.3) +
  oval(x - size * 0.2, y - size * 0.48, size * 0.24) +
  oval(x + size * 0.21, y - size * 0.5, size * 0.25);

/** @type {Shape} */
export const tree = (x, y, size) => crown(x, y, size) + box(x, y + 6, size * 0.6, size * 0.07);

/** @type {Shape} */
export const sheep = (x, y, size) =>
  oval(x, y - size * 0.6, size * 0.65, size * 0.42) +
  oval(x + size * 0.68, y - size * 0.8, size * 0.22) +
  box(x - size * 0.3, y, size * 0.4, size * 0.12) +
  box(x + size * 0.3, y, size * 0.4, size * 0.12);

/** @type {Shape} */
export const cloud = (x, y, size) =>
  bar(x, y - size * 0.2, size * 3, size * 0.4) +
  dome(x - size * 0.35, y - size * 0.3, size * 0.62, size * 0.66) +
  dome(x + size * 0.5, y - size * 0.3, size * 0.48, size * 0.42);

/** @type {Shape} */
export const bird = (x, y, size) =>
  blade(x, y, size, size * 0.4, size * 0.2, size * 0.18) +
  blade(x, y, -size, size * 0.3, size * 0.2, size * 0.18);

/** @type {Shape} */
export const tuft = (x, y, size) =>
  [-0.45, -0.15, 0.1, 0.4]
    .map((lean) =>
      blade(x, y + 6, lean * size, size * (1.1 - Math.abs(lean)), size / 14, size / 13),
    )
    .join("");

/** @type {Shape} */
export function cactus(x, y, size) {
  /** @param {number} side @param {number} up */
  const arm = (side, up) =>
    bar(x + side * size * 0.12, y - size * up, size * 0.36, size * 0.12) +
    bar(x + side * size * 0.24, y - size * (up + 0.11), size * 0.12, size * 0.34);
  return bar(x, y - size * 0.42, size * 0.17, size * 1.1) + arm(-1, 0.36) + arm(1, 0.5);
}

/** It leans away from the middle of the picture. @type {Shape} */
export function palm(x, y, size) {
  const lean = size * (x < 0 ? -0.18 : 0.18);
  const fronds = [-0.5, 0.1, 0.75, 2.3, 3, 3.6].map((angle) => {
    const [across, up] = [Math.cos(angle), Math.sin(angle)].map((it) => it * size * 0.46);
    return blade(x + lean, y - size, across, up, size * 0.09, size * 0.1);
  });
  const foot = tower(x, y + 6, size * 0.3, size * 0.03);
  return (
    blade(x, y + size * 0.1, lean, size * 1.12, size * 0.06, size * 0.06) + foot + fronds.join("")
  );
}
