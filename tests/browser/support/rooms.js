import assert from "node:assert/strict";
import { eventually } from "./player.js";

/** A test body with a new player on each device, which fails on any error in a page. */
export const amongPlayersOf = (arrive) => (devices, body) => async () => {
  const players = await Promise.all(devices.map((device) => arrive(device)));
  try {
    await body(...players);
    for (const { errors } of players) assert.deepEqual(errors, []);
  } finally {
    await Promise.all(players.map(({ page }) => page.context().close()));
  }
};

/** Waits for a stage: door, lobby, countdown, race, projector, results or shut-out. */
export const stage = (player, name) => player.page.locator(`.room[data-stage=${name}]`).waitFor();

/** Makes a room over HTTP, which can fix the deal, and opens its lobby. Gives the code. */
export async function host(player, name, setup, { watch = false } = {}) {
  const reply = await player.page.request.post("/api/rooms", { data: { name, watch, setup } });
  assert.equal(reply.status(), 201, await reply.text());
  const { code } = await reply.json();
  await player.page.goto(`/rooms/${code}`);
  await stage(player, "lobby");
  return code;
}

/** Sends the name form, whatever comes of it. */
export async function giveName(player, name) {
  const input = player.page.getByLabel("Your name");
  // Without this, two tries in a row are a double tap on Join.
  await input.click();
  await input.fill(name);
  await player.button("Join").click();
}

export async function join(player, code, name) {
  await player.page.goto(`/rooms/${code}`);
  await giveName(player, name);
  await player.page.locator(".room:not([data-stage=door])").waitFor();
}

/** Has the host start a race, and waits until these players have their tiles. */
export async function start(theHost, ...racers) {
  await theHost.page.getByRole("button", { name: /^(Start|Play again)$/ }).click();
  await Promise.all(racers.map((racer) => racer.phase("playing")));
}

/** Guesses a word, and waits for this verdict. */
export async function guess(player, word, verdict = /./) {
  await player.guess(word);
  await player.sees(".message", verdict);
}

export async function endRace(theHost) {
  if (await theHost.button("End race").isHidden()) await theHost.button("Room").click();
  await theHost.button("End race").click();
  await theHost.button("End now").click();
  await stage(theHost, "results");
}

/** The standings on show, as `[name, score]`, best first. A racing phone shows three. */
export function standings(player) {
  return player.page
    .locator(".room .standings li >> visible=true")
    .evaluateAll((rows) =>
      rows.map((row) => [
        row.querySelector("bdi").textContent,
        Number(row.querySelector("strong").textContent),
      ]),
    );
}

export const seesStandings = (player, expected) =>
  eventually(async () => assert.deepEqual(await standings(player), expected));

export const seesMembers = (player, expected) =>
  eventually(async () => assert.deepEqual(await player.texts(".members li"), expected));

/**
 * Puts a switch in a page's room sockets; call it before the page opens. `mute` loses what the
 * server says, `cut` closes the socket and refuses new ones, and `mend` undoes both.
 */
export async function tapLine({ page }) {
  const line = { sent: [], addresses: [] };
  let state = "up";
  let current;
  await page.routeWebSocket(/\/socket/, (socket) => {
    if (state === "cut") return socket.close();
    current = socket;
    line.addresses.push(socket.url());
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      line.sent.push(JSON.parse(text));
      server.send(text);
    });
    server.onMessage((text) => state === "up" && socket.send(text));
  });
  return Object.assign(line, {
    mute() {
      state = "mute";
    },
    cut() {
      state = "cut";
      return current.close();
    },
    mend() {
      state = "up";
    },
  });
}
