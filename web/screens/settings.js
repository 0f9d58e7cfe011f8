/** @import { Switch } from "../core/types.js" */
/** @import { GameKind } from "../generated/api.js" */
import { GAME_NAMES, GAMES, optionOf, titleOf } from "../core/catalogue.js";
import { LOCALE_CHANGED } from "../core/locale.js";
import { say, sayIfAny } from "../core/messages.js";
import { onPlayerChange, player, savedOptions, setOption, setSwitch } from "../core/player.js";
import { HAS_SERVER, pathOf } from "../core/site.js";
import { dropdown } from "../ui/choosers.js";
import { openDialog, retitle } from "../ui/dialog.js";
import { fill, h, icon } from "../ui/dom.js";
import { emblem } from "../ui/emblem.js";
import { GLOBE } from "../ui/languages.js";
import { resetButton } from "../ui/statistics.js";
import { loadStyles } from "../ui/styles.js";
import { correctionRows } from "./settings/corrections.js";
import { languageRows } from "./settings/languages.js";
import { packChoices } from "./settings/packs.js";
import { profileRows } from "./settings/profile.js";

loadStyles("forms");

/** @satisfies {Record<string, Switch[]>} The other switches are the terminal's. */
const SWITCHES = /** @type {const} */ ({
  touch: ["wheel", "haptics"],
  sounds: ["sound", "tick_sound", "end_sound"],
  games: ["no_repeats", "statistics", "block_words"],
});

/** @param {string} [section] The one to start at. */
export function openSettings(section) {
  const games = GAME_NAMES.filter(
    (game) => GAMES[game].option_names.length > 0 || GAMES[game].packs,
  );
  const here = (/** @type {GameKind} */ game) => GAMES[game].paths.includes(pathOf(location));
  const onclick = () => dialog.close();
  const done = h("button", { type: "button", class: "button primary corner", onclick });
  const [about, stored, profile] = [h("p", "quiet"), h("div"), h("div")];
  let shown = "";
  const state = () => JSON.stringify([player.settings, player.corrections]);

  function draw() {
    shown = state();
    const focused = document.activeElement?.getAttribute("name");
    const language = group([icon(GLOBE), say("page_language")], languageRows());
    language.name = "language";
    fill(
      stored,
      games.filter(here).map(gameGroup),
      language,
      group(say("settings_touch"), SWITCHES.touch.map(toggle)),
      group(say("settings_sounds"), SWITCHES.sounds.map(toggle)),
      group(say("settings_all_games"), SWITCHES.games.map(toggle)),
      games.filter((game) => !here(game)).map(gameGroup),
      group(say("settings_corrections"), correctionRows()),
    );
    [...stored.querySelectorAll("select")].find(({ name }) => name === focused)?.focus();
  }

  function word() {
    fill(done, say("settings_done"));
    fill(about, say("settings_about"));
    draw();
    fill(profile, group(say("settings_profile"), profileRows(draw)));
  }

  word();
  const dialog = openDialog(say("page_settings"), done, about, stored, profile);
  dialog.classList.add("settings");
  if (section) dialog.querySelector(`[name="${section}"]`)?.querySelector("select")?.focus();
  // Drawing drops most controls' focus, so it is only for what they do not show already.
  const closed = new AbortController();
  dialog.addEventListener("close", () => closed.abort());
  onPlayerChange((isOwn) => {
    if (isOwn) shown = state();
    else if (shown !== state()) draw();
  }, closed.signal);
  const reword = () => {
    retitle(dialog, say("page_settings"));
    word();
  };
  document.addEventListener(LOCALE_CHANGED, reword, { signal: closed.signal });
}

/** @param {string | (Node | string)[]} title @param {HTMLElement[]} rows @param {GameKind} [game] */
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
