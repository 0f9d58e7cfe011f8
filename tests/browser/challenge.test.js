import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, audit } from "./support/checks.js";
import { LAPTOP, PHONE, useSite } from "./support/site.js";

const { on, terminal } = useSite();

async function invite(player) {
  await player.endingSettled();
  await player.use("Challenge a friend");
  return player.page.getByLabel("Code", { exact: true }).inputValue();
}

test(
  "a challenge from the terminal is typed, reloaded and beaten",
  on(PHONE, async (player, page) => {
    const printed = terminal(["play", "warp", "--deal", "bobcat"], "boat\n");
    const [, code] = printed.match(/wordtwirl challenge (\S+)/);
    player.expectFailure(/400/);
    await page.goto("/challenge");
    await page.getByLabel("Code").fill(code.slice(0, -1) + (code.endsWith("2") ? "3" : "2"));
    await player.sees("form .quiet", /code of a race, a list or a homework card works here/);
    await player.use("Open");
    await player.sees(".bad", /has a mistake/);
    await audit(player, "challenge-typo");
    await page.getByLabel("Code").fill(code.toLowerCase());
    await player.use("Open");
    await player.sees(".final", "4 to beat");
    await audit(player, "challenge-offer");
    await player.use("Start");
    await player.guess("bobcat");
    await player.meter("Words", "1/5");
    await page.reload();
    await player.meter("Words", "1/5");
    await player.meter("To beat", 4);
    await player.guess("tobc");
    await player.sees(".message .bad", /./);
    assert.ok(await player.button("Accept this word").isHidden());
    await assertFits(player);
    await player.end("Give up");
    await player.sees(".beaten", "You beat the challenge’s 4 points.");
    await audit(player, "challenge-beaten");
  }),
);

test(
  "a challenge from the browser is played in the terminal, and by its link",
  on(PHONE, async (player, page) => {
    await player.open("/play/hunt?deal=friend");
    await player.guess("find");
    await player.end("Give up");
    const code = await invite(player);
    await player.use("Copy the link");
    await player.sees("dialog .advice", /only on this machine/);
    await audit(player, "challenge-invite");
    const moves = '{"move":"guess","word":"find"}\n{"move":"solve"}\n';
    const last = terminal(["challenge", code, "--script"], moves).trim().split("\n").at(-1);
    const { game, original, score } = JSON.parse(last);
    assert.deepEqual([game, original, score], ["hunt", "friend", 8]);

    await page.goto(await page.getByLabel("Link", { exact: true }).inputValue());
    await player.use("Start");
    await player.meter("To beat", 8);
    await assertFits(player);
    await audit(player, "challenge-hunt");
    await player.end("Give up");
    await player.sees(".beaten", "You did not beat the challenge’s 8 points.");
  }),
);

test(
  "an Unscramble challenge sets its own levels",
  on(LAPTOP, async (player, page) => {
    await player.open("/play/unscramble?deal=fish&timer=off");
    await player.spell("fish");
    await player.phase("between");
    await player.end("Finish");
    await page.goto(`/challenge/${await invite(player)}`);
    await player.sees(".invitation h2", "A game of Unscramble");
    await audit(player, "challenge-offer");
    await player.use("Start", "Enter");
    await player.meter("To beat", 1);
    assert.equal(await page.getByRole("radio").count(), 0);
    assert.equal([...(await player.letters())].sort().join(""), "fhis");
  }),
);

test(
  "a challenge's link has the address at which other devices reach the server",
  on(LAPTOP, async (player, page) => {
    await page.route("**/api/me", async (route) => {
      const me = await (await route.fetch()).json();
      await route.fulfill({ json: { ...me, share_url: "https://words.example" } });
    });
    await player.open("/play/warp?deal=bobcat");
    await player.end("Give up");
    const code = await invite(player);
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    assert.equal(link, `https://words.example/challenge/${code}`);
    assert.deepEqual(await player.texts("dialog .advice"), []);
  }),
);
