/** @import { MemberView, Standing } from "../generated/api.js" */

import { rich, say } from "../core/messages.js";
import { fill, h, unseenWords } from "../ui/dom.js";

/** The most rows that one, two and three columns take on a wide screen. */
const COLUMN_LIMITS = [6, 16, 30];

/** The leaders, with this seat in the last place shown if it is not among them. @param {Standing[]} all @param {number | null} seat @param {number} count */
export function leaders(all, seat, count) {
  const own = all.slice(count).find((standing) => standing.seat === seat);
  return own ? [...all.slice(0, count - 1), own] : all.slice(0, count);
}

/** A list of standings. @param {string} looks */
export function standingsList(looks) {
  const element = h("ol", { class: `standings ${looks}`, "aria-label": say("rooms_standings") });
  return {
    element,
    /** @param {Standing[]} standings @param {number | null} seat @param {MemberView[]} members To tell who is away. */
    show(standings, seat, members = []) {
      const columns = 1 + COLUMN_LIMITS.filter((limit) => standings.length > limit).length;
      element.dataset.columns = String(columns);
      element.style.setProperty("--rows", String(Math.ceil(standings.length / columns)));
      const best = Math.max(1, standings[0]?.score ?? 0);
      const racing = standings.some(({ done }) => !done);
      const rows = standings.map((standing) => {
        const isAway = members.some((member) => member.seat === standing.seat && member.away);
        const state = standing.done ? racing && say("rooms_done") : isAway && say("rooms_is_away");
        const item = row(standing, standing.seat === seat, state);
        item.style.setProperty("--share", `${(100 * Math.max(0, standing.score)) / best}%`);
        return item;
      });
      fill(element, rows);
    },
  };
}

/** @param {Standing} standing @param {boolean} own @param {string | false} state In place of the count of words. */
function row({ rank, name, score, words }, own, state) {
  return h(
    "li",
    { "aria-current": own && "true" },
    h("span", "place", rank),
    h("bdi", {}, name),
    h("small", {}, state || say("page_words", { count: words, figure: words })),
    unseenWords(rich("page_points", { count: score, figure: h("strong", {}, score) })),
  );
}
