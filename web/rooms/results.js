/** @import { Standing } from "./types.js" */
import { playEnd } from "../play/sound.js";
import { announce, byId, fill, h } from "../ui/dom.js";
import { plural } from "../ui/format.js";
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
  const title = h("h2", {}, played ? verdict(final, own) : "Nobody found a word");
  const place =
    played &&
    own &&
    `You came ${ordinal(own.rank)} of ${final.length}, with ${plural(own.score, "point")}.`;
  const standings = standingsList("wide");
  standings.show(final, client.seat);
  const next = nextRace(client, "Play again");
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
      announce(`${title.textContent}. ${place || ""}`);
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
  if (winners.length === 1) return winners[0] === own ? "You win" : `${winners[0].name} wins`;
  if (winners.length > 2) return `${winners.length} players tie for first`;
  return `${winners[0].name} and ${winners[1].name} tie`;
}

/** @param {number} rank */
function ordinal(rank) {
  /** @type {Record<string, string>} */
  const endings = { one: "st", two: "nd", few: "rd" };
  return rank + (endings[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)] ?? "th");
}
