/** @import { Setup } from "./types.js" */
import { choiceLabel, GAMES } from "../core/catalogue.js";

/** A race in a few words. @param {Setup} setup */
export function summary({ game, timer, category, length, claim, own_list }) {
  const facts = [
    GAMES[game].title,
    claim && "Claim",
    timer === "off" ? "No clock" : `${timer} s`,
    game === "sprint" && category && choiceLabel(GAMES.sprint.options.category, category),
    game === "hunt" && typeof length === "number" && `${length} letters`,
    own_list && "The host’s words",
  ];
  return facts.filter(Boolean).join(" · ");
}

/** How to play, for someone who came by a link. @param {Setup} setup */
export function rules({ game, claim }) {
  const [aim, tip] = GAMES[game].intro;
  if (claim) return `${aim} Only the first finder scores a word.`;
  // Hunt's own tip promises time, which a race never adds.
  return `${aim} ${game === "hunt" ? "Longer words score more." : tip}`;
}
