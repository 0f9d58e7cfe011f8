// Words in other languages: which are fetched, what is kept apart, and how they are typed and shown.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, audit } from "./support/checks.js";
import { dropConnection, serverHas, withCookieOf } from "./support/device.js";
import { serveFiles, useStaticSite } from "./support/file-server.js";
import { attempt, begin, press, scan, schoolClass } from "./support/homework.js";
import { DOUBLE_TAP_MS, eventually } from "./support/player.js";
import * as room from "./support/rooms.js";
import { LAPTOP, NO_WASM, PHONE, useSite } from "./support/site.js";
import { dailyWord } from "./support/words.js";

const { on, arrive, address } = useSite();
const among = room.amongPlayersOf(arrive);
const site = useStaticSite();

const DAY = "2026-12-25";
const inSpanish = (device) => ({ ...device, locale: "es-ES" });

/** The languages whose words the browser asks for from now on. */
function wordsFetched({ page }) {
  const codes = new Set();
  page.context().on("request", (request) => {
    const code = request.url().match(/data\/(\w+)-words\.bin/)?.[1];
    if (code) codes.add(code);
  });
  return () => [...codes];
}

async function chooseWords(player, name) {
  await player.button("Settings").click();
  await player.page.locator("select[name=words]").selectOption({ label: name });
}

async function switchTo(player, name, code) {
  await chooseWords(player, name);
  await eventually(async () => assert.equal((await player.ask("me")).language, code));
  await player.button("Done").click();
}

/** Types a word, and waits until it is the latest in Warp's slots. */
async function fillSlot(player, typed, shown = typed) {
  await player.page.keyboard.type(`${typed}\n`);
  await player.sees(".slot.latest .word-button", shown);
}

test(
  "after one visit in Spanish, its daily and a Warp with ñ play offline",
  on({ ...inSpanish(LAPTOP), serviceWorkers: "allow" }, async (player, page) => {
    const host = await serveFiles(site);
    await page.goto(host.url);
    await player.isReadyOffline();
    const data = new Set(host.asked.flatMap((path) => path.match(/data\/(\w+)-/)?.[1] ?? []));
    assert.deepEqual([...data], ["es"]);
    host.stop();

    await page.clock.setFixedTime(`${DAY}T12:00`);
    await player.open(`${host.url}daily`);
    await page.keyboard.type(`${dailyWord("--language", "es", "--date", DAY)}\n`);
    await player.sees(".streak dd", 1);
    await page.locator(".tools .button").click();
    await page.locator("ol.month").waitFor();
    assert.deepEqual(
      await page.locator("ol.month a").evaluateAll((days) => days.map((it) => it.search)),
      ["?date=2026-12-24&language=es", `?date=${DAY}&language=es`],
    );

    await player.open(`${host.url}play/warp?deal=señora`);
    assert.equal(await page.locator(".rack .tile[lang=es], .entry input[lang=es]").count(), 7);
    // A dead key composes the letter.
    const keys = await page.context().newCDPSession(page);
    await page.keyboard.type("se");
    await keys.send("Input.imeSetComposition", { text: "˜", selectionStart: 1, selectionEnd: 1 });
    await keys.send("Input.insertText", { text: "ñ" });
    await fillSlot(player, "or", "señor");
    // A keyboard that lacks ñ reaches its tile too.
    await fillSlot(player, "senora", "señora");

    // But a typed ñ is never taken for n.
    await player.open(`${host.url}play/warp?deal=cantar`);
    await page.keyboard.type("cañá");
    assert.equal(await page.inputValue(".entry input"), "caña");
  }),
);

