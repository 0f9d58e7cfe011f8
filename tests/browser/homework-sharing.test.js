// One device for many pupils, and one pupil on many devices.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/checks.js";
import { apiCalls, failFetches, newTab } from "./support/device.js";
import {
  atDoor,
  attempt,
  begin,
  boxed,
  finish,
  greeted,
  handOn,
  misspelled,
  moveOn,
  press,
  scan,
  schoolClass,
  showMe,
  submit,
  typeCode,
  wordOnShow,
} from "./support/homework.js";
import { eventually } from "./support/player.js";
import { NO_WASM, PHONE, useSite } from "./support/site.js";

const { on, address, arrive } = useSite();
const CLUES = { because: "For the reason that", friend: "Someone you like", island: "Land at sea" };

const showsNothingOf = async ({ page }, name) =>
  assert.doesNotMatch(await page.content(), new RegExp([name, ...Object.values(CLUES)].join("|")));

test(
  "after Next pupil, nothing shows the earlier pupil or acts for them, even with no connection",
  // Schools' servers are often on plain HTTP.
  on({ ...NO_WASM, lan: true }, async (tablet, page) => {
    const owls = await schoolClass(address(), ["Adaeze", "Bodhi", "Cyrus"]);
    const [ada, bo, cy] = owls.pupils;
    const work = await owls.set(CLUES);
    tablet.expectFailure(/ERR_INTERNET_DISCONNECTED|404/);
    await scan(tablet, ada.code);
    await greeted(tablet, "Adaeze");
    assert.match(page.url(), /\/homework$/);
    await begin(tablet);
    const word = await wordOnShow(tablet, CLUES);
    const other = await newTab(tablet);
    await other.page.goto("/homework");
    await begin(other, "Carry on");

    // A page that the browser keeps for its Back button is kept empty.
    const transition = (type) =>
      page.evaluate((it) => dispatchEvent(new PageTransitionEvent(it, { persisted: true })), type);
    await transition("pagehide");
    await showsNothingOf(tablet, "Adaeze");
    await transition("pageshow");
    await tablet.meter("Pupil", "Adaeze");

    await page.context().setOffline(true);
    other.expectFailure(/ERR_INTERNET_DISCONNECTED/);
    await submit(tablet, misspelled(word));
    await tablet.sees(".message", /^Homework needs a connection/);
    await press(tablet, "Next pupil");
    const stored = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    assert.ok((await stored()).includes(misspelled(word)));
    await press(tablet, "Leave now");
    assert.doesNotMatch(await stored(), new RegExp(`${misspelled(word)}|${ada.id}`));
    await tablet.sees(".door [role=status]", /^Homework needs a connection/);
    await atDoor(other);
    await page.goBack();
    await atDoor(tablet);
    await Promise.all([tablet, other].map((tab) => showsNothingOf(tab, "Adaeze")));

    // The next card is scanned in the open tab, before the connection is back.
    const calls = apiCalls(tablet);
    await page.evaluate((code) => location.assign(`/homework#${code}`), bo.code);
    await tablet.sees(".sheet h2", "Homework needs a connection");
    assert.match(page.url(), /\/homework$/);
    await page.context().setOffline(false);
    await greeted(tablet, "Bodhi");
    await page.reload();
    await begin(tablet);
    await atDoor(other);
    assert.ok(!calls.some((call) => call.endsWith("/moves")), "Adaeze's move was sent");

    // A card takes over in mid-game too, and Back opens neither pupil's game.
    await scan(tablet, cy.code);
    await greeted(tablet, "Cyrus");
    await page.goBack();
    await greeted(tablet, "Cyrus");
    await showsNothingOf(tablet, "Bodhi");
    const tools = await page.context().newCDPSession(page);
    const { entries } = await tools.send("Page.getNavigationHistory");
    assert.deepEqual(
      entries.filter(({ url }) => url.includes("#")),
      [],
    );
    const { pupils } = await owls.ask("GET", `/assignments/${work}/report`);
    assert.equal(pupils[2].status, "not_started");
    assert.deepEqual(await owls.marks(work), { Adaeze: [], Bodhi: [], Cyrus: [] });

    // The tablet is put away before the server could hear of it.
    await other.page.close();
    await page.context().setOffline(true);
    await failFetches(tablet);
    await handOn(tablet);
    await page.goto("about:blank");
    await page.context().setOffline(false);
    const cookies = async () => (await page.context().cookies()).map(({ name }) => name).sort();
    assert.deepEqual(await cookies(), ["wordtwirl_player", "wordtwirl_pupil"]);
    await page.goBack();
    await atDoor(tablet);
    await eventually(async () => assert.deepEqual(await cookies(), ["wordtwirl_player"]));
  }),
);

