import { say } from "../core/messages.js";
import { h } from "../ui/dom.js";
import { invitation } from "./invitation.js";
import { memberList } from "./members.js";
import { nextRace } from "./next-race.js";

/** @param {import("./client.js").RoomClient} client @returns {import("./types.js").Stage} */
export function lobby(client) {
  const next = nextRace(client, say("page_start"));
  const members = memberList(client);
  const [heading, ...lists] = members.elements;
  // Start comes before the names, which a class would push off the screen.
  const gathering = h("section", "sheet gathering", heading, next.starter, lists);
  const element = h(
    "div",
    "lobby halves",
    invitation(client),
    h("div", "half", gathering, h("section", "sheet", next.details)),
  );
  return {
    element,
    draw() {
      const plays = !client.looksOn && client.me?.watches === false;
      element.classList.toggle("guest", plays && !client.isHost);
      next.draw();
      members.draw();
    },
  };
}
