import { say } from "../core/messages.js";
import { dropdown } from "../ui/choosers.js";
import { fill, h } from "../ui/dom.js";
import { sentence } from "../ui/notice.js";
import { reportTable } from "../ui/report-table.js";

/**
 * Who missed which word, in any race of the room. It starts closed, since the host's screen may be
 * on the wall.
 * @param {import("./client.js").RoomClient} client
 */
export function hostReport({ access, room }) {
  let chosen = room.race;
  const body = h("div");
  const details = h("details", { ontoggle: load }, h("summary", {}, say("rooms_report")), body);
  const save = h("a", { class: "button", download: true }, say("rooms_report_save"));
  /** @type {[number, string][]} */
  const choices = Array.from({ length: room.race }, (_, earlier) => {
    const race = room.race - earlier;
    return [race, say("rooms_report_race", { race })];
  });
  const races = dropdown({ label: say("rooms_report_of"), choices }, choose);

  /** @param {number} race */
  function choose(race) {
    chosen = race;
    save.href = access.spreadsheetLink(race);
    fill(body);
    load();
  }

  async function load() {
    if (!details.open) return;
    const race = chosen;
    const content = await access
      .report(race)
      .then(reportTable, (error) => h("p", "note bad", sentence(error)));
    if (race === chosen) fill(body, content);
  }

  choose(chosen);
  return h("section", "sheet report", room.race > 1 && races.element, details, save);
}
