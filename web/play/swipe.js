import { h } from "../ui/dom.js";

/** In widths of the wheel, as wheel.css draws it: how far out the tiles lie, and their reach. */
const RING = 0.355;
const REACH = 0.15;
/** A finger's path is followed in steps this long, however far apart its events are. */
const STEP = 0.015;
/** A bend of more radians than this, or a rest this long, means the letter under the finger. */
const BEND = 0.5;
const REST_MS = 140;
const TREMOR = 0.012;
/** A press that has been handled is followed by a click. */
const CLICK_MS = 500;
/** No game takes a shorter word, so such a swipe is a slip, and must cost nothing. */
const SHORTEST = 3;

/** @typedef {{x: number, y: number}} Point From the wheel's middle, in its widths. */
/** @typedef {{tile: number, nearest: Point, isDone: boolean}} Pass The finger's stay on a tile. */

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);
/** @param {Point} a @param {Point} b */
const bearing = (a, b) => Math.atan2(b.y - a.y, b.x - a.x);
/** @param {number} a @param {number} b */
const angleBetween = (a, b) => Math.acos(Math.cos(a - b));

/** @param {number} place @param {number} count @returns {Point} */
export function middleOf(place, count) {
  const angle = (2 * Math.PI * place) / count;
  return { x: RING * Math.sin(angle), y: -RING * Math.cos(angle) };
}

/** Stretches a line between two points, with no new layout. @param {HTMLElement} line @param {Point} from @param {Point} to */
export function thread(line, from, to) {
  const place = `translate(${from.x * 100}cqw, ${from.y * 100}cqw)`;
  line.style.transform = `${place} rotate(${bearing(from, to)}rad) scaleX(${distance(from, to)})`;
  return line;
}

/**
 * Which tiles a finger means. The way to a far tile brushes the one between, and a quick finger
 * turns short of a tile's middle. So a tile counts if the finger heads for its middle, or else
 * bends, rests or lifts on it.
 */
class Path {
  /** @type {number[]} */
  tiles = [];
  /** @type {Pass | null} */
  #pass = null;
  /** Where the finger was on the last tile that it meant. */
  #from;
  /** How far a heading may be off a middle: less than the way past a neighbour is. */
  #aim;

  /** @param {number} count @param {Point} start */
  constructor(count, start) {
    const turn = (2 * Math.PI) / count;
    this.middles = Array.from({ length: count }, (_, place) => middleOf(place, count));
    this.#aim = Math.min(0.1, 0.45 * RING * (1 - Math.cos(turn)));
    this.finger = this.#from = start;
    this.#step(start);
    this.stop();
  }

  /** @param {Point} end */
  moveTo(end) {
    const { x, y } = this.finger;
    const steps = Math.ceil(distance(this.finger, end) / STEP);
    for (let step = 1; step <= steps; step++) {
      this.#step({ x: x + ((end.x - x) * step) / steps, y: y + ((end.y - y) * step) / steps });
    }
  }

  /** Takes the tile under the finger, or goes back to it. */
  stop() {
    const pass = this.#pass;
    if (!pass || pass.isDone) return;
    pass.isDone = true;
    this.#from = pass.nearest;
    if (pass.tile === this.tiles.at(-2)) this.tiles.pop();
    else if (!this.tiles.includes(pass.tile)) this.tiles.push(pass.tile);
  }

