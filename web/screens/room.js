/** @import { Stage } from "../rooms/types.js" */

import { backend } from "../backend/index.js";
import { isRefusal } from "../backend/refusal.js";
import { say } from "../core/messages.js";
import { namedInPath } from "../core/router.js";
import { RoomClient } from "../rooms/client.js";
import { codeForm } from "../rooms/code-form.js";
import { countdown } from "../rooms/countdown.js";
import { door, shutOut } from "../rooms/door.js";
import { lobby } from "../rooms/lobby.js";
import { noteRoom } from "../rooms/own-rooms.js";
import { projector } from "../rooms/projector.js";
import { loadRacedGames, race } from "../rooms/race.js";
import { results } from "../rooms/results.js";
import { seatRequests } from "../rooms/seat-requests.js";
import { closeDialogs } from "../ui/dialog.js";
import { announce, byId, fill, h } from "../ui/dom.js";
import { sentence, showNotice } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";

loadStyles("forms", "sheets", "rooms", "race");

/** @type {Record<string, (client: RoomClient, signal: AbortSignal) => Stage>} */
const STAGES = { "shut-out": shutOut, door, lobby, countdown, race, projector, results };

/** @param {import("../core/router.js").Visit} visit */
export async function mount({ root, signal }) {
  const code = namedInPath();
  fill(root);
  try {
    const [access] = await Promise.all([backend.findRoom(code), loadRacedGames()]);
    if (signal.aborted) return;
    history.replaceState(null, "", `/rooms/${access.invite.code}${location.search}`);
    follow(access, root, signal);
  } catch (error) {
    if (signal.aborted) return;
    if (isRefusal(error, "not_found")) noteRoom(code, false);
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
  const requests = seatRequests(client);
  signal.addEventListener("abort", () => {
    line.abort();
    leaving.abort();
  });

  function draw() {
    const name = stageFor(client);
    // Whoever is at the door, or shut out, is not disturbed by a new race.
    const isOutside = name === "door" || name === "shut-out";
    const wanted = `${name} ${isOutside ? client.gone : client.room.race} ${client.looksOn}`;
    if (wanted !== shown) {
      shown = wanted;
      leaving.abort();
      leaving = new AbortController();
      closeDialogs();
      stage = STAGES[name](client, leaving.signal);
      // A game fills the screen, so there the requests are in the Room dialog.
      const above = name !== "race" && requests.element;
      fill(root, h("div", { class: "room", "data-stage": name }, above, stage.element));
      scrollTo(0, 0);
      byId("screen").focus({ preventScroll: true });
      stage.enter?.();
    }
    // The room takes the colour of the game that the host has chosen.
    root.firstElementChild?.setAttribute("data-game", client.room.setup.game);
    stage?.draw?.();
    requests.draw();
    announceNews(client, name === "race");
    // One who was removed stays connected, as the host may undo it.
    if (client.gone) line.abort();
  }
}

/** @param {RoomClient} client */
function stageFor({ gone, removed, seat, looksOn, room, view }) {
  if (gone || (removed && !looksOn)) return "shut-out";
  if (seat === null && !looksOn) return "door";
  if (room.phase !== "racing") return room.phase;
  return view && view.phase !== "over" ? "race" : "projector";
}

/** Tells a screen reader what others have just done, and a player what the game cannot show. @param {RoomClient} client @param {boolean} isPlaying */
function announceNews(client, isPlaying) {
  const lines = client.events.flatMap((news) => {
    if (news.event === "freed" && isPlaying) {
      showNotice(say("rooms_freed", { count: news.words.length }));
    }
    const name = "seat" in news && news.seat !== client.seat && client.member(news.seat)?.name;
    if (!name) return [];
    if (news.event === "seat_asked" && client.isHost) {
      const isUnseen = isPlaying && !document.querySelector("dialog .seat-requests");
      const tell = isUnseen ? showNotice : announce;
      tell(say("rooms_seat_wanted", { name, in_dialog: isUnseen }));
    }
    if (news.event === "claimed") return say("rooms_claimed", { name, word: news.word });
    const arrived = news.event === "joined" && client.room.phase !== "racing";
    return arrived ? say("rooms_joined", { name }) : [];
  });
  if (lines.length > 0 && client.room.phase !== "results") announce(lines.slice(-3).join(" "));
}
