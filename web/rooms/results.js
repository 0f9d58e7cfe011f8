/** @import { Standing } from "../generated/api.js" */

import { locale } from "../core/locale.js";
import { say } from "../core/messages.js";
import { confetti } from "../play/confetti.js";
import { playEnd } from "../play/sound.js";
import { announce, fill, h } from "../ui/dom.js";
import { pop } from "../ui/motion.js";
import { whenChanged } from "../ui/when-changed.js";
import { ownAnswers } from "./answers.js";
import { invitation } from "./invitation.js";
import { memberList } from "./members.js";
import { nextRace } from "./next-race.js";
import { hostReport } from "./report.js";
import { standingsList } from "./standings.js";

/** Long enough that a tap meant for the last word does not start everyone's next race. */
const SETTLE_MS = 1_000;

/**
 * Nothing here takes the focus, so Space and the arrows scroll, and no late Enter starts a race.
 * @param {import("./client.js").RoomClient} client @returns {import("./types.js").Stage}
 */
export function results(client) {
  const title = h("h2");
  const place = h("p", "quiet");
  const standings = standingsList("wide");
  // A removal may still be undone.
  const showStandings = whenChanged((/** @type {[Standing[], number | null]} */ [final, seat]) => {
    const own = final.find((standing) => standing.seat === seat);
    const played = final.some(({ words }) => words > 0);
    fill(title, played ? verdict(final, own) : say("rooms_no_finds"));
    fill(place, played && own && placeOf(own, final.length));
    place.hidden = !place.hasChildNodes();
    standings.show(final, seat);
  });
  const next = nextRace(client, say("play_again"));
  const members = memberList(client);
  const report = hostReport(client);
  const answers = h("section", "sheet answers");
  const showAnswers = whenChanged(() => {
    answers.hidden = !client.view;
    fill(answers, client.view && ownAnswers(client.view));
  });
  const podium = h("div", "podium", title, place, next.starter);
  const element = h(
    "div",
    "race-results",
    podium,
    standings.element,
    h(
      "div",
      "halves",
      // The choice of game stays within sight of Play again.
      h("div", "half", h("section", "sheet", next.details), answers),
      h("div", "half", report, h("section", "sheet", members.elements), invitation(client)),
    ),
  );

  function draw() {
    showStandings([client.room.standings, client.shownSeat]);
    report.hidden = !client.isHost;
    showAnswers(client.view);
    next.draw();
    members.draw();
  }

  return {
    element,
    enter() {
      draw();
      pop(title);
      announce(say("play_ended", { title: title.textContent, line: place.textContent }));
      if (!client.events.some(({ event }) => event === "ended")) return;
      const own = client.room.standings.find(({ seat }) => seat === client.shownSeat);
      playEnd(!own || own.rank === 1);
      if (own?.rank === 1 && own.words > 0) confetti(podium, 36);
      next.starter.inert = true;
      setTimeout(() => next.starter.removeAttribute("inert"), SETTLE_MS);
    },
    draw,
  };
}

/** @param {Standing[]} standings @param {Standing | undefined} own */
function verdict(standings, own) {
  const winners = standings.filter(({ rank }) => rank === 1);
  if (winners.length === 1)
    return winners[0] === own ? say("rooms_you_win") : say("rooms_wins", { name: winners[0].name });
  if (winners.length > 2) return say("rooms_many_tie", { count: winners.length });
  return say("rooms_two_tie", { first: winners[0].name, second: winners[1].name });
}

/** @param {Standing} own @param {number} players */
function placeOf({ rank, score }, players) {
  const form = new Intl.PluralRules(locale(), { type: "ordinal" }).select(rank);
  const place = say("rooms_ordinal", { rank, form: `ordinal_${form}` });
  return say("rooms_place", { place, players, count: score });
}
