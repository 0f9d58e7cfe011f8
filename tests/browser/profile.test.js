import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, audit } from "./support/checks.js";
import { LAPTOP, NO_WASM, PHONE, useSite } from "./support/site.js";

const { on } = useSite();

for (const device of [LAPTOP, PHONE]) {
  test(
    `corrections are made and undone on a ${device.name}`,
    on(device, async (player) => {
      await player.open("/play/hunt?deal=friend");
      await player.guess("frind");
      await player.button("Accept this word").waitFor();
      if (device.touch) await assertFits(player);
      await audit(player, "accept");
      await player.use("Accept this word");
      await player.sees(".found-words li", /^frind \d+ bonus/);
      await player.end("Give up");
      await player.endingSettled();
      const answer = player.button("fern");
      await (device.touch ? answer.tap() : answer.press("Enter"));
      await player.use("Never ask me this word");
      await player.sees(".word-card [role=status]", /won’t be asked/);
      await audit(player, "word-card");
      await player.use("Close", "Escape");
      assert.deepEqual((await player.ask("me")).corrections, {
        accept: ["frind"],
        never: ["fern"],
      });

      await player.button("Settings").click();
      await player.button("Undo fern").click();
      await player.sees(".corrections li", /^frind accepted/);
      await audit(player, "corrections");
      assert.deepEqual((await player.ask("me")).corrections, { accept: ["frind"], never: [] });
    }),
  );
}

for (const device of [LAPTOP, NO_WASM]) {
  test(
    `a profile is exported, then imported twice by a new player, ${device.wasm === false ? "on the server" : "on the device"}`,
    on(device, async (player, page) => {
      await player.open("/play/hunt?deal=friend");
      await player.guess("find");
      await player.end("Give up");
      await player.endingSettled();
      await player.button("Settings").click();
      await page.getByLabel("Sound at the end").check();
      const profile = await player.download("Export");

      await on(device, async (other) => {
        other.expectFailure(/400/);
        await other.page.goto("/");
        await other.button("Settings").click();
        await other.upload("Import", Buffer.from("no profile"));
        await other.sees("dialog .bad", /profile/);
        await other.upload("Import", profile);
        await other.sees("dialog [role=status]", "Imported 1 game.");
        assert.ok(await other.page.getByLabel("Sound at the end").isChecked());
        await other.sees(".best:not(:empty)", "Best 8");
        await other.upload("Import", profile);
        await other.sees("dialog [role=status]", "Imported 0 games. You already had 1 game.");
      })();
    }),
  );
}

test(
  "the offer and the word buttons fit Warp and Unscramble on a phone",
  on(PHONE, async (player) => {
    await player.open("/play/warp?deal=bobcat");
    await player.guess("boat", "cabob", "tobac");
    await player.button("Accept this word").waitFor();
    await assertFits(player);
    await audit(player, "warp-offer");
    await player.open("/play/unscramble?deal=stop,word");
    await player.spell("stop");
    await player.phase("between");
    await assertFits(player);
    await audit(player, "unscramble-answers");
    await player.use("stop");
    await player.sees(".word-card h2", "stop");
  }),
);

test(
  "a word in Warp's slots opens its card, and typing then goes on",
  on(LAPTOP, async (player) => {
    await player.open("/play/warp?deal=bobcat");
    await player.guess("boat");
    await player.button("boat").click();
    await player.sees(".word-card h2", "boat");
    await player.use("Close", "Escape");
    await player.guess("cabob");
    await player.button("cabob").waitFor();
    await audit(player, "warp-buttons");
  }),
);
