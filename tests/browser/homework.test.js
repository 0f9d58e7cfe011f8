// A pupil's pages: the code, the words, and the voice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, audit } from "./support/checks.js";
import { apiCalls } from "./support/device.js";
import {
  atDoor,
  attempt,
  begin,
  boxed,
  greeted,
  inDays,
  lettersOf,
  misspelled,
  moveOn,
  press,
  scan,
  schoolClass,
  showMe,
  typeCode,
  wordOnShow,
} from "./support/homework.js";
import { eventually } from "./support/player.js";
import { LAPTOP, NO_WASM, PHONE, useSite } from "./support/site.js";

const { on, address } = useSite();

test(
  "a pupil types a code on a phone, and does phrases, accents and long words",
  on(PHONE, async (ada, page) => {
    const clues = {
      "crème brûlée": "A pudding with a crust of burnt sugar",
      responsibilities:
        "The jobs that you are trusted to do, such as feeding the class hamster, tidying the " +
        "book corner or carrying the register to the office every morning",
      "mother-in-law": "Your wife’s <b>mum</b>",
    };
    const name = "Ada <i>Wilhelmina-Featherstonehaugh</i>";
    const owls = await schoolClass(address(), [name]);
    const [{ code }] = owls.pupils;
    const work = await owls.set(clues, { title: "Tricky words", due: inDays(-3), language: "fr" });

    ada.expectFailure(/404|429/);
    await page.goto("/homework");
    await atDoor(ada);
    await typeCode(ada, "bcd");
    await ada.sees("#fault", /A code has 10 letters, and you typed 3\./);
    await typeCode(ada, "BBBBB-BBBBB");
    await ada.sees("#fault", /Check each letter/);
    assert.equal(await page.getByLabel("Your code").inputValue(), "BBBBB-BBBBB");
    await audit(ada, "homework-door");
    // This is how a wrong code is refused after many, and it must not be sent again and again.
    const json = { error: "Too many wrong codes.", code: "too_many_codes" };
    const tooMany = (route) =>
      route.request().method() === "POST" ? route.fulfill({ status: 429, json }) : route.fallback();
    await page.route("**/api/pupil", tooMany);
    await typeCode(ada, "bcdf");
    await ada.sees("#fault", /you typed 4\./);
    await page.unroute("**/api/pupil", tooMany);
    await typeCode(ada, ` ${code.toLowerCase().replace("-", " ")} `);
    await greeted(ada, name);
    await ada.sees(".when", /^It was due on .*You can still do it\.$/);
    await begin(ada);

    // Nothing is sent, and no try is spent, until a whole word is checked.
    const calls = apiCalls(ada);
    const first = await wordOnShow(ada, clues);
    await press(ada, "Check");
    await ada.sees(".message", "Spell the word first.");
    await ada.spell(lettersOf(first).slice(0, 2));
    await press(ada, "Check");
    await ada.sees(".message", /^Some boxes are empty/);
    await press(ada, "Show me");
    await audit(ada, "homework-show");
    await press(ada, "Keep trying");
    const moves = () => calls.filter((call) => call.endsWith("/moves"));
    assert.deepEqual(moves(), []);
    await press(ada, "Check");
    await ada.meter("Tries left", 2);
    await ada.spell(misspelled(first));
    await page.getByRole("button", { name: "Check" }).dblclick();
    await ada.meter("Tries left", 1);
    await page.getByPlaceholder(`You tried: ${misspelled(first)}`).waitFor();
    await assertFits(ada);
    await audit(ada, "homework-wrong");
    await attempt(ada, misspelled(first, 1));
    await ada.sees(".message", /It will come back at the end/);
    assert.equal((await boxed(ada)).toLowerCase(), lettersOf(first));
    assert.equal(moves().length, 3);
    await assertFits(ada);
    await audit(ada, "homework-missed");
    await moveOn(ada);

    // Back leads to the list, and a reload keeps the place.
    await ada.meter("Word", "2 of 3");
    await page.goBack();
    await ada.sees(".how-far", "1 of 3 words done");
    await owls.set({ owl: "It hoots" }, { title: "Birds" });
    await ada.setHidden(false);
    await eventually(async () =>
      assert.deepEqual(await ada.texts(".work h4"), ["Birds", "Tricky words"]),
    );
    await audit(ada, "homework-due");
    await begin(ada, "Carry on");
    await page.reload();
    const others = [];
    for (const place of [2, 3]) {
      await ada.meter("Word", `${place} of 3`);
      others.push(await wordOnShow(ada, clues));
      await assertFits(ada);
      await attempt(ada, others.at(-1));
      await ada.sees(".verdict", "Right!");
      await assertFits(ada);
      await moveOn(ada);
    }
    await ada.meter("Again", "1 of 1");
    await attempt(ada, first);
    await audit(ada, "homework-right");
    assert.equal(await moveOn(ada), false);
    await ada.sees(".result h2", `Well done, ${name}!`);
    assert.deepEqual(await ada.texts(".word-group:first-child .word"), [first]);
    await audit(ada, "homework-ending");

    await press(ada, "My homework");
    await ada.sees("[data-status=done] h4", "Tricky words");
    await audit(ada, "homework-done");
    await press(ada, "See my words");
    await ada.sees(".result h2 + p", "You spelled 3 of 3 words.");
    const typed = [lettersOf(first).slice(0, 2), misspelled(first), misspelled(first, 1)];
    assert.deepEqual(
      (await owls.marks(work))[name].toSorted(),
      [`${first} missed ${typed.join(" ")}`, ...others.map((it) => `${it} found`)].toSorted(),
    );
  }),
);

