// A class's week, from the teacher's pages to the pupils' and back, on each database.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { makeClass, seesGrid, setHomework } from "./support/classes.js";
import { Cluster } from "./support/cluster.js";
import {
  attempt,
  begin,
  finish,
  greeted,
  handOn,
  inDays,
  misspelled,
  moveOn,
  scan,
  showMe,
  submit,
  TABLET,
  typeCode,
  wordOnShow,
} from "./support/homework.js";
import { cell } from "./support/lists.js";
import { eventually } from "./support/player.js";
import { NO_WASM, PHONE, useSite } from "./support/site.js";

const site = useSite();
const cluster = new Cluster();
before(() => cluster.start());
after(() => cluster.stop());

const CLUES = { because: "For the reason that", friend: "Someone you like", island: "Land at sea" };
const WORDS = Object.keys(CLUES);
const NAMES = ["Ada", "Bo", "Cy", "Di", "Eve"];
const MARKS = { "+": "right first time", o: "right after help or retries", x: "missed" };

test("a week's homework outlives a restart, on SQLite", async () => {
  const server = await cluster.serve();
  await week(server, { school: server.url, home: server.url });
});

test("a week's homework outlives a restart, on PostgreSQL with two servers", async () => {
  const [first, second] = cluster.servers;
  await week(first, { school: await cluster.proxy([first, second]), home: second.url });
});

