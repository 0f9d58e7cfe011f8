import { say } from "../core/messages.js";
import { confirmFirst, openDuringPlay } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { plainButton } from "../ui/forms.js";
import { report } from "../ui/notice.js";
import { closeButton } from "../ui/sheet.js";
import { memberList } from "./members.js";
import { seatRequests } from "./seat-requests.js";
import { standingsList } from "./standings.js";

/** For the host, or whoever stands in. @param {import("./client.js").RoomClient} client */
export function endButton(client) {
  const end = () => client.ask({ type: "end", race: client.room.race }).catch(report);
  const element = plainButton(say("rooms_end"), () =>
    confirmFirst(say("rooms_end_question"), say("rooms_end_confirm"), end),
  );
  return { element, draw: () => element.toggleAttribute("hidden", !client.startsRaces) };
}

/** Opens what has no place on a race's screen: every player, and the ways out. @param {import("./client.js").RoomClient} client */
export function roomButton(client) {
  const end = endButton(client);
  const standings = standingsList("plain");
  const members = memberList(client);
  const requests = seatRequests(client);
  /** @type {HTMLDialogElement | undefined} */
  let dialog;

  function draw() {
    if (!dialog?.open) return;
    end.draw();
    members.draw();
    requests.draw();
    standings.show(client.room.standings, client.shownSeat);
  }

  const element = plainButton(say("rooms_room"), () => {
    const content = h(
      "div",
      "half",
      requests.element,
      end.element,
      standings.element,
      members.elements,
    );
    dialog = openDuringPlay(say("rooms_named", { code: client.room.code }), closeButton(), content);
    // Otherwise the focus returns here, and the next Enter opens the dialog again.
    dialog.addEventListener("close", () => element.blur());
    draw();
  });
  return { element, draw };
}