/** Runs in the page. A headless browser has no voices, so these stand in, and keep what they say. */
function installVoices() {
  let voices = [];
  window.spoken = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = (utterance) => {
    if (utterance.voice?.name === "Broken") utterance.onerror({ error: "synthesis-failed" });
    else if (utterance.text) window.spoken.push(`${utterance.voice?.name}: ${utterance.text}`);
  };
  window.loadVoices = (loaded) => {
    voices = loaded;
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  };
}

test(
  "a word is spoken only by the device's own voice, if the teacher allows it, and counts as help",
  on(LAPTOP, async (bo, page) => {
    const clues = { because: "For the reason that", friend: "Someone you like" };
    const owls = await schoolClass(address(), ["Bo"]);
    const work = await owls.set(clues, { speech: true });
    const voice = (name, lang, localService) => ({ name, lang, localService, default: false });
    const network = { ...voice("Cloud", "en-US", false), default: true };
    const unfit = [network, voice("Amélie", "fr-FR", true), voice("Bad News", "en-US", true)];
    const local = voice("Daniel", "en_GB", true);
    const load = (...voices) => page.evaluate((it) => window.loadVoices(it), voices);
    const hasSaid = (...lines) =>
      eventually(async () => assert.deepEqual(await page.evaluate(() => window.spoken), lines));
    const hear = () => press(bo, "Hear it counts as help");

    await page.addInitScript(installVoices);
    await scan(bo, owls.pupils[0].code);
    await begin(bo);
    await load(...unfit);
    await bo.enabledActions(["Show me", "Check"]);
    await load(...unfit, local);
    const first = await wordOnShow(bo, clues);
    const calls = apiCalls(bo);
    await hear();
    await bo.sees(".message", "You heard the word. That counts as help.");
    await hear();
    await hasSaid(`Daniel: ${first}`, `Daniel: ${first}`);
    assert.equal(calls.filter((call) => call.endsWith("/moves")).length, 1);
    await audit(bo, "homework-heard");
    await page.setViewportSize({ width: 640, height: 360 });
    await audit(bo, "homework-sideways");
    await page.setViewportSize(LAPTOP.viewport);
    await load(network, voice("Broken", "en-US", true));
    await hear();
    await bo.sees(".message", "This device could not say the word.");
    await load(local);
    await attempt(bo, first);
    await moveOn(bo);

    // The word that was heard before is not said for this one.
    const second = await wordOnShow(bo, clues);
    await hear();
    await hasSaid(`Daniel: ${first}`, `Daniel: ${first}`, `Daniel: ${second}`);
    await showMe(bo);
    await owls.ask("PATCH", `/assignments/${work}`, { speech: false });
    await moveOn(bo);
    await bo.enabledActions(["Show me", "Check"]);

    // The last word, too, is shown spelled before the ending.
    await showMe(bo);
    assert.equal((await boxed(bo)).toLowerCase(), second);
    await bo.sees(".verdict", "Look at how it is spelled.");
    await page.keyboard.press("Enter");
    await bo.sees(".result h2 + p", "You spelled 1 of 2 words.");
    await audit(bo, "homework-ending");
    assert.deepEqual(
      (await owls.marks(work)).Bo.toSorted(),
      [`${first} helped`, `${second} missed`].toSorted(),
    );
  }),
);

test(
  "a card's code that is typed under Enter a code signs the pupil in",
  on(NO_WASM, async (ada, page) => {
    const [{ code }] = (await schoolClass(address(), ["Ada"])).pupils;
    await page.goto("/challenge");
    await page.getByLabel("Code").fill(code.toLowerCase());
    await ada.use("Open");
    await greeted(ada, "Ada");
    assert.equal(page.url(), `${address()}/homework`);
  }),
);
