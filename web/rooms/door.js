// What someone with no seat sees: the way in, or why there is none.

/** @import { RoomClient } from "./client.js" */
/** @import { Stage } from "./types.js" */
import { announce, fill, h } from "../ui/dom.js";
import { plural } from "../ui/format.js";
import { labelled, sentence } from "../ui/forms.js";
import { nameInput, rememberName } from "./name-field.js";
import { button } from "./parts.js";
import { summary } from "./rules.js";

/** @param {RoomClient} client @returns {Stage} */
export function door(client) {
  const input = nameInput();
  input.setAttribute("aria-describedby", "fault");
  const about = h("p", "note quiet");
  const fault = h("p", { id: "fault", class: "note bad", role: "alert" });

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const name = input.value.trim();
    fill(fault);
    try {
      await client.ask("join", { name });
      rememberName(name);
    } catch (error) {
      fill(fault, sentence(error));
      input.focus();
    }
  }

  const form = h(
    "form",
    { class: "sheet", onsubmit },
    h("h2", {}, `Room ${client.room.code}`),
    about,
    h("div", "row", labelled("Your name", input), h("button", "button primary", "Join")),
    fault,
  );
  const lookOn = button("Just watch", () => client.lookOn(true));
  return {
    element: h("div", "page narrow", form, lookOn),
    enter: () => input.focus(),
    draw() {
      const { setup, members, phase } = client.room;
      const players = plural(members.filter(({ watches }) => !watches).length, "player");
      fill(about, `${summary(setup)} · ${players}`, phase === "racing" && " · Racing now");
    },
  };
}

/** @param {RoomClient} client @returns {Stage} */
export function shutOut({ gone }) {
  const title = gone ? "This room has closed" : "The host removed you";
  const why = gone ?? "You cannot join this room again, but you can join or host another.";
  const other = h("a", { class: "button primary", href: "/rooms" }, "Another race");
  const sheet = h("section", "sheet", h("h2", {}, title), h("p", "note", why), other);
  return { element: h("div", "page narrow", sheet), enter: () => announce(`${title}. ${why}`) };
}
