import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/checks.js";
import { cell, classLink, save, seesRows } from "./support/lists.js";
import { eventually } from "./support/player.js";
import { LAPTOP, PHONE, useSite } from "./support/site.js";

const { addPack, on } = useSite();

async function store(page, words, language) {
  const response = await page.request.post(`/api/lists?language=${language}`, { data: words });
  return (await response.json()).id;
}

test(
  "a pasted list gives a link that plays it on a phone",
  on(PHONE, async (player, page) => {
    await page.goto("/");
    await player.link("Your own words").tap();
    await player.use("Save list");
    await player.sees("form [role=alert]:not(:empty)", /no words yet/);
    await cell(player, "Words").fill("friend\n<b>x</b>\nschool");
    await player.sees(".skipped", /<b>x<\/b>/);
    assert.equal(await page.locator("main b").count(), 0);
    await seesRows(player, ["friend", "school"]);
    await audit(player, "lists-preview");
    await save(player);
    await player.sees(".advice", /only on this machine.*serve --lan/);
    await audit(player, "lists");

    await page.goto(await classLink(player));
    await page.getByLabel("No clock").check();
    assert.doesNotMatch(await page.locator("main").textContent(), /friend|school/);
    await audit(player, "list");
    await player.link("Sprint").tap();
    await player.phase("playing");
    await page.reload();
    await player.phase("playing");
    await page.goto("/");
    await player.link("Continue Sprint").tap();
    await player.end("Finish");
    await player.phase("over");
    assert.equal(await page.locator(".leaderboard").count(), 0);
    await player.use("Play again");
    await player.phase("playing");
    assert.match([...(await player.letters())].sort().join(""), /^(definr|chloos)$/);
    const { total_ms, strict } = await player.view();
    assert.deepEqual([total_ms, strict], [null, true]);
  }),
);

test(
  "a Windows-1252 upload in Swedish is played by keyboard",
  on(LAPTOP, async (player, page) => {
    await page.addInitScript(() => delete Navigator.prototype.clipboard);
    await page.goto("/lists");
    await player.upload("Upload a file", Buffer.from("blåbär\r\nblå\r\nbär\r\nlår\r\n", "latin1"));
    await player.sees(".advice li:has-text('accents')", /language/);
    await page.getByLabel("Language").selectOption("Swedish");
    await page.locator(".entries [lang=sv]").first().waitFor();
    await seesRows(player, ["blåbär", "blå", "bär", "lår"]);
    await save(player);
    await player.button("Copy").click();
    await audit(player, "lists");
    await player.link("All your lists").click();
    await cell(player, "Have a list’s code?").press("Control+V");
    await page.keyboard.press("Enter");
    await player.link("Hunt").waitFor();
    await audit(player, "list");
    await player.link("Hunt").press("Enter");
    await player.phase("playing");
    await player.guess("BLÅ", "bär");
    await eventually(async () =>
      assert.deepEqual(await player.texts(".found-words [lang=sv]"), ["blå", "bär"]),
    );
  }),
);

test(
  "typing follows the tiles, and answers have their real spelling",
  on(LAPTOP, async (player, page) => {
    for (const [language, word, typed, capitals] of [
      ["tr", "ışıklı", "IŞIKLI", "IIIKLŞ"],
      ["tr", "bilgi", "BİLGİ", "BGLİİ"],
      ["de", "straße", "straße", "AERSSST"],
      ["fr", "cœurs", "çœurs", "CEORSU"],
      ["en", "яблоко", "Яблоко", "БКЛООЯ"],
    ]) {
      await player.open(`/play/sprint?deal_from=${await store(page, word, language)}`);
      assert.equal((await page.locator(".rack .tile").allInnerTexts()).sort().join(""), capitals);
      await player.guess(typed);
      await player.sees(`.ending .found [lang=${language}]`, word);
    }
  }),
);

test(
  "the host's packs are played alone, or join Hunt",
  on(LAPTOP, async (player, page) => {
    await page.goto("/");
    await player.button("Settings").click();
    await player.sees(".packs p", /None yet/);
    const syllables = [..."bdglmprsvz"].map((letter) => `${letter}o`);
    addPack(
      "big",
      syllables.flatMap((a) =>
        syllables.flatMap((b) => syllables.map((c) => a + b + c).with(0, a + b)),
      ),
    );
    addPack("2024", ["frind", "zorbly"]);
    for (const [pack, query] of [
      ["big", "words=big"],
      ["2024", "deal_from=2024"],
    ]) {
      await page.goto("/lists");
      await player.link(pack).click();
      await player.link("Unscramble").click();
      await player.phase("playing");
      assert.ok(page.url().includes(`?${query}&`), page.url());
    }
    await player.button("Settings").click();
    await page.getByLabel("2024").check();
    await page.getByLabel("Block offensive words").uncheck();
    await eventually(async () => {
      const { settings } = await player.get("/api/me");
      assert.deepEqual([settings.hunt.packs, settings.block_words], [["2024"], false]);
    });
    await player.open("/play/hunt?deal=friend");
    await player.guess("frind");
    await player.sees(".found-words li", /^frind/);
  }),
);