test(
  "each language keeps its statistics, streak and unfinished game",
  on(LAPTOP, async (player, page) => {
    const fetched = wordsFetched(player);
    await page.clock.setFixedTime(`${DAY}T12:00`);
    await player.open("/daily");
    await player.guess(dailyWord("--date", DAY));
    await player.meter("Streak", 1);
    await player.open("/play/warp?deal=bobcat");
    await player.guess("boat");
    await player.meter("Score", 4);
    await player.link("Wordtwirl home").click();
    await player.sees(".daily .best", "1-day streak");
    assert.deepEqual([await player.texts(".words-chip"), fetched()], [[], ["en"]]);

    await switchTo(player, "Français", "fr");
    await player.sees(".words-chip", "Words in French");
    await player.sees(".daily .quiet", "Today’s puzzle is waiting.");
    assert.deepEqual(await player.texts(".daily .best"), []);
    await player.link("Continue Warp , English").waitFor();
    await audit(player, "home-in-french-words");
    await page.getByRole("link", { name: "Warp", exact: true }).click();
    await player.phase("playing");
    const { id, language } = await player.view();
    assert.equal(language, "fr");
    await player.end("Give up");
    await player.phase("over");
    await page.goto("/statistics?game=warp");
    await player.sees(".statistics div:first-child dd", 1);

    await switchTo(player, "English", "en");
    await player.sees(".statistics div:first-child dd", 0);
    await player.link("Wordtwirl home").click();
    await player.sees(".daily .best", "1-day streak");
    await player.link("Continue Warp").click();
    await player.meter("Score", 4);
    assert.notEqual((await player.view()).id, id);
  }),
);

test(
  "words that cannot be fetched are refused in a sentence, and nothing changes",
  on(LAPTOP, async (player, page) => {
    player.expectFailure(/ERR_INTERNET_DISCONNECTED/);
    await player.open("/play/warp?deal=bobcat");
    await page.context().route("**/de-words.bin", (route) => route.abort("internetdisconnected"));
    await chooseWords(player, "Deutsch");
    await page.getByText("The words in German are not on this device yet.").waitFor();
    await player.button("Done").click();
    await player.guess("boat");
    await player.meter("Score", 4);
    assert.equal((await player.ask("me")).language, "en");

    await page.goto("/daily?language=de");
    await player.sees(".failure p", /^The words in German are not/);
    await page.context().unroute("**/de-words.bin");
    await page.locator(".failure button").click();
    await player.phase("playing");
  }),
);

test(
  "a second device's guess gives way to the player's own language",
  on(LAPTOP, async (first) => {
    await first.page.goto("/");
    await switchTo(first, "Français", "fr");
    await serverHas(first, (me) => me.language, "fr");
    const second = inSpanish(await withCookieOf(first, LAPTOP));

    await on(second, async (player) => {
      const fetched = wordsFetched(player);
      await player.open("/play/warp");
      assert.deepEqual([(await player.view()).language, fetched()], ["fr", ["fr"]]);
    })();

    // This one guesses before it has heard from the server, and later than the choice was made.
    await on(second, async (player) => {
      const mend = await dropConnection(player);
      await player.open("/play/warp");
      assert.equal((await player.view()).language, "es");
      await mend();
      await eventually(async () => assert.equal((await player.ask("me")).language, "fr"));
      assert.equal((await player.get("/api/me")).language, "fr");
    })();
  }),
);

test(
  "a guess made while the server is away is taken back from a player who has played in English",
  on(LAPTOP, async (first) => {
    await first.open("/play/warp?deal=bobcat");
    await first.guess("boat");
    await first.end("Give up");
    await serverHas(first, (me) => me.is_new, false);

    await on(inSpanish(await withCookieOf(first, LAPTOP)), async (player) => {
      const mend = await dropConnection(player);
      await player.open("/play/warp");
      assert.equal((await player.view()).language, "es");
      await mend();
      await eventually(async () => assert.equal((await player.ask("me")).stats.warp.games, 1));
      assert.equal((await player.get("/api/me")).language, "en");
    })();
  }),
);

