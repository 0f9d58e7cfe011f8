import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, audit } from "./support/checks.js";
import { eventually } from "./support/player.js";
import { PHONE, useSite } from "./support/site.js";

const { on } = useSite();

const SIZES = [
  [360, 640],
  [390, 844],
  [844, 390],
  [1280, 800],
];
/** The fullest and the emptiest of each game, and what its puzzle is drawn with. */
const GAMES = [
  ["/play/weave?deal=planets", ".grid"],
  ["/play/weave?deal=cat&length=3", ".grid"],
  ["/play/warp?deal=sample", ".slots"],
  ["/play/warp?deal=bobcat", ".slots"],
  ["/play/hunt?deal=friendly", ".panel"],
  ["/play/hunt?deal=accomplishments", ".panel"],
  ["/play/sprint?timer=120&deal=elephant", ".board"],
  ["/play/unscramble?timer=300&deal=fish", ".board"],
  ["/daily", ".slots"],
];

for (const [path, puzzle] of GAMES) {
  test(
    `${path} fills each size of screen, and does not scroll`,
    on(PHONE, async (player, page) => {
      await player.open(path);
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        await eventually(() => assertFits(player), 5_000);
        const [board, tiles, stage] = await Promise.all(
          [puzzle, ".rack", ".stage"].map((it) => page.locator(it).first().boundingBox()),
        );
        const size = `${width} by ${height}`;
        const used = (board.width * board.height + stage.width * stage.height) / (width * height);
        assert.ok(used > 0.5, `${used} of ${size} is used`);
        if (height < 400) assert.ok(tiles.x >= board.x + board.width, `side by side at ${size}`);
        assert.deepEqual(await page.evaluate(crowdedLabels), [], size);
        if (height < 400) await audit(player, `sideways-${path.replace(/\W+/g, "-")}`);
      }
    }),
  );
}

test(
  "every start screen fits each size, with its choices inside the card",
  on(PHONE, async (player, page) => {
    for (const game of ["unscramble", "sprint", "hunt", "weave"]) {
      await player.open(`/play/${game}`, "ready");
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        await eventually(async () => {
          const [card, start] = await Promise.all(
            [".column", ".start"].map((it) => page.locator(it).boundingBox()),
          );
          const where = `${game}, ${width} by ${height}`;
          assert.equal(
            await page.evaluate(() => document.documentElement.scrollHeight),
            height,
            where,
          );
          for (const choice of await page.locator(".game :is(select, .segments)").all()) {
            const box = await choice.boundingBox();
            assert.ok(box.y < start.y && box.x >= card.x + 8, where);
          }
        }, 5_000);
      }
    }
  }),
);

/** The buttons whose labels run into another's, or into a tile. */
function crowdedLabels() {
  const seen = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) =>
      it.checkVisibility({ visibilityProperty: true }),
    );
  const touch = (one, other) => {
    const [a, b] = [one, other].map((it) => it.getBoundingClientRect());
    return a.left - 4 < b.right && b.left - 4 < a.right && a.top < b.bottom && b.top < a.bottom;
  };
  const all = seen(".action span, .rack .tile");
  return seen(".action span")
    .filter((label) => all.some((other) => other !== label && touch(label, other)))
    .map((label) => label.textContent);
}
