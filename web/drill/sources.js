// The words that can be drilled, each with its deck.

import { backend } from "../backend/index.js";
import { say } from "../core/messages.js";
import { languageOption } from "../ui/languages.js";

/**
 * @typedef {object} Source
 * @property {string} deck Its deck's id, which also names it in an address.
 * @property {string} name
 * @property {{language?: string, list?: string}} words As a request names them.
 * @property {string} [key] If it is a kept list.
 */

const LIST = "list:";

/** A deck goes by its list's name, since a long list is brought to each device anew. @param {string} name */
export const deckOfList = (name) => LIST + name.toLowerCase();

/** Null for a deck of built-in words, or of a terminal's file. @param {string} deck */
export const listOfDeck = (deck) => (deck.startsWith(LIST) ? deck.slice(LIST.length) : null);

/** @returns {Source[]} */
export const builtInSources = () =>
  languageOption().choices.map(([language, label]) => ({
    deck: language,
    name: say("study_built_in", { language: label }),
    words: { language },
  }));

/** Of two with one name, the first is the deck's. @returns {Promise<Source[]>} */
export async function allSources() {
  const [{ packs }, { lists }] = await Promise.all([backend.listChoices(), backend.keptLists()]);
  const all = [
    ...builtInSources(),
    ...lists.map(({ name, list, key }) => ({ deck: deckOfList(name), name, words: { list }, key })),
    ...packs.map(({ name }) => ({ deck: deckOfList(name), name, words: { list: name } })),
  ];
  return all.filter(({ deck }, at) => all.findIndex((it) => it.deck === deck) === at);
}
