/** @import { GameKind } from "../generated/api.js" */

import { backend } from "../backend/index.js";
import { GAME_NAMES, GAMES, titleOf } from "../core/catalogue.js";
import { say } from "../core/messages.js";
import { onPlayerChange, player, refreshPlayer, wordsLanguage } from "../core/player.js";
import { inSite } from "../core/site.js";
import { fill, h } from "../ui/dom.js";
import { emblem } from "../ui/emblem.js";
import { wordsChip } from "../ui/languages.js";
import { report } from "../ui/notice.js";
import { overallList, resetButton, statsList } from "../ui/statistics.js";
import { loadStyles } from "../ui/styles.js";
import { DAYS, historySheet } from "./statistics-history.js";

loadStyles("forms", "statistics");

/** @param {import("../core/router.js").Visit} visit */
export async function mount({ root, params, signal }) {
  let game = GAME_NAMES.find((it) => it === params.get("game"));
  const overTime = historySheet();
  const totals = h("div");
  const heading = h("h2");
  const links = h("div", "row");
  const off = h("p", "note advice", say("chart_off"));
  const games = h(
    "fieldset",
    "game-chooser",
    h("legend", "unseen", say("chart_game")),
    [undefined, ...GAME_NAMES].map(choice),
  );
  const allTime = h("section", "sheet", heading, totals, links);
  const chip = wordsChip();
  const page = h("div", "page all-statistics", chip.element, games, off, overTime.element, allTime);

  /** @param {GameKind | undefined} own */
  function choice(own) {
    function onchange() {
      game = own;
      history.replaceState(null, "", inSite(own ? `/statistics?game=${own}` : "/statistics"));
      draw().catch(report);
    }
    const radio = h("input", { type: "radio", name: "game", checked: own === game, onchange });
    const name = own ? [emblem(own), h("span", {}, titleOf(own))] : say("chart_all_games");
    return h("label", { "data-game": own }, radio, name);
  }

  let requests = 0;
  async function draw() {
    const mine = ++requests;
    const { days } = await backend.activity({ game, days: DAYS });
    if (mine !== requests) return;
    if (allTime.dataset.game !== (game ?? "")) fill(links, game && linksFor(game));
    for (const sheet of [overTime.element, allTime]) sheet.dataset.game = game ?? "";
    chip.show(wordsLanguage());
    off.hidden = player.settings.statistics;
    overTime.show(days);
    fill(
      heading,
      game ? say("chart_game_all_time", { game: titleOf(game) }) : say("chart_all_time"),
    );
    fill(totals, game ? statsList(player.stats[game]) : overallList(Object.values(player.stats)));
  }

  await refreshPlayer();
  await draw();
  if (signal.aborted) return;
  fill(root, page);
  onPlayerChange(() => draw().catch(report), signal);
}

/** @param {GameKind} game */
function linksFor(game) {
  const play = { class: "button primary", href: inSite(GAMES[game].paths[0]), "data-start": true };
  return [
    h("a", play, say("chart_play", { game: titleOf(game) })),
    resetButton(game, say("chart_reset")),
  ];
}
