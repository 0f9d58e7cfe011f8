/** @import { Stage } from "../rooms/types.js" */

import { backend } from "../backend/index.js";
import { say } from "../core/messages.js";
import { namedInPath } from "../core/router.js";
import { RoomClient } from "../rooms/client.js";
import { codeForm } from "../rooms/code-form.js";
import { countdown } from "../rooms/countdown.js";
import { door, shutOut } from "../rooms/door.js";
import { lobby } from "../rooms/lobby.js";
import { projector } from "../rooms/projector.js";
import { race } from "../rooms/race.js";
import { results } from "../rooms/results.js";
import { announce, byId, fill, h } from "../ui/dom.js";
import { sentence } from "../ui/forms.js";

/** @type {Record<string, (client: RoomClient, signal: AbortSignal) => Stage>} */
const STAGES = { "shut-out": shutOut, door, lobby, countdown, race, projector, results };

/** @param {import("../core/router.js").Visit} visit */
export async function mount({ root, signal }) {
  const code = namedInPath();
  fill(root);
  try {
    const access = await backend.findRoom(code);
    if (signal.aborted) return;
    history.replaceState(null, "", `/rooms/${access.invite.code}${location.search}`);
    follow(access, root, signal);
  } catch (error) {
    if (signal.aborted) return;
    const form = codeForm(code, sentence(error));
    const host = h("a", { class: "button", href: "/rooms" }, say("rooms_host"));
    fill(root, h("div", "page narrow", form, host));
    form.querySelector("input")?.focus();
  }
}

/**
 * Keeps the page on the stage that the room calls for.
 * @param {import("../backend/types.js").RoomAccess} access
 * @param {HTMLElement} root @param {AbortSignal} signal
 */
function follow(access, root, signal) {
  const line = new AbortController();
  let leaving = new AbortController();
  let shown = "";
  /** @type {Stage | undefined} */
  let stage;
  const client = new RoomClient(access, draw, line.signal);
  signal.addEventListener("abort", () => {
    line.abort();
    leaving.abort();
  });

  function draw() {
    const name = stageFor(client);
    // Whoever is typing their name is not disturbed by a new race.
    const wanted = name === "door" ? name : `${name} ${client.room.race}`;
    if (wanted !== shown) {
      shown = wanted;
      leaving.abort();
      leaving = new AbortController();
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      stage = STAGES[name](client, leaving.signal);
      fill(root, h("div", { class: "room", "data-stage": name }, stage.element));
      scrollTo(0, 0);
      byId("screen").focus({ preventScroll: true });
      stage.enter?.();
    }
    stage?.draw?.();
    announceNews(client);
    if (name === "shut-out") line.abort();
  }
}

/** @param {RoomClient} client */
function stageFor({ gone, removed, seat, looksOn, room, view }) {
  if (gone || removed) return "shut-out";
  if (seat === null && !looksOn) return "door";
  if (room.phase !== "racing") return room.phase;
  return view && view.phase !== "over" ? "race" : "projector";
}

/** Tells a screen reader what others have just done. @param {RoomClient} client */
function announceNews(client) {
  const lines = client.events.flatMap((news) => {
    const name = "seat" in news && news.seat !== client.seat && client.member(news.seat)?.name;
    if (!name) return [];
    if (news.event === "claimed") return say("rooms_claimed", { name, word: news.word });
    const arrived = news.event === "joined" && client.room.phase !== "racing";
    return arrived ? say("rooms_joined", { name }) : [];
  });
  if (lines.length > 0 && client.room.phase !== "results") announce(lines.slice(-3).join(" "));
}
