// The ten landscapes, in the order in which the chapters visit them.

/** @import { Scene } from "./scene.js" */
/** @import { Shape } from "./shapes.js" */

import {
  AUTUMN,
  BRICK,
  balloon,
  boat,
  cottage,
  leaves,
  lighthouse,
  peaks,
  range,
  WHITE,
  windmill,
} from "./landmarks.js";
import { HORIZON } from "./scene.js";
import {
  bar,
  blade,
  box,
  cactus,
  cliff,
  cliffShade,
  dome,
  heron,
  mesa,
  mesaBand,
  mesaShade,
  oval,
  palm,
  peak,
  peakShade,
  pine,
  polygon,
  roof,
  sheep,
  stack,
  tower,
  tree,
  tuft,
  turf,
} from "./shapes.js";

/** @param {Scene} scene */
function meadow(scene) {
  scene.birds();
  scene.hill(490, 26, "#6fb3a0", 0.55);
  const far = scene.hill(545, 24, "#86c474", 0.32);
  scene.paint(scene.row(tree, far, 130, 40), leaves(scene, "#55a371"), 0.3);
  const x = scene.between(-130, -80);
  if (scene.time === 1) balloon(scene, x - 30, 410);
  else if (scene.isLate) cottage(scene, x, far(x), WHITE);
  else windmill(scene, x, far(x));
  const middle = scene.hill(625, 26, "#a4d264", 0.14);
  /** @type {Shape} */
  const clearOfIt = (at, y, size) => (Math.abs(at - x) > 80 ? tree(at, y, size) : "");
  scene.paint(scene.row(clearOfIt, middle, 260, 96), leaves(scene, "#479c60"), 0.08);
  /** @type {import("./scene.js").Ground} */
  const field = (at) => middle(at) + scene.between(24, 60);
  if (scene.isAutumn)
    scene.paint(
      scene.along(110, (at) => dome(at, field(at), 17, 26)),
      "#ffe08a",
      0,
    );
  else if (scene.time % 3 === 1) scene.paint(scene.row(sheep, field, 110, 20), WHITE, 0);
  const near = scene.hill(730, 24, "#6dbb5e", 0);
  scene.paint(
    scene.row(tuft, (at) => near(at) + scene.between(0, 150), 42, 26),
    "#469c58",
    0,
  );
  scene.paint(scene.specks(22, 770, 890, 4.5), "#fff6c9", 0);
  scene.fireflies();
}

/** @param {Scene} scene */
function coast(scene) {
  scene.birds();
  scene.water("#3fa9d6");
  const [edge, height] = [scene.between(-10, 30), scene.between(90, 150)];
  scene.paint(peak(edge - 260, HORIZON, 120, 420), "#7fa9c0", 0.5);
  if (scene.time % 2 === 0) {
    const stacks = stack(edge + 50, 618, height * 0.7) + stack(edge + 92, 612, height * 0.3, 60);
    scene.paint(stacks, "#cfb498", 0.1, 0.2);
  }
  scene.paint(cliff(edge, 625, height, -240), "#dcc3a5", 0.05, 0.2);
  scene.paint(cliffShade(edge, 625, height, -240), "#c7a98c", 0.05, 0.2);
  scene.paint(turf(edge, 625, height, -240), "#74b96f", 0.05);
  const grove = [330, 400, 560, 690].map((inland) =>
    tree(edge - inland, 625 - height * scene.between(0.7, 1), 64),
  );
  scene.paint(grove.join(""), leaves(scene, "#479c60"), 0.05);
  const [x, y] = [edge - 120, 628 - height];
  if (scene.time === 0) cottage(scene, x, y - 6, WHITE);
  else if (scene.isAutumn) scene.paint(tree(x, y, 90) + tree(x - 70, y, 60), AUTUMN, 0);
  else lighthouse(scene, x, y);
  boat(scene, scene.between(150, 190), 650, 54);
  boat(scene, scene.between(380, 560), 585, 32);
  if (scene.time === 4) boat(scene, 60, 700, 74);
  const shore = scene.wave(770, 20, 150);
  scene.paint(
    scene.band((at) => shore(at) - 14 + 5 * Math.sin(at / 31)),
    "#e9fbff",
    0.1,
  );
  scene.paint(scene.band(shore), "#f3dcab", 0);
  const pebbles = scene.along(60, (at) =>
    dome(at, scene.between(815, 890), scene.between(6, 15), 8),
  );
  scene.paint(pebbles, "#c9b394", 0);
}

