import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";

/** Waits for every animation that has an end. */
export const stillness = (page) =>
  page.evaluate(() => {
    const ending = document
      .getAnimations()
      .filter((it) => it.effect.getTiming().iterations < Infinity);
    return Promise.allSettled(ending.map(({ finished }) => finished));
  });

/** Runs axe-core in both themes. With WORDTWIRL_SHOTS set to a folder, saves pictures there too. */
export async function audit({ page, name: device, touch }, screen) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await stillness(page);
    const folder = process.env.WORDTWIRL_SHOTS;
    if (folder) {
      await page.screenshot({ path: join(folder, `${device}-${screen}-${colorScheme}.png`) });
    }
    const faults = await page.evaluate(async () => {
      const { violations } = await window.axe.run({
        resultTypes: ["violations"],
        rules: { "target-size": { enabled: true } },
      });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    });
    assert.deepEqual(faults, [], `${screen}, ${colorScheme}`);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, page.viewportSize().width, `${screen} scrolls sideways`);
  if (touch) assert.deepEqual(await smallTargets(page), [], screen);
}

function smallTargets(page) {
  return page.locator("a, button, input, select").evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility({ visibilityProperty: true }))
      .filter((control) => {
        // A label or a card takes the tap for the control inside it.
        const target =
          control.closest("label") ?? (control.matches("h2 a") && control.closest("li"));
        const { width, height } = (target || control).getBoundingClientRect();
        return width < 44 || height < 44;
      })
      .map((control) => control.outerHTML),
  );
}

/** The whole game is on screen, nothing overlaps, and no system keyboard is asked for. */
export async function assertFits({ page }) {
  await stillness(page);
  const { height } = page.viewportSize();
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), height);
  const overflowing = await page
    .locator(".game, .side, .panel, .slots, .stage, .actions")
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
        .map((box) => box.className),
    );
  assert.deepEqual(overflowing, []);
  assert.equal(await page.locator(".entry input").getAttribute("inputmode"), "none");
  assert.deepEqual(await smallTargets(page), []);
}
