import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Cluster } from "./support/cluster.js";
import { eventually } from "./support/player.js";
import { guess, host, join, seesStandings, stage, start } from "./support/rooms.js";
import { LAPTOP, PHONE, useSite } from "./support/site.js";

const site = useSite();
const cluster = new Cluster();
before(() => cluster.start());
after(() => cluster.stop());

test("a race across two servers outlives one of them, and a restart of PostgreSQL", async () => {
  // Like a proxy's, this address leads to the doomed server while it lives, then to the other.
  const [doomed, survivor] = cluster.servers;
  const front = await cluster.proxy([doomed, survivor]);
  const ada = await site.arrive({ ...PHONE, baseURL: front });
  const bo = await site.arrive({ ...LAPTOP, baseURL: survivor.url });
  const setup = { game: "warp", claim: true, timer: "off", deal: ["garden"] };
  const code = await host(ada, "Ada", setup);
  await join(bo, code, "Bo");
  const cy = cluster.terminal(`${front}/rooms/${code}`, "Cy");
  await cy.says("Waiting for the host");
  await start(ada, ada, bo);

  await guess(ada, "garden", /GARDEN \+6/);
  await guess(bo, "danger", /DANGER \+6/);
  cy.types("anger", "garden");
  await cy.says("ANGER +5", "Ada got GARDEN first");
  const standings = [
    ["Ada", 6],
    ["Bo", 6],
    ["Cy", 5],
  ];
  await seesStandings(bo, standings);

  // These guesses are made just as their server dies, and one of them must win.
  cy.types("range");
  await Promise.all([doomed.kill(), ada.guess("range")]);
  await cy.says("Connected again");
  await ada.sees(".message", /RANGE/);
  await guess(bo, "range", /got RANGE first/);

  cluster.stopDatabase();
  await Promise.all([ada.guess("grand"), bo.guess("grand")]);
  cy.types("grand", "grade");
  assert.equal((await fetch(`${survivor.url}/api/rooms/${code}`)).status, 503);
  cluster.startDatabase();
  await cy.says("GRADE +5");
  await Promise.all([ada, bo].map((player) => player.sees(".message", /GRAND/)));

  const required = site.terminal(["solve", "garden", "--common", "--min", "4"]).trim().split("\n");
  cy.types(...required);
  await Promise.all([stage(ada, "results"), stage(bo, "results"), cy.says("The race is over")]);

  const report = await (await ada.page.request.get(`/api/rooms/${code}/report`)).json();
  assert.deepEqual(report.words, required.toSorted());
  const owners = report.words.map((word, i) => {
    const finders = report.players.filter(({ marks }) => marks[i] === "found");
    assert.equal(finders.length, 1, word);
    return [word, finders[0].name];
  });
  const owner = Object.fromEntries(owners);
  assert.deepEqual(
    [owner.garden, owner.danger, owner.anger, owner.grade],
    ["Ada", "Bo", "Cy", "Cy"],
  );
  const told = [...cy.output.matchAll(/([A-Z]+) \+\d/g)].map((match) => match[1].toLowerCase());
  assert.deepEqual(
    told.toSorted(),
    report.words.filter((word) => owner[word] === "Cy"),
  );
  for (const { name, score } of report.players) {
    assert.equal(score, report.words.filter((word) => owner[word] === name).join("").length, name);
  }
  const final = report.players.map(({ name, score }) => [name, score]);
  assert.deepEqual(
    final,
    final.toSorted((a, b) => b[1] - a[1]),
  );
  await Promise.all([ada, bo].map((player) => seesStandings(player, final)));
  await eventually(() => assert.match(cy.output, new RegExp(`1\\. Cy: ${final[0][1]}\\.`)));
});
