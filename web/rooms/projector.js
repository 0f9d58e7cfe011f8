import { rich, say } from "../core/messages.js";
import { Clock } from "../play/clock.js";
import { playTick } from "../play/sound.js";
import { announce, fill, h } from "../ui/dom.js";
import { face, spelled, suitScript } from "../ui/format.js";
import { whenChanged } from "../ui/when-changed.js";
import { endButton, roomButton } from "./room-dialog.js";
import { summary } from "./rules.js";
import { standingsList } from "./standings.js";

const CLAIMS_SHOWN = 5;

/**
 * A race from the outside: for a projector, an onlooker, or a player who is done.
 * @param {import("./client.js").RoomClient} client @param {AbortSignal} signal
 * @returns {import("./types.js").Stage}
 */
export function projector(client, signal) {
  const { setup, code, tiles, language } = client.room;
  const title = client.view ? say("rooms_you_are_done") : summary(setup);
  const clock = new Clock(playTick);
  const standings = standingsList("wide");
  const claims = h("ul", {
    class: "claims",
    "data-empty": say("rooms_no_claims"),
    "aria-label": say("rooms_claims"),
    hidden: !setup.claim,
  });
  const end = endButton(client);
  const more = roomButton(client);
  const showClock = whenChanged(() => {
    const left = client.remainingMs;
    clock.show({ remaining_ms: left, total_ms: client.room.total_ms, next_ms: left });
  });
  signal.addEventListener("abort", () => clock.stop());

  const late = h("p", "quiet", rich("rooms_late_code", { code: h("strong", {}, code) }));
  const element = h(
    "div",
    "projector",
    h("div", "heading", h("h2", {}, title), late, end.element, more.element),
    h("div", "showpiece", tiles.length > 0 && rack(tiles, language), clock.element),
    claims,
    standings.element,
  );
  return {
    element,
    enter: () => announce(title),
    draw() {
      const { room, shownSeat } = client;
      showClock(client.heardAt);
      standings.show(room.standings, shownSeat, room.members);
      const recent = room.claims.slice(-CLAIMS_SHOWN).reverse();
      fill(
        claims,
        recent.map(({ word, spelling, by }) =>
          h("li", {}, h("strong", { lang: language }, spelling ?? word), " ", h("bdi", {}, by)),
        ),
      );
      end.draw();
      more.draw();
    },
  };
}

/** @param {string[]} letters @param {string} language */
function rack(letters, language) {
  const label = say("play_letters_are", { letters: spelled(letters, language) });
  const row = letters.map((letter) => h("span", "tile", face(letter)));
  const element = h("div", { class: "letters", role: "img", "aria-label": label }, row);
  element.lang = language;
  element.style.setProperty("--count", String(row.length));
  return suitScript(element, letters);
}
