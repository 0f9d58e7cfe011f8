import { say } from "../core/messages.js";
import { openDuringPlay } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { closeButton } from "../ui/sheet.js";

/**
 * Lends the leaderboard to a dialog, on a screen with no room for it beside the game or its start card.
 * @param {import("./leaderboard.js").Leaderboard} board @param {import("./shell.js").Shell} shell
 */
export function openBoard({ element }, shell) {
  if (shell.view?.phase === "over" || document.querySelector("dialog[open]")) return;
  const side = element.parentElement;
  const note = shell.view && h("p", "quiet", say("leaderboard_clock_runs"));
  openDuringPlay(say("leaderboard_dialog"), closeButton(), note, element).addEventListener(
    "close",
    () => {
      side?.append(element);
      if (shell.view) shell.entry.offerFocus();
    },
  );
}
