/** @import { View } from "../core/types.js" */

import { say } from "../core/messages.js";
import { answersByLength, findsLine, hintsButton, rankMeter, total } from "../play/finds.js";
import { Shell } from "../play/shell.js";
import { wordButton } from "../play/word-button.js";
import { fill, h, unseen } from "../ui/dom.js";
import { counted, spelling } from "../ui/format.js";
import { loadStyles } from "../ui/styles.js";

await loadStyles("warp");

/** @param {import("../core/router.js").Visit} visit */
export function mount(visit) {
  const rank = rankMeter();
  const hints = hintsButton(() => shell, { withFinds: true });
  const slots = h("ol", { class: "slots", "aria-label": say("warp_slots"), tabindex: 0 });
  const bonus = h("p", "bonus-words");

  function submit() {
    if (shell.entry.text !== "ww") return shell.submit();
    shell.entry.set("");
    shell.send({ move: "shuffle" });
  }

  /** @type {Shell} */
  const shell = new Shell("warp", visit, {
    meters: [
      [say("play_score"), (view) => view.score],
      [say("warp_words"), (view) => `${total(view, "found")}/${total(view, "possible")}`],
    ],
    tools: [hints.element],
    ask: () => hints.element.click(),
    side: [rank.element, slots, bonus],
    actions: [
      { label: say("play_give_up"), move: "quit" },
      { label: say("play_shuffle"), move: "shuffle" },
      { label: say("play_submit"), move: "guess", key: "Enter", run: submit, primary: true },
    ],
    keys: [
      { key: say("play_key_enter"), does: say("play_does_submit") },
      { key: say("warp_key_shuffle"), does: say("play_does_shuffle") },
      { key: "?", does: say("play_does_hints") },
    ],
    draw(view, guess) {
      if (!view) return;
      const latest = view.found.at(-1);
      const extras = view.found
        .filter((find) => find.bonus)
        .reverse()
        .flatMap(({ word }) => [", ", wordButton(word, view, { crowded: true })]);
      rank.show(view);
      hints.show(view);
      // The slots read downwards, like an index, in as few columns as will fit.
      const columns = view.slots.length > 16 ? 3 : view.slots.length > 5 ? 2 : 1;
      slots.dataset.columns = String(columns);
      slots.style.setProperty("--rows", String(Math.ceil(view.slots.length / columns)));
      fill(
        slots,
        view.slots.map((text) => slot(text, view, text === latest?.word)),
      );
      fill(
        bonus,
        h("span", "eyebrow", say("play_bonus_words"), " "),
        extras.length > 0 ? h("strong", {}, extras.slice(1)) : say("warp_no_bonus"),
      );
      if (guess && latest && view.gain > 0 && view.phase === "playing") {
        shell.rack.flyTo(latest.word, slots.querySelector(".latest") ?? bonus);
      }
    },
    ending: (view) => ({
      title: view.result === "won" ? say("play_found_all") : say("play_game_over"),
      line: findsLine(view),
      details: answersByLength(view),
    }),
  });
  shell.open();
}

/** @param {string} text A word, or a dash for each letter. @param {View} view @param {boolean} latest */
function slot(text, view, latest) {
  const empty = text.startsWith("-");
  const rival = view.taken.find(({ word }) => word === text)?.by;
  const cells = [...spelling(text, view)].map((letter) => h("span", "cell", letter));
  return h(
    "li",
    `slot${empty ? "" : rival ? " taken" : " filled"}${latest ? " latest" : ""}`,
    h("span", { "aria-hidden": "true", lang: view.language }, cells),
    empty
      ? unseen(say("page_letters", counted(text.length)))
      : wordButton(text, view, { crowded: true }),
    rival && unseen(say("play_claimed_by", { name: rival })),
  );
}
