import { GAMES } from "../core/catalogue.js";
import { say } from "../core/messages.js";
import { correct } from "../core/player.js";
import { h, keepFocus } from "../ui/dom.js";
import { report, showNotice } from "../ui/notice.js";

/**
 * The offer to accept a guess that the dictionary lacks.
 * @param {(word: string) => void} guess @param {() => void} refocus
 */
export function acceptOffer(guess, refocus) {
  const looks = { type: "button", class: "accept", hidden: true, onmousedown: keepFocus };
  const element = h("button", looks, say("play_accept"));
  return {
    element,
    /** @param {import("../core/types.js").View} view */
    show({ unknown_word: word, language, game, takes_corrections, allowed }) {
      const { ranked } = GAMES[game];
      element.hidden = !word || !allowed.includes("guess") || !takes_corrections;
      element.onclick = () => {
        if (!word) return;
        element.hidden = true;
        refocus();
        correct(word, "accept", language).then(
          () => (ranked ? showNotice(say("play_accepted_later")) : guess(word)),
          report,
        );
      };
    },
  };
}
