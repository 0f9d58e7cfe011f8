/** @import { Score } from "../generated/api.js" */

import { backend } from "../backend/index.js";
import { connection } from "../backend/news.js";
import { isRefusal } from "../backend/refusal.js";
import { regionalLocale } from "../core/locale.js";
import { say } from "../core/messages.js";
import { fill, h } from "../ui/dom.js";
import { sentence } from "../ui/notice.js";

const PLACES = 10;

/** One board's top ten. */
export class Leaderboard {
  #body = h("div");
  element = h("section", "leaderboard", h("h2", "eyebrow", say("leaderboard_top")), this.#body);
  /** @type {string | null | undefined} */
  #board;
  #requests = 0;
  #isMissing = false;

  /** @param {string | null} board Null for a game that has none. */
  show(board) {
    if (board !== this.#board || (this.#isMissing && !connection.isLost))
      this.#refresh(board, null);
  }

  /** @param {string | null} board @param {number | null} rank The player's new one. */
  showEntry(board, rank) {
    if (board === this.#board) this.#refresh(board, rank);
  }

  /** @param {string | null} board @param {number | null} own */
  async #refresh(board, own) {
    this.#board = board;
    this.#isMissing = false;
    const mine = ++this.#requests;
    if (board === null) {
      const why = say(connection.isLost ? "leaderboard_unreachable" : "leaderboard_unranked");
      fill(this.#body, h("p", "quiet empty", why));
      return;
    }
    try {
      const { scores } = await backend.board(board);
      if (mine === this.#requests) fill(this.#body, list(scores, own));
    } catch (error) {
      if (mine !== this.#requests) return;
      this.#isMissing = isRefusal(error, "unreachable");
      const why = this.#isMissing ? say("leaderboard_unreachable") : sentence(error);
      fill(this.#body, h("p", "quiet empty", why));
    }
  }
}

/** @param {Score[]} scores @param {number | null} own */
function list(scores, own) {
  const rows = scores.map(({ name, score, at }, index) => {
    const date = new Date(at).toLocaleDateString(regionalLocale(), {
      month: "short",
      day: "numeric",
    });
    return h(
      "li",
      { "aria-current": index + 1 === own && "true" },
      h("bdi", {}, name),
      h("time", { datetime: at }, date),
      h("strong", {}, score),
    );
  });
  const vacant = Array.from({ length: PLACES - rows.length }, (_, index) =>
    rows.length + index === 0
      ? h("li", "vacant", say("leaderboard_empty"))
      : h("li", { class: "vacant", "aria-hidden": "true" }),
  );
  return h("ol", {}, rows, vacant);
}
