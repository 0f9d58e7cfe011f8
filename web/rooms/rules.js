/** @import { Setup } from "../generated/api.js" */

import { choiceLabel, GAMES, titleOf } from "../core/catalogue.js";
import { locale } from "../core/locale.js";
import { say, sayIfAny } from "../core/messages.js";
import { isOtherLanguage } from "../core/player.js";
import { DEFAULT_LANGUAGE } from "../generated/specs.js";
import { introOf } from "../play/intro.js";
import { wordsIn } from "../ui/languages.js";

/** A race in a few words. @param {Setup} setup */
export function summary(setup) {
  const { game, timer, category, length, claim, own_list, strict } = setup;
  const language = setup.language ?? DEFAULT_LANGUAGE;
  const { options } = GAMES[game];
  const facts = [
    titleOf(game),
    claim && say("rooms_claim"),
    choiceLabel("timer", timer),
    options.category && category && choiceLabel("category", category),
    options.length && typeof length === "number" && choiceLabel("length", length),
    !own_list && (isOtherLanguage(language) || language !== locale()) && wordsIn(language),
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
