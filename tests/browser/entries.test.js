// Playing a list's entries: clues, phrases, strict spelling, and letters with marks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, audit } from "./support/checks.js";
import { eventually } from "./support/player.js";
import * as room from "./support/rooms.js";
import { LAPTOP, NO_WASM, PHONE, useSite } from "./support/site.js";

const { arrive, on } = useSite();
const SIDEWAYS = { name: "sideways", viewport: { width: 844, height: 390 }, touch: true };

const LONG_CLUE = `A saying. ${"It tells you that a thing is worth doing even when its time has passed. ".repeat(5)}`;
const ENGLISH = {
  "ice cream": "A cold <b>sweet</b>; ice cream melts",
  "better late than never": LONG_CLUE.trim(),
  "o'clock": "On the hour",
  February: "The second month",
  I: "The one who speaks",
  quiet: "Making no noise",
  café: "Where coffee is served",
  "Who is it?": "Asked at the door",
};
const HINDI = {
  समाचारपत्र: "अख़बार",
  समाचार: "ख़बर",
  परस: "छूना",
  पसर: "फैलना",
  परमा: "सबसे ऊँची",
  सत्रप: "लज्जित",
};
const HEBREW = {
  משפחות: "הורים וילדים",
  תפוח: "פרי אדום",
  שמות: "ספר בתורה",
  פחות: "לא יותר",
  שמח: "לא עצוב",
  חמש: "אחרי ארבע",
  חותם: "סימן על מכתב",
};

async function store(page, clues, language = "en") {
  const rows = Object.entries(clues).map((row) => row.join("\t"));
  const data = ["word\tdefinition", ...rows].join("\n");
  const reply = await page.request.post(`/api/lists?language=${language}`, { data });
  assert.ok(reply.ok(), await reply.text());
  return (await reply.json()).id;
}

/** Opens a game that deals these entries first. */
async function play(player, game, clues, deal, { language, ...options } = {}) {
  const id = await store(player.page, clues, language);
  const query = new URLSearchParams({ deal_from: id, deal, ...options });
  await player.open(`/play/${game}?${query}`);
}

/** The boxes' letters, with `_` for an empty one and the fixed marks and spaces between them. */
function boxes({ page }, expected) {
  const read = (words) =>
    words
      .map((word) => [...word.children].map((it) => it.dataset.letter ?? (it.textContent || "_")))
      .map((parts) => parts.join(""))
      .join(" ");
  return eventually(async () =>
    assert.equal(await page.locator(".pattern > span").evaluateAll(read), expected),
  );
}

const places = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));

async function assertRightToLeft(page, selector) {
  const [first, second] = await places(page, selector);
  assert.ok(first.x > second.x, selector);
}

async function look(player, screen) {
  await audit(player, screen);
  if (player.touch) await assertFits(player);
  const spills = await player.page
    .locator("html, .display")
    .evaluateAll((all) => all.filter((it) => it.scrollHeight > it.clientHeight + 1).length);
  assert.equal(spills, 0, screen);
}

for (const device of [LAPTOP, NO_WASM]) {
  test(
    `phrases are typed as they are written, ${device.wasm === false ? "on the server" : "on the device"}`,
    on(device, async (player, page) => {
      await play(player, "unscramble", ENGLISH, "ice cream,o'clock,I,Who is it?,February", {
        timer: "off",
      });
      await player.sees(".prompt", "A cold <b>sweet</b>; ___ melts");
      await player.meter("Word", "1 of 8");
      await boxes(player, "___ _____");
      const hints = (await player.view()).hints_left;
      assert.ok(hints > 0);
      await page.keyboard.type("Ice c");
      await boxes(player, "ICE C____");
      await eventually(async () => assert.equal((await player.view()).outcome, "wrong"));
      await player.meter("Hints left", hints);
      await page.keyboard.type("ream");
      await player.sees(".verdict button", "ice cream");

      for (const [entry, empty] of [
        ["o'clock", "_'_____"],
        ["I", "_"],
        ["Who is it?", "___ __ __?"],
        ["February", "________"],
      ]) {
        await player.use("Next word", "Enter");
        await boxes(player, empty);
        await page.keyboard.type(entry, { delay: 60 });
        await player.sees(".verdict button", entry);
        await boxes(player, entry);
      }
      assert.equal(await page.locator("dialog").count(), 0);
      await player.end("Finish");
      await player.sees(".clued-word:first-child p", ENGLISH["ice cream"]);
      await player.sees(".clued-word:last-child button", /^February/);
    }),
  );
}

