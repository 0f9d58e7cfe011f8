/** @import { Switch } from "../core/types.js" */
/** @import { GameKind } from "../generated/api.js" */
import { GAME_NAMES, GAMES, optionOf, titleOf } from "../core/catalogue.js";
import { say, sayIfAny } from "../core/messages.js";
import { onPlayerChange, player, savedOptions, setOption, setSwitch } from "../core/player.js";
import { HAS_SERVER, pathOf } from "../core/site.js";
import { dropdown } from "../ui/choosers.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { emblem } from "../ui/emblem.js";
import { resetButton } from "../ui/statistics.js";
import { loadStyles } from "../ui/styles.js";
import { correctionRows } from "./settings/corrections.js";
import { packChoices } from "./settings/packs.js";
import { profileRows } from "./settings/profile.js";

loadStyles("forms");

/** @satisfies {Record<string, Switch[]>} The other switches are the terminal's. */
const SWITCHES = /** @type {const} */ ({
  touch: ["wheel", "haptics"],
  sounds: ["sound", "tick_sound", "end_sound"],
  games: ["no_repeats", "statistics", "block_words"],
});

export function openSettings() {
  const games = GAME_NAMES.filter(
    (game) => GAMES[game].option_names.length > 0 || GAMES[game].packs,
  );
  const here = (/** @type {GameKind} */ game) => GAMES[game].paths.includes(pathOf(location));
  const onclick = () => dialog.close();
  const stored = h("div");
  let shown = "";
  const state = () => JSON.stringify([player.settings, player.corrections]);
  const draw = () => {
    shown = state();
    fill(
      stored,
      games.filter(here).map(gameGroup),
      group(say("settings_touch"), SWITCHES.touch.map(toggle)),
      group(say("settings_sounds"), SWITCHES.sounds.map(toggle)),
      group(say("settings_all_games"), SWITCHES.games.map(toggle)),
      games.filter((game) => !here(game)).map(gameGroup),
      group(say("settings_corrections"), correctionRows()),
    );
  };
  draw();
  const dialog = openDialog(
    say("page_settings"),
    h("button", { type: "button", class: "button primary corner", onclick }, say("settings_done")),
    h("p", "quiet", say("settings_about")),
    stored,
    group(say("settings_profile"), profileRows(draw)),
  );
  dialog.classList.add("settings");
  // Drawing drops the focus, so it is only for what a sync or another tab has changed.
  const closed = new AbortController();
  dialog.addEventListener("close", () => closed.abort());
  onPlayerChange((isOwn) => {
    if (isOwn) shown = state();
    else if (shown !== state()) draw();
  }, closed.signal);
}

/** @param {string} title @param {HTMLElement[]} rows @param {GameKind} [game] */
const group = (title, rows, game) =>
  h(
    "fieldset",
    { class: "group", "data-game": game },
    h("legend", {}, game && emblem(game), title),
    rows,
  );

/** @param {(typeof SWITCHES)[keyof typeof SWITCHES][number]} name */
function toggle(name) {
  const box = h("input", { type: "checkbox", role: "switch", checked: player.settings[name] });
  box.addEventListener("change", () => setSwitch(name, box.checked));
  return h("label", "field", h("span", {}, say(`settings_switch_${name}`)), box);
}

/** @param {GameKind} game */
function gameGroup(game) {
  const { option_names, packs } = GAMES[game];
  const rows = option_names.map((name) => {
    const chooser = dropdown(optionOf(game, name), (value) => setOption(game, name, value));
    chooser.show(savedOptions(game)[name] ?? null);
    return chooser.element;
  });
  if (packs && HAS_SERVER) rows.push(packChoices(game));
  // A game that shows its statistics words a button to reset them.
  const reset = sayIfAny(`${game}_reset_statistics`);
  if (reset) rows.push(resetButton(game, reset));
  return group(titleOf(game), rows, game);
}
