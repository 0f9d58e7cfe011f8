import { say } from "../core/messages.js";
import { h } from "../ui/dom.js";
import { invitation } from "./invitation.js";
import { memberList } from "./members.js";
import { nextRace } from "./next-race.js";

/** @param {import("./client.js").RoomClient} client @returns {import("./types.js").Stage} */
export function lobby(client) {
  const next = nextRace(client, say("page_start"));
  const members = memberList(client);
  const [heading, list] = members.elements;
  // Start comes before the names, which a class would push off the screen.
  const gathering = h("section", "sheet gathering", heading, next.starter, list);
  const element = h(
    "div",
    "lobby halves",
    invitation(client),
    h("div", "half", gathering, h("section", "sheet", next.details)),
  );
  return {
    element,
    draw() {
      element.classList.toggle("guest", !client.isHost && client.me?.watches === false);
      next.draw();
      members.draw();
    },
  };
}