for (const device of [PHONE, SIDEWAYS, LAPTOP]) {
  test(
    `a long clue and a long phrase fit a ${device.name}`,
    on(device, async (player, page) => {
      await play(player, "unscramble", ENGLISH, "better late than never,ice cream", { timer: 300 });
      await player.spell("betterla");
      await boxes(player, "BETTER LA__ ____ _____");
      for (const word of await places(page, ".pattern > span")) {
        assert.ok(word.height < (await places(page, ".box"))[0].height * 1.5, "a word is broken");
      }
      await look(player, "long-phrase");
      await player.spell("tethannever");
      await player.phase("between");
      await look(player, "long-phrase-right");
      await player.end("Finish");
      await player.phase("over");
      await audit(player, "clued-ending");

      await play(player, "sprint", ENGLISH, "o'clock", { timer: 120 });
      await player.spell("ocl");
      await look(player, "sprint-clue");
    }),
  );

  test(
    `letters keep their marks and their direction on a ${device.name}`,
    on(device, async (player, page) => {
      const id = await store(page, HINDI);
      await player.open(`/play/warp?words=${id}&deal=समाचारपत्र`);
      const tiles = ["स", "मा", "चा", "र", "प", "त्र"];
      assert.deepEqual((await player.texts(".rack .tile")).sort(), [...tiles].sort());
      await player.guess(tiles.slice(0, 4));
      await eventually(async () =>
        assert.deepEqual(await player.texts(".filled .cell"), tiles.slice(0, 4)),
      );
      await player.spell(["स", "त्र"]);
      await look(player, "hindi-warp");
      await player.use("Delete", "Backspace");
      assert.equal(await player.typed(), "स");
      assert.deepEqual(await player.texts(".rack [aria-pressed=true]"), ["स"]);

      await player.open(`/play/weave?words=${id}&deal=समाचारपत्र`);
      await player.guess(tiles);
      await eventually(async () => assert.deepEqual(await player.texts(".loom .found"), tiles));
      await look(player, "hindi-weave");

      const hebrew = await store(page, HEBREW, "he");
      await player.open(`/play/warp?words=${hebrew}&deal=משפחות`);
      await player.guess(device.touch ? "חותמ" : "חותם");
      await eventually(async () =>
        assert.deepEqual(await player.texts(".filled .cell"), [..."חותם"]),
      );
      await look(player, "hebrew-warp");
      await assertRightToLeft(page, ".filled .cell");
      await page.locator(".filled .word-button").click();
      await player.sees(".word-card .meaning", HEBREW.חותם);

      await play(player, "sprint", { "בית ספר": "מקום שבו לומדים." }, "בית ספר", {
        language: "he",
      });
      await player.spell("ביתס");
      await boxes(player, "בית ס__");
      await assertRightToLeft(page, ".pattern > span");
      await assertRightToLeft(page, ".box");
      await look(player, "hebrew-sprint");

      await play(player, "unscramble", { น้ำผึ้ง: "honey" }, "น้ำผึ้ง", { timer: "off" });
      await player.spell(["น้ำ", "ผึ้"]);
      await boxes(player, "น้ำผึ้_");
      await look(player, "thai-unscramble");
      await player.spell("ง");
      await player.sees(".result h2", "A perfect round!");
    }),
  );
}

test(
  "a strict game tells a near miss kindly, and takes accents from dead keys",
  on(LAPTOP, async (player, page) => {
    await play(player, "sprint", ENGLISH, "quiet,café", { strict: true });
    await player.guess("quite");
    await player.sees(".message .near", /^QUITE is a real word/);
    assert.ok(await player.button("Accept this word").isHidden());
    await player.guess("quiet");
    await player.sees(".prompt", ENGLISH.café);
    await player.guess("cafe");
    await player.sees(".message .near", /accents/);
    await player.meter("Streak", 1);
    await look(player, "near-miss");

    await page.keyboard.type("caf");
    const keyboard = await page.context().newCDPSession(page);
    await keyboard.send("Input.imeSetComposition", {
      text: "´",
      selectionStart: 1,
      selectionEnd: 1,
    });
    await keyboard.send("Input.insertText", { text: "e\u0301" });
    await boxes(player, "CAFÉ");
    await page.keyboard.press("Enter");
    await player.meter("Streak", 2);
  }),
);

test(
  "strict tiles show a Greek accent and ß",
  on(PHONE, async (player, page) => {
    const faces = () => page.locator(".rack .tile").allInnerTexts();
    const options = { strict: true, timer: "off" };
    await play(player, "unscramble", { κόσμος: "world", νερό: "water" }, "κόσμος", {
      ...options,
      language: "el",
    });
    assert.deepEqual((await faces()).sort(), [..."ΚΌΣΜΟΣ"].sort());
    await player.spell("κόσμ");
    await look(player, "greek");
    await player.spell("οσ");
    await boxes(player, "κόσμος");

    await play(player, "unscramble", { Straße: "street", Haus: "house" }, "Straße", {
      ...options,
      language: "de",
    });
    assert.deepEqual((await faces()).sort(), [..."STRAẞE"].sort());
    await player.spell("straße");
    await boxes(player, "Straße");
  }),
);

test(
  "a missed entry is practised with its clue",
  on(PHONE, async (player) => {
    await play(player, "sprint", { "ice cream": "A cold sweet" }, "ice cream");
    // The page is left before it has heard of the miss.
    player.expectFailure(/ERR_FAILED/);
    await player.page.route("**/api/me/sync", (route) => route.abort());
    await player.use("Skip");
    await player.phase("over");
    await player.page.goto("about:blank");
    await player.page.unroute("**/api/me/sync");
    await player.open("/practice");
    await player.sees(".prompt", "A cold sweet");
    await boxes(player, "___ _____");
    await look(player, "practice-clue");
    await player.spell("icecream");
    await player.sees(".lesson strong", "ice cream");
    await player.sees(".lesson .meaning", "A cold sweet");
  }),
);

test(
  "the projector shows whole tiles",
  room.amongPlayersOf(arrive)([NO_WASM, NO_WASM], async (teacher, bo) => {
    const { page } = teacher;
    const setup = { game: "warp", deal_from: await store(page, HINDI), deal: ["समाचारपत्र"] };
    const code = await room.host(teacher, "Ada", setup);
    await room.join(bo, code, "Bo");
    await room.start(teacher, bo);
    await page.goto(`/rooms/${code}?watch`);
    await room.stage(teacher, "projector");
    assert.equal((await teacher.texts(".letters .tile")).length, 6);
  }),
);
