// What someone with no seat sees: the way in, or why there is none.

import { say } from "../core/messages.js";
/** @import { RoomClient } from "./client.js" */
/** @import { Stage } from "./types.js" */
import { announce, fill, h } from "../ui/dom.js";
import { emblem } from "../ui/emblem.js";
import { labelled, plainButton } from "../ui/forms.js";
import { sentence } from "../ui/notice.js";
import { nameInput, rememberName } from "./name-field.js";
import { summary } from "./rules.js";
import { seatOffer } from "./seat-requests.js";

/** @param {RoomClient} client @returns {Stage} */
export function door(client) {
  const input = nameInput();
  input.setAttribute("aria-describedby", "fault");
  const title = h("h2", {}, say("rooms_named", { code: client.room.code }));
  const billing = h("div", "billing");
  const about = h("p", "note quiet");
  const fault = h("p", { id: "fault", class: "note bad", role: "alert" });
  const offer = seatOffer(client);

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const name = input.value.trim();
    fill(fault);
    try {
      await client.ask({ type: "join", name });
      rememberName(name);
    } catch (error) {
      fill(fault, sentence(error));
      offer.lookFor(name);
      input.focus();
    }
  }

  const form = h(
    "form",
    { class: "sheet", onsubmit },
    billing,
    about,
    h(
      "div",
      "row",
      labelled(say("page_your_name"), input),
      h("button", "button primary", say("rooms_join")),
    ),
    fault,
    offer.element,
  );
  const lookOn = plainButton(say("rooms_just_watch"), () => client.lookOn(true));
  return {
    element: h("div", "page narrow", form, lookOn),
    enter: () => input.focus(),
    draw() {
      offer.draw();
      if (client.seatRequest !== undefined) fill(fault);
      const { setup, members, phase } = client.room;
      fill(billing, emblem(setup.game), title);
      const players = say("rooms_players", {
        count: members.filter(({ watches }) => !watches).length,
      });
      fill(
        about,
        `${summary(setup)} · ${players}`,
        phase === "racing" && ` · ${say("rooms_racing_now")}`,
      );
    },
  };
}

/** @param {RoomClient} client @returns {Stage} */
export function shutOut({ gone }) {
  const title = gone ? say("rooms_closed") : say("rooms_removed");
  const why = gone ?? say("rooms_removed_why");
  const other = h("a", { class: "button primary", href: "/rooms" }, say("rooms_another"));
  const sheet = h("section", "sheet", h("h2", {}, title), h("p", "note", why), other);
  return {
    element: h("div", "page narrow", sheet),
    enter: () => announce(say("play_ended", { title, line: why })),
  };
}
