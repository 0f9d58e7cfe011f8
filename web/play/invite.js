import { say } from "../core/messages.js";
import { player } from "../core/player.js";
import { HAS_SERVER } from "../core/site.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { copyField, linkTo, localAdvice } from "../ui/share.js";
import { closeButton } from "../ui/sheet.js";

/** Shows a finished game's challenge, to pass on. @param {string} code */
export function invite(code) {
  if (document.querySelector("dialog[open]")) return;
  // A file server has no page for each code.
  const path = HAS_SERVER ? `/challenge/${code}` : `/challenge?code=${code}`;
  const link = linkTo(path);
  openDialog(
    say("play_invite"),
    closeButton(),
    h("p", "quiet", say("share_challenge")),
    ...copyField(say("share_code"), code, { name: say("share_copy_code") }),
    ...copyField(say("share_link"), link, { name: say("share_copy_link") }),
    !player.share_url && localAdvice(),
  ).classList.add("passing");
}