/** @param server The one that is restarted. */
async function week(server, { school, home }) {
  // The pages need no engine, and starting one is slow.
  const teacher = await site.arrive({ ...NO_WASM, baseURL: school });
  const tablet = await site.arrive({ ...TABLET, wasm: false, baseURL: school });
  const phone = await site.arrive({ ...PHONE, wasm: false, baseURL: home });
  const devices = [teacher, tablet, phone];
  for (const device of devices) device.expectFailure(/ERR_(CONNECTION_|EMPTY_RESPONSE)/);

  const link = await makeClass(teacher, "Owls", NAMES);
  const words = WORDS.map((word) => `${word}\t${CLUES[word]}`).join("\n");
  await setHomework(teacher, { words, title: "Week 1", due: inDays(4) });
  await teacher.page.getByRole("navigation").getByRole("link", { name: "Pupils" }).click();
  await teacher.link("Print cards").click();
  await teacher.page.locator(".pupil-cards").waitFor();
  const [ada, bo, cy, di] = await teacher.texts(".pupil-cards .code");
  await teacher.page.getByRole("navigation").getByRole("link", { name: "Homework" }).click();
  await teacher.link("Week 1").click();

  // What each pupil did at each word, as they do it.
  const did = Object.fromEntries(NAMES.map((name) => [name, {}]));
  async function note(device, name, mark, spellings, remark) {
    const word = await wordOnShow(device, CLUES);
    const typed = Array.from({ length: spellings }, (_, at) => misspelled(word, at));
    did[name][word] = { mark, typed, remark };
    return [word, typed];
  }
  const finishFirstTime = (device, name) => {
    for (const word of WORDS) did[name][word] ??= { mark: "+", typed: [] };
    return finish(device, CLUES);
  };

  // Monday. Ada does it all, and Bo one word.
  await scan(tablet, ada);
  await greeted(tablet, "Ada");
  await begin(tablet);
  await finishFirstTime(tablet, "Ada");
  await tablet.sees(".result h2 + p", "You spelled all 3 words right first time.");
  await handOn(tablet);
  await typeCode(tablet, bo.toLowerCase());
  await tablet.sees(".how-far", "3 words");
  await begin(tablet);
  const [retried, slips] = await note(tablet, "Bo", "o", 1);
  for (const word of [...slips, retried]) await attempt(tablet, word);
  await handOn(tablet);

  // Tuesday. Di is at home.
  await scan(phone, di);
  await begin(phone);
  await attempt(phone, (await note(phone, "Di", "+", 0))[0]);
  await moveOn(phone);
  await seesGrid(teacher, grid(did, ["Done", "Started", "Not started", "Started", "Not started"]));

  // Wednesday. The server dies with Cy's second try stored, but not answered.
  await scan(tablet, cy);
  await begin(tablet);
  const [missed, tries] = await note(tablet, "Cy", "x", 3, "right on its return");
  await attempt(tablet, tries[0]);
  let hasDied = false;
  const dieUnanswered = async (route) => {
    assert.ok((await route.fetch()).ok());
    await server.kill();
    await route.abort("connectionreset");
    hasDied = true;
  };
  await tablet.page.route("**/moves", dieUnanswered, { times: 1 });
  await submit(tablet, tries[1]);
  await eventually(() => assert.ok(hasDied));
  const [, unfinished] = await note(phone, "Di", "-", 1);
  await submit(phone, unfinished[0]);
  // Where there is a second server, it takes the retry.
  if (home !== school) await tablet.meter("Tries left", 1);
  else await tablet.sees(".message", /^Homework needs a connection/);
  await server.restart();
  await Promise.all([tablet.meter("Tries left", 1), phone.meter("Tries left", 2)]);
  await tablet.page.reload();
  await tablet.meter("Tries left", 1);
  await attempt(tablet, tries[2]);
  await moveOn(tablet);
  const [shown] = await note(tablet, "Cy", "x", 0, "asked to see it");
  await showMe(tablet);
  await moveOn(tablet);
  await attempt(tablet, (await note(tablet, "Cy", "+", 0))[0]);
  await moveOn(tablet);
  assert.equal(await wordOnShow(tablet, CLUES), missed);
  await attempt(tablet, missed);
  await moveOn(tablet);
  assert.equal(await wordOnShow(tablet, CLUES), shown);
  await showMe(tablet);
  await moveOn(tablet);
  await tablet.sees(".result h2", "Well done, Cy!");
  await handOn(tablet);

  // The due day passes, and only then does Bo finish.
  await teacher.link("Edit").click();
  await cell(teacher, "Due date").fill(inDays(-2));
  await teacher.button("Save").click();
  await teacher.sees(".live", /^Live/);
  await scan(tablet, bo);
  await tablet.sees(".when", /You can still do it/);
  await tablet.sees(".how-far", "1 of 3 words done");
  await tablet.button("Carry on").tap();
  await moveOn(tablet);
  await finishFirstTime(tablet, "Bo");

  // Friday, on another of the teacher's devices. The date was moved to before all the work.
  const reader = await site.arrive({ ...NO_WASM, baseURL: home });
  const { pathname, hash } = new URL(link);
  await reader.page.goto(pathname + hash);
  await reader.link("Week 1").click();
  const statuses = ["Done, late", "Done, late", "Done, late", "Started, late", "Not started"];
  await Promise.all([teacher, reader].map((it) => seesGrid(it, grid(did, statuses))));
  const sheet = rowsOf(await reader.download("Save as CSV"));
  assert.deepEqual(
    sheet.map(({ name, status }) => `${name} ${status}`),
    ["Ada done", "Bo done", "Cy done", "Di started", "Eve not started"],
  );
  for (const row of sheet) {
    for (const word of WORDS) {
      const { mark, typed = [] } = did[row.name][word] ?? {};
      assert.deepEqual(
        [row[word], row[`typed for ${word}`] ?? ""],
        [MARKS[mark] ?? "not reached", typed.join(", ")],
      );
    }
  }
  for (const device of [...devices, reader]) {
    assert.deepEqual(device.errors, []);
    await device.page.context().close();
  }
}

/** The report's rows, as `seesGrid` takes them. */
const grid = (did, statuses) =>
  NAMES.map((name, at) => {
    const marks = WORDS.map((word) => did[name][word]?.mark ?? "-").join("");
    const details = WORDS.flatMap((word) => {
      const { typed = [], remark } = did[name][word] ?? {};
      const all = [...typed, ...(remark ? [remark] : [])];
      return all.length > 0 ? `${word}: ${all.join(", ")}` : [];
    });
    return [name, statuses[at], marks, ...details].join("|");
  });

/** A CSV's rows by its heads. No cell here holds a quote or a line break. */
function rowsOf(file) {
  const lines = file.toString().trim().split(/\r?\n/);
  const [heads, ...rows] = lines.map((line) => JSON.parse(`[${line}]`));
  return rows.map((row) => Object.fromEntries(heads.map((head, at) => [head, row[at]])));
}
