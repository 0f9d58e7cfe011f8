/** @import { Standing } from "../generated/api.js" */

import { LOCALE, say } from "../core/messages.js";
import { playEnd } from "../play/sound.js";
import { announce, byId, fill, h } from "../ui/dom.js";
import { pop } from "../ui/motion.js";
import { ownAnswers } from "./answers.js";
import { invitation } from "./invitation.js";
import { memberList } from "./members.js";
import { nextRace } from "./next-race.js";
import { whenChanged } from "./parts.js";
import { hostReport } from "./report.js";
import { standingsList } from "./standings.js";

/** Long enough that keys meant for the last word do not start everyone's next race. */
const SETTLE_MS = 2_000;

/** @param {import("./client.js").RoomClient} client @param {AbortSignal} signal @returns {import("./types.js").Stage} */
export function results(client, signal) {
  const final = client.room.standings;
  const own = final.find(({ seat }) => seat === client.seat);
  const played = final.some(({ words }) => words > 0);
  const title = h("h2", {}, played ? verdict(final, own) : say("rooms_no_finds"));
  const place =
    played &&
    own &&
    say("rooms_place", { place: ordinal(own.rank), players: final.length, count: own.score });
  const standings = standingsList("wide");
  standings.show(final, client.seat);
  const next = nextRace(client, say("play_again"));
  const members = memberList(client);
  const report = hostReport(client);
  const answers = h("section", "sheet answers");
  const showAnswers = whenChanged(() => {
    answers.hidden = !client.view;
    fill(answers, client.view && ownAnswers(client.view));
  });
  const element = h(
    "div",
    "race-results",
    h("div", "podium", title, place && h("p", "quiet", place), next.starter),
    standings.element,
    h(
      "div",
      "halves",
      h("div", "half", report, answers, h("section", "sheet", next.details)),
      h("div", "half", h("section", "sheet", members.elements), invitation(client)),
    ),
  );

  function offerAgain() {
    if (signal.aborted || document.activeElement !== byId("screen")) return;
    next.start.focus({ preventScroll: true });
  }

  return {
    element,
    enter() {
      pop(title);
      announce(say("play_ended", { title: title.textContent, line: place || "" }));
      if (client.events.some(({ event }) => event === "ended")) playEnd(!own || own.rank === 1);
      setTimeout(offerAgain, SETTLE_MS);
    },
    draw() {
      report.hidden = !client.isHost;
      showAnswers(client.view);
      next.draw();
      members.draw();
    },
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

/** @param {number} rank */
function ordinal(rank) {
  const form = new Intl.PluralRules(LOCALE, { type: "ordinal" }).select(rank);
  return say("rooms_ordinal", { rank, form: `ordinal_${form}` });
}
