/** @import { Setup } from "../generated/api.js" */

import { choiceLabel, GAMES, titleOf } from "../core/catalogue.js";
import { say, sayIfAny } from "../core/messages.js";
import { introOf } from "../play/intro.js";

/** A race in a few words. @param {Setup} setup */
export function summary({ game, timer, category, length, claim, own_list, strict }) {
  const { options } = GAMES[game];
  const facts = [
    titleOf(game),
    claim && say("rooms_claim"),
    choiceLabel("timer", timer),
    options.category && category && choiceLabel("category", category),
    options.length && typeof length === "number" && choiceLabel("length", length),
    own_list && say("rooms_hosts_words"),
    strict && say("lists_strict"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** How to play, for someone who came by a link. @param {Setup} setup */
export function rules({ game, claim }) {
  const [aim, tip] = introOf(game);
  return `${aim} ${claim ? say("rooms_claim_tip") : (sayIfAny(`${game}_race_tip`) ?? tip)}`;
}
