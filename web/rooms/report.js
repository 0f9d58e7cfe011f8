/** @import { Report } from "../generated/api.js" */

import { say } from "../core/messages.js";
import { fill, h } from "../ui/dom.js";
import { sentence } from "../ui/forms.js";

/** Who missed which word. It starts closed, since the host's screen may be on the wall. @param {import("./client.js").RoomClient} client */
export function hostReport({ access, room }) {
  const body = h("div", { class: "missed-words", role: "group", tabindex: 0 });
  body.setAttribute("aria-label", say("rooms_report_table"));
  const details = h("details", {}, h("summary", {}, say("rooms_report")), body);
  details.addEventListener("toggle", () => {
    if (!details.open) return;
    access.report().then(
      (report) => fill(body, table(report, room.language)),
      (error) => fill(body, h("p", "note bad", sentence(error))),
    );
  });
  const link = { class: "button", href: access.spreadsheetLink, download: true };
  return h("section", "sheet report", details, h("a", link, say("rooms_report_save")));
}

/** The most missed words come first. @param {Report} report @param {string} language */
function table({ words, players }, language) {
  const tallies = words.map((word, index) => {
    // In a game of rounds, not everyone gets as far as each word.
    const asked = players.filter(({ marks }) => index < marks.length);
    const names = asked.filter(({ marks }) => marks[index] === "missed").map(({ name }) => name);
    return { word, names, asked: asked.length };
  });
  const rows = tallies
    .filter(({ names }) => names.length > 0)
    .sort((a, b) => b.names.length - a.names.length)
    .map(({ word, names, asked }) => {
      const listed = names.flatMap((name) => [", ", h("bdi", {}, name)]).slice(1);
      return h(
        "tr",
        {},
        h("th", { scope: "row", lang: language }, word),
        h("td", {}, say("rooms_report_count", { missed: names.length, asked })),
        h("td", {}, names.length === players.length ? say("rooms_report_everyone") : listed),
      );
    });
  if (rows.length === 0) return h("p", "note quiet", say("rooms_report_empty"));
  const heads = [say("rooms_report_word"), say("rooms_report_missed"), say("rooms_report_by")].map(
    (it) => h("th", { scope: "col", class: "eyebrow" }, it),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
}
