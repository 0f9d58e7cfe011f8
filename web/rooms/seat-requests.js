// Moving a seat that is away to another device: the one who asks, and the host who answers.

/** @import { RoomClient } from "./client.js" */

import { rich, say } from "../core/messages.js";
import { fill, h } from "../ui/dom.js";
import { plainButton } from "../ui/forms.js";
import { report } from "../ui/notice.js";
import { whenChanged } from "../ui/when-changed.js";

/** For the door: offers the seat of the name that was typed, once that is away. @param {RoomClient} client */
export function seatOffer(client) {
  const element = h("div", { class: "seat-offer", role: "status" });
  let name = "";
  let hasAsked = false;

  /** @param {{seat: number, name: string} | undefined} away @param {number | undefined} number */
  function content(away, number) {
    if (number !== undefined) return [h("p", "note advice", say("rooms_seat_asked", { number }))];
    const ask = () => away && client.ask({ type: "ask_for_seat", seat: away.seat }).catch(report);
    return [
      hasAsked && h("p", "note bad", say("rooms_seat_not_given")),
      away && h("p", "note", rich("rooms_seat_is_away", { name: h("bdi", {}, away.name) })),
      away && plainButton(say("rooms_seat_ask"), ask),
    ];
  }

  const show = whenChanged((/** @type {Parameters<typeof content>} */ facts) =>
    fill(element, content(...facts)),
  );

  function draw() {
    hasAsked ||= client.seatRequest !== undefined;
    const away = client.room.members.find(
      (member) => member.away && !client.isHostSeat(member.seat) && same(member.name, name),
    );
    show([away, client.seatRequest]);
  }

  /** @param {string} refused A name that the room would not take. */
  function lookFor(refused) {
    name = refused;
    hasAsked = false;
    draw();
  }

  return { element, draw, lookFor };
}

/** @param {string} a @param {string} b */
const same = (a, b) => a.normalize().toLowerCase() === b.normalize().toLowerCase();

/** For the host alone. @param {RoomClient} client */
export function seatRequests(client) {
  const element = h("ul", { class: "seat-requests", "aria-label": say("rooms_seat_requests") });

  /** @param {import("../generated/api.js").SeatRequest} request */
  function row({ number, seat }) {
    /** @param {"give_seat" | "refuse_seat"} type */
    const answer = (type) => client.ask({ type, request: number }).catch(report);
    const name = h("bdi", {}, client.member(seat)?.name);
    return h(
      "li",
      "advice row",
      h("p", {}, rich("rooms_seat_request", { name, number })),
      plainButton(say("rooms_seat_give"), () => answer("give_seat"), "button primary"),
      plainButton(say("rooms_seat_refuse"), () => answer("refuse_seat")),
    );
  }

  const show = whenChanged((/** @type {import("../generated/api.js").SeatRequest[]} */ open) => {
    element.hidden = open.length === 0;
    fill(element, open.map(row));
  });
  return { element, draw: () => show(client.isHost ? client.room.seat_requests : []) };
}