test(
  "two devices catch up with each other, and a teacher's changes are explained",
  on(NO_WASM, async (laptop, page) => {
    const owls = await schoolClass(address(), ["Ada"]);
    const [ada] = owls.pupils;
    const work = await owls.set(CLUES);
    const phone = await arrive({ ...PHONE, wasm: false });
    for (const device of [laptop, phone]) device.expectFailure(/404|409/);
    await scan(laptop, ada.code);
    await begin(laptop);
    await scan(phone, ada.code);
    await begin(phone, "Carry on");
    const word = await wordOnShow(laptop, CLUES);

    // A double Enter spends one try. The phone's word is kept, and is not sent twice.
    await laptop.spell(misspelled(word));
    await Promise.all([page.keyboard.press("Enter"), page.keyboard.press("Enter")]);
    await laptop.meter("Tries left", 2);
    await submit(phone, word);
    await phone.sees(".message", /^You carried on somewhere else/);
    await phone.meter("Tries left", 2);
    await press(phone, "Check");
    await moveOn(phone);

    // An attempt at a word that has passed is not held against the next.
    await submit(laptop, misspelled(word, 1));
    await laptop.meter("Word", "2 of 3");
    await laptop.meter("Tries left", 3);
    assert.deepEqual(await owls.marks(work), { Ada: [`${word} helped ${misspelled(word)}`] });

    // Left at the end of one word, it comes back at the end of another.
    await showMe(laptop);
    await phone.setHidden(false);
    await moveOn(phone);
    const last = await wordOnShow(phone, CLUES);
    await attempt(phone, last);
    await laptop.setHidden(false);
    await laptop.sees(".verdict", "Right!");
    assert.deepEqual([await laptop.letters(), await boxed(laptop)], [last, last.toUpperCase()]);
    await moveOn(phone);
    await finish(phone, CLUES);
    await laptop.setHidden(false);
    await laptop.sees(".result h2", "Well done, Ada!");

    await press(laptop, "My homework");
    await laptop.sees(".nothing-due", /^All your homework is done/);
    const dropped = await owls.set(CLUES);
    await page.reload();
    await begin(laptop);
    await owls.ask("DELETE", `/assignments/${dropped}`);
    await submit(laptop, await wordOnShow(laptop, CLUES));
    await laptop.sees(".advice", /^Your teacher has taken that homework away/);

    await owls.set(CLUES);
    await page.reload();
    await begin(laptop);
    const { code } = await owls.ask("POST", `/pupils/${ada.id}/code`);
    await submit(laptop, await wordOnShow(laptop, CLUES));
    await laptop.sees("#fault", /^Your code has stopped working/);
    await audit(laptop, "homework-door");
    await scan(phone, ada.code);
    await phone.sees("#fault", /^That card does not work any more/);
    await typeCode(phone, code);
    await greeted(phone, "Ada");
    await owls.ask("DELETE", `/pupils/${ada.id}`);
    await phone.page.reload();
    await phone.sees("#fault", /^Your code has stopped working/);
    assert.deepEqual(phone.errors, []);
    await phone.page.context().close();
  }),
);

