// Takes in the play that app/moving.js brings from the server's plain address.

import { backend } from "../backend/index.js";
import { say } from "../core/messages.js";
import { loadPlayer } from "../core/player.js";
import { go } from "../core/router.js";
import { fill, h } from "../ui/dom.js";
import { report } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";

loadStyles("forms", "sheets");

/** @param {import("../core/router.js").Visit} visit */
export function mount({ root, signal }) {
  const asked = new URLSearchParams(location.hash.slice(1)).get("to") ?? "";
  const onward = () => go(/^\/\w/.test(asked) ? asked : "/", { replace: true });
  const skip = h(
    "button",
    { type: "button", class: "button", onclick: onward },
    say("moving_skip"),
  );
  /** @param {Node[]} content */
  const show = (...content) =>
    fill(root, h("div", "page narrow", h("section", "sheet", content, skip)));

  /** Any site can open this page and send a file, so the player is asked. @param {MessageEvent} event */
  function offer({ source, origin, data }) {
    if (source !== opener || !(data instanceof Blob)) return;
    const add = h("button", { type: "button", class: "button primary" }, say("moving_add"));
    add.addEventListener("click", async () => {
      add.disabled = true;
      try {
        await backend.importProfile(new File([data], "wordtwirl-profile.json"));
        opener?.postMessage("stored", origin);
        await loadPlayer();
        if (!signal.aborted) onward();
      } catch (error) {
        add.disabled = false;
        report(error);
      }
    });
    show(h("h2", {}, say("moving_question", { address: origin })), add);
  }

  show(h("p", {}, say("moving_waiting")));
  addEventListener("message", offer, { signal });
  opener?.postMessage("ready", "*");
}
