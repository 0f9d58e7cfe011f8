/** @import { RoomClient } from "./client.js" */
/** @import { Member } from "./types.js" */
import { go } from "../core/router.js";
import { fill, h, icon } from "../ui/dom.js";
import { plural } from "../ui/format.js";
import { report } from "../ui/notice.js";
import { button, confirmFirst, whenChanged } from "./parts.js";

/** Who is in the room, and the way out of it, or for an onlooker the way in. @param {RoomClient} client */
export function memberList(client) {
  const title = h("h2");
  const list = h("ul", "members");
  const leave = () => client.ask("leave").then(() => go("/rooms"), report);
  const exit =
    client.seat === null
      ? button("Join in", () => client.lookOn(false))
      : button("Leave", () => confirmFirst("Leave this room?", "Leave the room", leave));
  const redraw = whenChanged(() => {
    const { members } = client.room;
    fill(title, plural(members.filter(({ watches }) => !watches).length, "player"));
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

/** @param {Member} member @param {RoomClient} client */
function chip({ seat, name, watches, away }, client) {
  const own = seat === client.seat;
  const marks = [own && "you", seat === client.room.host && "host", watches && "watching"];
  const note = [...marks, away && "away"].filter(Boolean).join(", ");
  const remove = () => client.ask("remove", { seat }).catch(report);
  const onclick = () => confirmFirst(`Remove ${name} for good?`, "Remove", remove);
  const looks = { type: "button", class: "icon-button", "aria-label": `Remove ${name}`, onclick };
  return h(
    "li",
    away ? "away" : "",
    h("bdi", {}, name),
    note && h("small", {}, ` ${note}`),
    // The room's maker cannot be removed by whoever stands in.
    client.isHost && !own && seat !== 0 && h("button", looks, icon("m8 8 8 8M16 8l-8 8")),
  );
}