/** Runs in the page: all that the origin stores, but for the bodies of the app's own files. */
async function storedOnDevice() {
  const done = (request) =>
    new Promise((resolve) => {
      request.onsuccess = () => resolve(request.result);
    });
  const stored = { local: { ...localStorage }, session: { ...sessionStorage }, cached: [] };
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    for (const table of database.objectStoreNames) {
      const store = database.transaction(table).objectStore(table);
      const rows = await Promise.all([store.getAllKeys(), store.getAll()].map(done));
      // The device's own sync raises this count whenever a page loads.
      if (String(rows[0]) === "revision") continue;
      stored[`${name} ${table}`] = JSON.stringify(rows);
    }
    database.close();
  }
  for (const name of await caches.keys()) {
    stored.cached.push(...(await (await caches.open(name)).keys()).map(({ url }) => url));
  }
  stored.cached.sort();
  return stored;
}

test(
  "an answer given offline outlasts a reload, and then homework leaves nothing on the device",
  on({ ...PHONE, serviceWorkers: "allow" }, async (ada, page) => {
    const owls = await schoolClass(address(), ["Ada"]);
    await owls.set(CLUES);
    await page.goto("/");
    await page.getByText("Ready to play offline").waitFor({ timeout: 120_000 });
    const profiles = async () => [await ada.ask("me"), await ada.get("/api/me/export")];
    const before = [await profiles(), await page.evaluate(storedOnDevice)];
    assert.ok(before[1].cached.length > 0);

    await scan(ada, owls.pupils[0].code);
    await begin(ada);
    const word = await wordOnShow(ada, CLUES);
    ada.expectFailure(/ERR_INTERNET_DISCONNECTED|ERR_FAILED/);
    await page.context().setOffline(true);
    await submit(ada, misspelled(word));
    await ada.sees(".message", /^Homework needs a connection/);
    await audit(ada, "homework-waiting");
    await page.context().setOffline(false);
    await ada.meter("Tries left", 2);
    assert.deepEqual(await page.evaluate(storedOnDevice), before[1]);

    await page.context().setOffline(true);
    await submit(ada, misspelled(word, 1));
    await ada.sees(".message", /^Homework needs a connection/);
    await page.reload();
    await ada.sees(".sheet h2", "Homework needs a connection");
    await showsNothingOf(ada, "Ada");
    await audit(ada, "homework-offline");
    await page.context().setOffline(false);
    await ada.meter("Tries left", 1);
    assert.deepEqual(await page.evaluate(storedOnDevice), before[1]);
    await attempt(ada, word);
    await moveOn(ada);
    await finish(ada, CLUES);
    await handOn(ada);
    assert.deepEqual([await profiles(), await page.evaluate(storedOnDevice)], before);
    await eventually(async () => {
      const names = (await page.context().cookies()).map(({ name }) => name);
      assert.deepEqual(names, ["wordtwirl_player"]);
    });
  }),
);

test(
  "an unsent answer is delivered when its pupil scans in again, and dropped when another does",
  on(NO_WASM, async (tablet, page) => {
    const owls = await schoolClass(address(), ["Ada", "Bo"]);
    const [ada, bo] = owls.pupils;
    await owls.set(CLUES);
    tablet.expectFailure(/ERR_FAILED/);
    async function leaveUnsent(word) {
      await page.route("**/moves", (route) => route.abort());
      await submit(tablet, word);
      await tablet.sees(".message", /^Homework needs a connection/);
      await page.goto("about:blank");
      await page.unroute("**/moves");
    }
    await scan(tablet, ada.code);
    await begin(tablet);
    const word = await wordOnShow(tablet, CLUES);
    await leaveUnsent(misspelled(word));
    await scan(tablet, ada.code);
    await begin(tablet, "Carry on");
    await tablet.meter("Tries left", 2);

    await leaveUnsent(misspelled(word, 1));
    await scan(tablet, bo.code);
    await greeted(tablet, "Bo");
    assert.ok(!(await page.evaluate(() => JSON.stringify(localStorage))).includes(ada.id));
  }),
);
