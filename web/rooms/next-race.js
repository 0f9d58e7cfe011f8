import { say } from "../core/messages.js";
import { fill, h } from "../ui/dom.js";
import { emblem } from "../ui/emblem.js";
import { plainButton } from "../ui/forms.js";
import { report } from "../ui/notice.js";
import { whenChanged } from "../ui/when-changed.js";
import { rules, summary } from "./rules.js";
import { SetupForm } from "./setup-form.js";

/**
 * The coming race: the host chooses and starts it, and the others read about it.
 * @param {import("./client.js").RoomClient} client @param {string} label The start button's.
 */
export function nextRace(client, label) {
  const form = new SetupForm((setup) => client.ask({ type: "configure", setup }));
  const billing = h("div", "billing");
  const showBilling = whenChanged((/** @type {import("../generated/api.js").Setup} */ setup) => {
    const kind = client.room.race > 0 && h("p", "eyebrow", say("rooms_next_race"));
    fill(billing, emblem(setup.game), h("div", {}, kind, h("h2", {}, summary(setup))));
  });
  const about = h("p", "note quiet");
  const waiting = h("p", "note quiet");
  const start = plainButton(label, begin, "button primary");

  async function begin() {
    if (!(await form.isReady())) return;
    // A second tap may be waiting behind the first.
    await client.connection
      .request(() => (client.room.phase === "countdown" ? null : { type: "start" }))
      .catch(report);
  }

  return {
    starter: h("div", "starter", start, waiting),
    details: [billing, about, form.element],
    draw() {
      const { isHost, startsRaces, room } = client;
      const host = client.member(room.host)?.name;
      const wait = host === undefined ? say("rooms_waiting") : say("rooms_waiting_for", { host });
      showBilling(room.setup);
      fill(about, rules(room.setup));
      form.show(room.setup);
      form.element.hidden = !isHost;
      start.hidden = !startsRaces;
      start.disabled = room.cannot_start !== null;
      const standingIn = !isHost && say("rooms_you_stand_in");
      fill(waiting, startsRaces ? (room.cannot_start ?? standingIn) : wait);
    },
  };
}