test(
  "a friend's challenge is played in its language, with pictures and then letters as clues",
  on(LAPTOP, async (player, page) => {
    await player.open("/play/warp?language=de&deal=katzen");
    await player.sees(".message", /^Words in German · /);
    await fillSlot(player, "katzen", "Katzen");
    await player.end("Give up");
    await player.endingSettled();
    await player.use("Challenge a friend");
    const link = await page.getByLabel("Link", { exact: true }).inputValue();

    await on(PHONE, async (friend) => {
      await friend.page.goto(link);
      await friend.sees(".invitation > .quiet:not(.note)", "Words in German");
      await friend.use("Start");
      await friend.phase("playing");
      await friend.use("Hints");
      await friend.button("Clue").waitFor();
      while (await friend.button("Clue").isVisible()) {
        const clues = (await friend.texts(".clues li")).length;
        await friend.use("Clue");
        await friend.page.locator(".clues li").nth(clues).waitFor();
      }
      assert.match((await friend.texts(".clues .picture")).join(""), /🐈|🐱/u);
      await friend.use("Letter");
      await friend.sees(".clues li:last-child bdi", /\p{Lu}/u);
      await audit(friend, "picture-clues");
      await friend.use("Close");
      await friend.guess("katze");
      await friend.page.locator(".slot.latest .word-button").tap();
      await friend.sees(".word-card h2", "Katze");
      await friend.sees(".word-card .meaning", /^(🐈|🐱)\uFE0F?$/u);
      assert.equal((await friend.ask("me")).language, "en");
    })();
  }),
);

test(
  "a race has its host's words, and a guest fetches none for it",
  among([LAPTOP, inSpanish(LAPTOP)], async (ada, bo) => {
    const fetched = wordsFetched(bo);
    await ada.page.goto("/rooms");
    await ada.page.getByLabel("Your name").fill("Ada");
    await ada.page.getByLabel("Warp").check();
    await ada.page.getByLabel("Language of the words").selectOption("French");
    await ada.button("Make a room").click();
    await ada.sees(".billing h2", /^Warp · .* · Words in French$/);
    await bo.page.goto(ada.page.url());
    await bo.sees("form .quiet", /francés/);
    await bo.page.locator("form input").fill("Bo");
    await bo.page.keyboard.press("Enter");
    await room.stage(bo, "lobby");
    await room.start(ada, ada, bo);
    assert.equal(await bo.page.locator(".rack .tile[lang=fr]").count(), 6);
    await room.endRace(ada);
    await bo.page.locator(".answers .word-button:has([lang=fr])").first().click();
    await bo.sees(".word-card .meaning", /./);
    await eventually(async () => assert.equal((await bo.ask("me")).language, "es"));
    assert.deepEqual(fetched(), ["es"]);
  }),
);

test(
  "French homework gives a word its picture, or else offers a letter",
  on(PHONE, async (ada, page) => {
    const owls = await schoolClass(address(), ["Ada"]);
    const work = await owls.set({ éléphant: "", déjà: "" }, { language: "fr", strict: true });
    await scan(ada, owls.pupils[0].code);
    await begin(ada);
    for (const last of [false, true]) {
      await ada.phase("playing");
      const word = (await ada.letters()).length > 4 ? "éléphant" : "déjà";
      const letter = page.locator(".action[data-move=reveal]");
      if (word === "déjà") {
        // It may be where the last button was.
        await page.waitForTimeout(DOUBLE_TAP_MS);
        await letter.tap();
        await ada.sees(".pattern", "d");
      } else {
        await ada.sees(".display .picture", "🐘");
        assert.ok(await letter.isHidden());
      }
      await assertFits(ada);
      await audit(ada, `homework-${word}`);
      await attempt(ada, word);
      await press(ada, last ? "Finish" : "Next word");
    }
    assert.deepEqual((await owls.marks(work)).Ada.sort(), ["déjà helped", "éléphant found"]);
  }),
);

test(
  "the solver shows real spellings, with a blank under the letter that it is part of",
  on(LAPTOP, async (_, page) => {
    await page.goto("/solver");
    await page.getByLabel("Language of the words").selectOption("German");
    await page.getByLabel("Use every letter").check();
    await page.getByLabel("Letters, ? for a blank").fill("straß?");
    const word = page.locator(".word [lang=de]", { hasText: /^Straße$/ });
    assert.equal(await word.innerHTML(), "Straß<u>e</u>");
  }),
);

test(
  "with no WebAssembly, the server keeps a first visit's words",
  on(inSpanish(NO_WASM), async (player, page) => {
    const fetched = wordsFetched(player);
    await player.open("/play/warp?deal=señora");
    await fillSlot(player, "señor");
    assert.equal((await player.get("/api/me")).settings.language, "es");
    await player.open(`/daily?date=${DAY}`);
    assert.equal(await page.locator(".rack .tile[lang=en]").count(), 6);
    assert.deepEqual(fetched(), []);
  }),
);