/** @param {Scene} scene */
function forest(scene) {
  scene.birds();
  scene.hill(465, 34, "#5d9fa6", 0.66);
  for (const [step, green] of ["#4f9f92", "#43997c", "#3a9468", "#2f8a5c"].entries()) {
    const ground = scene.wave(530 + step * 82, 22, 140);
    const kind = step % 2 && scene.time !== 1 && scene.time !== 4 ? tree : pine;
    const wood = scene.row(kind, ground, 20 + step * step * 11, 56 + step * 36);
    const colour = step % 2 ? leaves(scene, green) : green;
    scene.paint(wood + scene.band(ground), colour, 0.52 - step * 0.17, 0.34);
  }
  scene.fireflies();
}

/** @param {Scene} scene */
function desert(scene) {
  scene.comet();
  const x = scene.between(-130, -70);
  const hasPyramids = scene.time === 1 || scene.isAutumn;
  if (!hasPyramids) scene.hill(490, 36, "#e9b584", 0.5);
  for (const [at, size] of hasPyramids
    ? [
        [x - 105, 90],
        [x, 150],
      ]
    : []) {
    scene.paint(roof(at, 560, size, size * 1.9), "#eeb877", 0.3);
    scene.paint(
      polygon([
        [at, 560 - size],
        [at + size * 0.3, 560],
        [at - size * 0.95, 560],
      ]),
      "#d6935c",
      0.3,
    );
  }
  for (const [step, sand] of ["#f2c98a", "#f0bb74", "#eaa862", "#e29757"].entries()) {
    const ground = scene.hill(535 + step * 76, 18 + step * 4, sand, 0.3 - step * 0.1);
    const lee = scene.wave(12, 16, 90);
    const shade = scene.band(ground, (at) => ground(at) + Math.max(0, lee(at)));
    scene.paint(shade, "#d4874f", 0.42 - step * 0.1);
    const plant = scene.time % 4 ? palm : cactus;
    if (step === 1 && scene.time === 3) scene.paint(oval(0, 655, 170, 17), "#72c2ee", 0.1);
    if (step === 1) scene.paint(scene.row(plant, ground, 250, 56), "#6aa578", 0.2);
    if (step === 2) scene.paint(scene.row(plant, ground, 380, 120), "#4f9a6e", 0);
  }
}

/** @param {Scene} scene */
function mountains(scene) {
  scene.comet();
  peaks(scene, 600, scene.between(230, 330), 0.28);
  scene.hill(585, 6, "#8fa6d1", 0.34);
  if (scene.time === 0) balloon(scene, 190, 330);
  else scene.birds();
  peaks(scene, 660, 190, 0.06);
  const far = scene.hill(645, 20, "#6cae94", 0.25);
  scene.paint(scene.row(pine, far, 34, 46), leaves(scene, "#4c9783"), 0.2);
  const near = scene.hill(760, 30, "#69b278", 0);
  scene.paint(scene.row(pine, near, 150, 130), "#35876c", 0);
}

