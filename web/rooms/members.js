/** @import { MemberView } from "../generated/api.js" */
/** @import { RoomClient } from "./client.js" */

import { say } from "../core/messages.js";
import { go } from "../core/router.js";
import { fill, h, icon } from "../ui/dom.js";
import { report } from "../ui/notice.js";
import { button, confirmFirst, whenChanged } from "./parts.js";

/** Who is in the room, and the way out of it, or for an onlooker the way in. @param {RoomClient} client */
export function memberList(client) {
  const title = h("h2");
  const list = h("ul", "members");
  const leave = () => client.ask({ type: "leave" }).then(() => go("/rooms"), report);
  const exit =
    client.seat === null
      ? button(say("rooms_join_in"), () => client.lookOn(false))
      : button(say("rooms_leave"), () =>
          confirmFirst(say("rooms_leave_question"), say("rooms_leave_confirm"), leave),
        );
  const redraw = whenChanged(() => {
    const { members } = client.room;
    fill(title, say("rooms_players", { count: members.filter(({ watches }) => !watches).length }));
    fill(
      list,
      members.map((member) => chip(member, client)),
    );
  });
  return {
    elements: [h("div", "heading", title, exit), list],
    draw: () => redraw([client.room.members, client.room.host]),
  };
}

/** @param {MemberView} member @param {RoomClient} client */
function chip({ seat, name, watches, away }, client) {
  const own = seat === client.seat;
  const marks = [
    own && say("rooms_is_you"),
    seat === client.room.host && say("rooms_is_host"),
    watches && say("rooms_is_watching"),
  ];
  const note = [...marks, away && say("rooms_is_away")].filter(Boolean).join(", ");
  const remove = () => client.ask({ type: "remove", seat }).catch(report);
  const onclick = () =>
    confirmFirst(say("rooms_remove_question", { name }), say("rooms_remove"), remove);
  const looks = {
    type: "button",
    class: "icon-button",
    "aria-label": say("rooms_remove_named", { name }),
    onclick,
  };
  return h(
    "li",
    away ? "away" : "",
    h("bdi", {}, name),
    note && h("small", {}, ` ${note}`),
    // The room's maker cannot be removed by whoever stands in.
    client.isHost && !own && seat !== 0 && h("button", looks, icon("m8 8 8 8M16 8l-8 8")),
  );
}
