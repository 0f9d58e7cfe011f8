import { say } from "../../core/messages.js";
import { player, undoCorrection, wordsLanguage } from "../../core/player.js";
import { fill, h, unseen } from "../../ui/dom.js";
import { report } from "../../ui/notice.js";

export function correctionRows() {
  const list = h("div", { class: "corrections", tabindex: -1 });

  /** @param {string} word @param {string} verdict */
  function row(word, verdict) {
    const onclick = () =>
      undoCorrection(word).then(() => {
        draw();
        // The button that had the focus is gone.
        list.focus();
      }, report);
    return h(
      "li",
      "field",
      h(
        "span",
        {},
        h("strong", { lang: wordsLanguage() }, word),
        h("span", "quiet", ` ${verdict}`),
      ),
      h(
        "button",
        { type: "button", class: "button", onclick },
        say("page_undo"),
        unseen(` ${word}`),
      ),
    );
  }

  function draw() {
    const { accept, never } = player.corrections;
    const rows = [
      ...accept.map((word) => row(word, say("settings_accepted"))),
      ...never.map((word) => row(word, say("settings_never_asked"))),
    ];
    const hint = say("settings_no_corrections");
    fill(list, rows.length > 0 ? h("ul", {}, rows) : h("p", "note quiet", hint));
  }

  draw();
  return [list];
}