/** @param {Scene} scene */
function lake(scene) {
  scene.birds();
  const [far, close] = [
    scene.wave(scene.between(440, 500), scene.between(20, 50), 120),
    scene.wave(532, 14, 90),
  ];
  scene.paint(scene.band(far), "#7b9fcb", 0.5, 0.4);
  const bank = scene.row(pine, close, 17, 40) + scene.band(close);
  scene.paint(bank, leaves(scene, "#4f9f88"), 0.3);
  scene.water("#58b2cf");
  for (const ground of [far, close]) {
    const mirrored = scene.band(
      () => HORIZON,
      (at) => HORIZON + (HORIZON - ground(at)) * 0.9,
    );
    scene.add(mirrored, ["#4f86a824", "#050a1e30"]);
  }
  const x = scene.between(-150, -80);
  if (scene.time % 3 === 0) scene.paint(heron(x, 680, 96), "#f4f7fb", 0);
  else boat(scene, x, 622, 58);
  if (scene.time > 1) cottage(scene, x - 20, HORIZON - 10, WHITE);
  const pads = scene.along(90, (at) => oval(at, scene.between(720, 850), scene.between(16, 30), 6));
  scene.paint(pads, "#6fbf8a", 0.1);
  const shore = scene.wave(880, 12, 120);
  const reeds = scene.row(tuft, shore, 130, 130) + scene.band(shore);
  scene.paint(reeds, "#459672", 0);
  scene.fireflies();
}

/** @param {Scene} scene */
function town(scene) {
  scene.birds();
  scene.hill(500, 24, "#7fa9c0", 0.6);
  /** @type {Shape} */
  const spire = (x, y, size) =>
    box(x, y + 80, size + 80, 34) + roof(x, y - size + 1, size * 0.5, 36);
  const skyline = scene.row(spire, () => 560, 120, 70 + scene.time * 12);
  scene.paint(
    skyline + scene.along(40, (x) => box(x, 700, scene.between(160, 210), 60)),
    "#93a3cc",
    0.5,
    0.2,
  );
  const x = scene.between(-130, -70);
  scene.paint(box(x, 660, 230, 52), "#efd2ae", 0.1);
  scene.paint(roof(x, 431, 72, 66), "#5fa5a3", 0.1);
  scene.glow(oval(x, 464, 14));
  scene.paint(bar(x, 460, 2.5, 11) + bar(x + 3, 464.5, 9, 2.5), "#a67c62", 0);
  for (const [y, size, distance] of [
    [670, 56, 0.28],
    [770, 78, 0.04],
  ]) {
    const walls = ["", "", ""];
    let [roofs, windows] = ["", ""];
    for (let at = scene.between(-960, -900), house = 0; at < 940; at += size, house++) {
      const top = y - size * scene.between(1, 1.7);
      walls[house % 3] += box(at, y + 60, y + 60 - top, size + 0.5);
      roofs += (scene.between(0, 3) < 2 ? roof : tower)(at, top + 1, size * 0.42, size * 1.1);
      for (const [across, down] of [
        [-1, 0.4],
        [1, 0.4],
        [-1, 0.8],
        [1, 0.8],
      ]) {
        if (scene.between(0, 4) < 1) continue;
        windows += box(at + across * size * 0.2, top + down * size, size * 0.2, size * 0.15);
      }
    }
    for (const [at, colour] of ["#f7dfb8", "#f2b9a3", "#b4d3d8"].entries()) {
      scene.paint(walls[at], colour, distance);
    }
    scene.paint(roofs, BRICK, distance);
    if (scene.isLate) scene.glow(windows);
    else scene.paint(windows, "#7f9cc0", distance);
  }
  const green = scene.hill(800, 8, "#7dba78", 0);
  scene.paint(scene.row(tree, green, 170, 76), leaves(scene, "#4f9f68"), 0);
}

/** @param {Scene} scene */
function canyon(scene) {
  scene.comet();
  scene.birds();
  /** @type {[typeof mesa, string][]} */
  const rock = [
    [mesa, "#e5946a"],
    [mesaBand, "#f2b88c"],
    [mesaShade, "#c9735a"],
  ];
  range(scene, 570, 150, 0.48, rock);
  scene.hill(562, 4, "#ecb183", 0.4);
  for (const [x, size] of [
    [-640, 170],
    [560, 220],
    [scene.between(200, 250), 130],
    [scene.between(-210, -110), scene.between(170, 300)],
  ]) {
    for (const [part, colour] of rock) scene.paint(part(x, 650, size, 150), colour, 0.1);
  }
  scene.hill(642, 6, "#e8a572", 0.16);
  const bend = scene.between(0, 7);
  /** @param {number} side */
  const bank = (side) =>
    Array.from({ length: 41 }, (_, step) => [
      40 + Math.sin(step / 4.5 + bend) * (24 + step * 3) + side * (2 + step * step * 0.07),
      650 + step * 6.3,
    ]);
  scene.paint(polygon([...bank(1), ...bank(-1).reverse()]), "#72c2cc", 0.35, -0.3);
  const near = scene.hill(850, 18, "#cf7b56", 0);
  scene.paint(scene.row(cactus, near, 300, 110), "#5a9670", 0);
}

