/** @import { MemberView } from "../generated/api.js" */
/** @import { RoomClient } from "./client.js" */

import { say } from "../core/messages.js";
import { go } from "../core/router.js";
import { confirmFirst } from "../ui/dialog.js";
import { fill, h, icon } from "../ui/dom.js";
import { plainButton } from "../ui/forms.js";
import { report } from "../ui/notice.js";
import { whenChanged } from "../ui/when-changed.js";

/** Who is in the room, and the way out of it, or for an onlooker the way in. @param {RoomClient} client */
export function memberList(client) {
  const title = h("h2");
  const list = h("ul", "members");
  const exit = h("div");
  const removed = h("ul", "members");
  const removedTitle = h("summary");
  // Closed, since a name may be why someone was removed.
  const outside = h("details", "removed", removedTitle, removed);
  const redraw = whenChanged(() => {
    const { members, removed: all } = client.room;
    fill(title, say("rooms_players", { count: members.filter(({ watches }) => !watches).length }));
    fill(
      list,
      members.map((member) => chip(member, client)),
    );
    outside.hidden = !client.isHost || all.length === 0;
    fill(removedTitle, say("rooms_removed_count", { count: all.length }));
    fill(removed, client.isHost && all.map((member) => removedChip(member, client)));
  });
  const showExit = whenChanged(() => fill(exit, exitButton(client)));
  return {
    elements: [h("div", "heading", title, exit), list, outside],
    draw() {
      const { members, removed, host } = client.room;
      redraw([members, removed, host, client.seat]);
      showExit(client.seat);
    },
  };
}

/** @param {RoomClient} client */
function exitButton(client) {
  const plays = client.me?.watches === false;
  if (client.seat === null || (client.looksOn && plays)) {
    return plainButton(say("rooms_join_in"), () => client.lookOn(false));
  }
  const leave = () => client.ask({ type: "leave" }).then(() => go("/rooms"), report);
  return plainButton(say("rooms_leave"), () =>
    confirmFirst(say("rooms_leave_question"), say("rooms_leave_confirm"), leave),
  );
}

/** @param {MemberView} member @param {RoomClient} client */
function removedChip({ seat, name }, client) {
  const looks = {
    type: "button",
    class: "button",
    "aria-label": say("rooms_readmit_named", { name }),
    onclick: () => client.ask({ type: "readmit", seat }).catch(report),
  };
  return h("li", "away", h("bdi", {}, name), h("button", looks, say("rooms_readmit")));
}

/** @param {MemberView} member @param {RoomClient} client */
function chip({ seat, name, watches, away }, client) {
  const isHost = client.isHostSeat(seat);
  const marks = [
    seat === client.shownSeat && say("rooms_is_you"),
    isHost ? say("rooms_is_host") : seat === client.room.host && say("rooms_stands_in"),
    watches && say("rooms_is_watching"),
  ];
  const note = [...marks, away && say("rooms_is_away")].filter(Boolean).join(", ");
  const remove = () => client.ask({ type: "remove", seat }).catch(report);
  function onclick() {
    const claims = client.room.phase === "racing" && client.room.setup.claim && !watches;
    confirmFirst(say("rooms_remove_question", { name, claims }), say("rooms_remove"), remove);
  }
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
    client.isHost && !isHost && h("button", looks, icon("m8 8 8 8M16 8l-8 8")),
  );
}
