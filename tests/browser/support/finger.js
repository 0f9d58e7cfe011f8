import { setTimeout as pause } from "node:timers/promises";

/** The point that lies a share of the way from one to another. */
export const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** The wheel's tiles in their order, once they stand still: each one's letter and middle. */
export const tilesOf = (page) =>
  page.locator(".rack .tile").evaluateAll(async (tiles) => {
    await Promise.allSettled(tiles.flatMap((it) => it.getAnimations().map((run) => run.finished)));
    return tiles.map((tile) => {
      const { x, y, width, height } = tile.getBoundingClientRect();
      return { letter: tile.value, x: x + width / 2, y: y + height / 2 };
    });
  });

/** The tiles that spell a word. */
export async function placesFor(page, word) {
  const free = await tilesOf(page);
  const take = (letter) => free.splice(free.map((tile) => tile.letter).indexOf(letter), 1)[0];
  return [...word].map(take);
}

/** Real touch events, which the browser is free to take for a scroll or a pinch. */
export async function fingerOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, ...points) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(({ x, y, id = 0 }) => ({ x, y, id })),
    });
  let at;
  const finger = {
    send,
    press(point) {
      at = point;
      return send("touchStart", point);
    },
    /** With one step, a whole leg is a single event, as in a flick. */
    async move(points, { steps = 1, stepMs = 0 } = {}) {
      for (const point of points) {
        const from = at;
        for (let step = 1; step <= steps; step++) {
          await Promise.all([send("touchMove", between(from, point, step / steps)), pause(stepMs)]);
        }
        at = point;
      }
    },
    /** Sends every event of a swipe at once, so that a slow machine cannot make it a slow one. */
    flick([first, ...rest]) {
      const moves = () => rest.map((point) => send("touchMove", point));
      return Promise.all([send("touchStart", first), ...moves(), send("touchEnd")]);
    },
    lift: () => send("touchEnd"),
    async swipe(word, pace) {
      const [first, ...rest] = await placesFor(page, word);
      await finger.press(first);
      await finger.move(rest, pace);
      await finger.lift();
    },
  };
  return finger;
}