/** @param {Scene} scene */
function islands(scene) {
  scene.birds();
  /** @type {Shape} */
  const isle = (x, y, size) => peak(x, y, size, size * 1.7) + dome(x + size, y, size, size * 0.4);
  scene.paint(
    scene.row(isle, () => HORIZON, 400, [70, 40, 170, 100, 24][scene.time]),
    "#58a9a0",
    0.5,
  );
  scene.water("#2fc0c4");
  for (const [x, y, size] of [
    [470, 610, 80],
    [-560, 680, 130],
    [scene.between(-120, -80), 640, 140],
  ]) {
    scene.paint(oval(x, y + 2, size * 1.15, size * 0.15), "#b5f2e6", 0.1);
    scene.paint(blade(x - size, y + 3, size * 2, 0, size * 0.09, size * 0.24), "#f7e2b0", 0);
    const palms = palm(x + size * 0.25, y - 16, size) + palm(x - size * 0.25, y - 14, size * 0.68);
    scene.paint(palms + dome(x, y - size * 0.1, size * 0.4, size * 0.17), "#3a9c70", 0);
  }
  boat(scene, scene.between(130, 190), 660, 58);
  const shore = scene.wave(850, 16, 170);
  scene.paint(
    scene.band((x) => shore(x) - 46 + 8 * Math.sin(x / 57)),
    "#86e3d6",
    0,
  );
  scene.paint(scene.band(shore), "#f7e2b0", 0);
}

/** @param {Scene} scene */
function snow(scene) {
  if (scene.time === 4) {
    for (const [y, colour] of /** @type {const} */ ([
      [270, "#c79bff"],
      [340, "#6dffc4"],
      [400, "#7be8ff"],
    ])) {
      const hem = scene.wave(y, 40, 110);
      const curtain = scene.band(() => y - 220, hem);
      scene.add(curtain, [`${colour}00`, `${colour}00`], [`${colour}70`, `${colour}38`]);
    }
  }
  peaks(scene, 580, 150 + (scene.time % 2) * 70, 0.42);
  if (scene.time % 2) return floes(scene);
  const far = scene.hill(560, 16, "#e2ecf9", 0.2);
  scene.paint(scene.row(pine, far, 56, 44), "#6f9fb0", 0.3);
  const middle = scene.hill(635, 20, "#f6faff", 0);
  const x = scene.between(90, 140);
  cottage(scene, x, middle(x), BRICK);
  const near = scene.hill(750, 26, "#e2eafb", 0);
  scene.paint(scene.row(pine, near, 200, 140), "#4f8f94", 0);
  scene.add(scene.specks(16, 60, 860, 3), ["#ffffffd0", "#ffffff50"]);
}

/** Where the snow meets the sea. @param {Scene} scene */
function floes(scene) {
  scene.water("#5fb0dc");
  for (const [x, y, size] of [
    [-520, 640, 90],
    [430, 610, 60],
    [scene.between(-150, -90), 650, 110],
    [150, 690, 44],
  ]) {
    scene.paint(peak(x, y, size), "#f6faff", 0);
    scene.paint(peakShade(x, y, size), "#b9d6f2", 0);
  }
  scene.paint(
    scene.along(120, (x) => oval(x, scene.between(710, 790), scene.between(18, 46), 7)),
    "#eef6ff",
    0,
  );
  scene.hill(830, 16, "#eef6ff", 0);
}

export const LANDSCAPES = [
  meadow,
  coast,
  forest,
  desert,
  mountains,
  lake,
  town,
  canyon,
  islands,
  snow,
];