  /** @param {Point} point */
  #step(point) {
    this.finger = point;
    const distances = this.middles.map((middle) => distance(middle, point));
    const least = Math.min(...distances);
    const tile = least < REACH ? distances.indexOf(least) : -1;
    if (this.#pass && this.#pass.tile !== tile) {
      const { nearest } = this.#pass;
      if (angleBetween(bearing(this.#from, nearest), bearing(nearest, point)) > BEND) this.stop();
      this.#pass = null;
    }
    if (tile < 0) return;
    const middle = this.middles[tile];
    this.#pass ??= { tile, nearest: point, isDone: false };
    if (least < distance(middle, this.#pass.nearest)) this.#pass.nearest = point;
    if (this.#pass.isDone) this.#from = this.#pass.nearest;
    const off = angleBetween(bearing(this.#from, point), bearing(this.#from, middle));
    if (off < Math.PI / 2 && Math.sin(off) * distance(this.#from, middle) < this.#aim) this.stop();
  }
}

/**
 * @typedef {object} Drag
 * @property {number} pointer
 * @property {DOMRect} box
 * @property {Path} path
 * @property {boolean} isSwipe It has reached a second tile. Until then it is a tap.
 * @property {string} spelled The path's tiles as the entry has them; "" if it has none.
 */

/** Spells a word by dragging through the wheel's tiles, with a line under the finger. */
export class Swipe {
  #threads = h("div", { class: "threads", "aria-hidden": "true" });
  /** @type {Drag | null} */
  #drag = null;
  #rest = { timer: 0, x: 0, y: 0 };
  #liftedAt = -Infinity;
  #shell;

  /** @param {import("./shell.js").Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    const { element } = shell.rack;
    element.before(this.#threads);
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#lift(event));
    for (const type of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
      element.addEventListener(type, ({ pointerId, target }) => {
        // A touch is first captured by its tile, which then loses it to the wheel.
        if (pointerId === this.#drag?.pointer && target === element) this.cancel();
      });
    }
    /** A screen reader's click comes with no press. @param {MouseEvent} event */
    const onClick = (event) => {
      if (this.#drag || event.timeStamp - this.#liftedAt < CLICK_MS) event.stopPropagation();
    };
    element.addEventListener("click", onClick, true);
    // A long press would open a menu, and after a flick Chrome would ignore the next tap.
    for (const type of ["contextmenu", "touchmove"]) {
      element.addEventListener(type, (event) => this.#drag && event.preventDefault());
    }
  }

  /** Ends a swipe without a guess. */
  cancel() {
    if (!this.#drag) return;
    if (this.#drag.spelled) this.#shell.entry.set("");
    this.#end();
  }

  #end() {
    this.#drag = null;
    clearTimeout(this.#rest.timer);
    this.#threads.replaceChildren();
    this.#shell.stage.classList.remove("swiping");
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { rack, view } = this.#shell;
    if (this.#drag || event.button !== 0 || !rack.isWheel || !view?.allowed.includes("guess"))
      return;
    // The only look at the layout in a whole swipe.
    const box = rack.element.getBoundingClientRect();
    const path = new Path(view.tiles.length, pointOf(event, box));
    if (path.tiles.length === 0) return;
    rack.element.setPointerCapture(event.pointerId);
    this.#drag = { pointer: event.pointerId, box, path, isSwipe: false, spelled: "" };
    this.#draw();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (event.pointerId !== this.#drag?.pointer) return;
    const { path, box } = this.#drag;
    // A slow frame brings several moves as one.
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const move of [...moves, event]) path.moveTo(pointOf(move, box));
    this.#draw();
    if (distance(this.#rest, path.finger) < TREMOR) return;
    clearTimeout(this.#rest.timer);
    const { finger } = path;
    // After a frame, which first delivers any moves that a busy page has kept waiting.
    const timer = setTimeout(() => requestAnimationFrame(onRest), REST_MS);
    const onRest = () => {
      if (this.#rest.timer !== timer || this.#drag?.path !== path) return;
      path.stop();
      this.#draw();
    };
    this.#rest = { timer, ...finger };
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    if (this.#shell.rack.isWheel) this.#liftedAt = event.timeStamp;
    if (event.pointerId !== this.#drag?.pointer) return;
    const { rack, entry } = this.#shell;
    const { path, box } = this.#drag;
    path.moveTo(pointOf(event, box));
    path.stop();
    this.#draw();
    const { isSwipe, spelled } = this.#drag;
    this.#end();
    if (path.tiles.length >= SHORTEST) this.#shell.submit();
    else if (isSwipe) entry.set("");
    else if (!spelled) rack.tap(path.tiles[0]);
    entry.offerFocus();
  }

  #draw() {
    const drag = this.#drag;
    if (!drag) return;
    const { tiles, middles, finger } = drag.path;
    drag.isSwipe ||= tiles.length > 1;
    // A word that was begun by taps stays until the press proves to be a swipe.
    if ((drag.isSwipe || this.#shell.entry.text === "") && drag.spelled !== String(tiles)) {
      drag.spelled = String(tiles);
      this.#shell.stage.classList.add("swiping");
      this.#shell.rack.spell(tiles);
    }
    const lines = this.#threads.children;
    while (lines.length < tiles.length) this.#threads.append(h("span"));
    while (lines.length > tiles.length) this.#threads.lastChild?.remove();
    tiles.forEach((tile, index) => {
      const line = /** @type {HTMLElement} */ (lines[index]);
      thread(line, middles[tile], middles[tiles[index + 1]] ?? finger);
    });
  }
}

/** @param {PointerEvent} event @param {DOMRect} box @returns {Point} */
const pointOf = ({ clientX, clientY }, { x, y, width }) => ({
  x: (clientX - x) / width - 0.5,
  y: (clientY - y) / width - 0.5,
});
