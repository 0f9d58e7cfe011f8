/** @import { GameName, Switch } from "../core/types.js" */
import { GAME_NAMES, GAMES } from "../core/catalogue.js";
import { player, setOption, setSwitch } from "../core/player.js";
import { dropdown } from "../ui/choosers.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { resetButton } from "../ui/statistics.js";
import { loadStyles } from "../ui/styles.js";
import { correctionRows } from "./settings/corrections.js";
import { packChoices } from "./settings/packs.js";
import { profileRows } from "./settings/profile.js";

await loadStyles("forms");

/** @type {[Switch, string][]} */
const SWITCHES = [
  ["no_repeats", "Don’t repeat racks"],
  ["statistics", "Keep cumulative statistics"],
  ["block_words", "Block offensive words"],
  ["tick_sound", "Tick in the last ten seconds"],
  ["end_sound", "Sound at the end of a game"],
];

export function openSettings() {
  const games = GAME_NAMES.filter((game) => Object.keys(GAMES[game].options).length > 0);
  const here = (/** @type {GameName} */ game) => GAMES[game].paths.includes(location.pathname);
  const onclick = () => dialog.close();
  const stored = h("div");
  const draw = () =>
    fill(
      stored,
      games.filter(here).map(gameGroup),
      group("All games", SWITCHES.map(toggle)),
      games.filter((game) => !here(game)).map(gameGroup),
      group("Your corrections", correctionRows()),
    );
  draw();
  const dialog = openDialog(
    "Settings",
    h("button", { type: "button", class: "button primary corner", onclick }, "Done"),
    h("p", "quiet", "Saved as you go. Game options apply from the next game."),
    stored,
    group("Your profile", profileRows(draw)),
  );
}

/** @param {string} title @param {HTMLElement[]} rows */
const group = (title, rows) => h("fieldset", "group", h("legend", "eyebrow", title), rows);

/** @param {[Switch, string]} row */
function toggle([name, label]) {
  const box = h("input", { type: "checkbox", role: "switch", checked: player.settings[name] });
  box.addEventListener("change", () => setSwitch(name, box.checked));
  return h("label", "field", h("span", {}, label), box);
}

/** @param {GameName} game */
function gameGroup(game) {
  const { title, options } = GAMES[game];
  const rows = Object.entries(options).map(([name, option]) => {
    const chooser = dropdown(option, (value) => setOption(game, name, value));
    chooser.show(player.settings[game]?.[name] ?? null);
    return chooser.element;
  });
  if (game === "hunt") rows.push(packChoices(), resetButton(game, "Reset Hunt statistics"));
  return group(title, rows);
}
