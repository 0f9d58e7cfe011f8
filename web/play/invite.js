import { player } from "../core/player.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { copyField, localAdvice } from "../ui/share.js";
import { closeButton } from "../ui/sheet.js";

/** Shows a finished game's challenge, to pass on. @param {string} code */
export function invite(code) {
  if (document.querySelector("dialog[open]")) return;
  const link = new URL(`/challenge/${code}`, player.share_url ?? location.origin).href;
  openDialog(
    "Challenge a friend",
    closeButton(),
    h(
      "p",
      "quiet",
      "They get the same words, and your score to beat. The code works in any Wordtwirl.",
    ),
    ...copyField("Code", code, { name: "Copy the code" }),
    ...copyField("Link", link, { name: "Copy the link" }),
    !player.share_url && localAdvice(),
  ).classList.add("passing");
}
