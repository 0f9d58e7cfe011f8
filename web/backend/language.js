// Which language's words to fetch before the engine can say, and the first visit's guess at them.

/** @import { Me } from "../generated/api.js" */
import { locale } from "../core/locale.js";
import { keep, recall } from "../core/storage.js";
import { DEFAULT_LANGUAGE, LANGUAGES } from "../generated/specs.js";

/** The language of the last answer that came before the engine. @type {string | undefined} */
let expected;

/** @param {unknown} code @returns {code is keyof typeof LANGUAGES} */
export const hasWords = (code) => typeof code === "string" && Object.hasOwn(LANGUAGES, code);

/** The player's language, as of the last time that this device had its words. */
export function heldLanguage() {
  const code = recall("localStorage", "language");
  return hasWords(code) ? code : null;
}

/** @param {string} code */
export function noteHeld(code) {
  expected = undefined;
  keep("localStorage", "language", code);
}

/** Settled at once, since a later change of the screens' language leaves the words alone. */
const guess = [heldLanguage(), locale()].find(hasWords) ?? DEFAULT_LANGUAGE;

/** False if a new player's words would be the default, which needs nothing stored. */
export const hasGuess = guess !== DEFAULT_LANGUAGE;

/** What to store as the player's language, if this is their first visit. @param {Me} me */
export const guessFor = ({ is_new, settings }) =>
  hasGuess && is_new && !settings.locale ? guess : null;

/** An answer that comes before the engine, as it will be once the guess is stored. @param {Me | null} me */
export function withGuess(me) {
  if (!me) return null;
  const language = guessFor(me);
  expected = language ?? me.language;
  if (!language) return me;
  const journey = { ...me.journey, levels: LANGUAGES[language].levels };
  return { ...me, language, journey, settings: { ...me.settings, language } };
}

/** The words to fetch beside the engine. @param {boolean} hasPlayedHere A release before this one noted no language. */
export const expectedLanguage = (hasPlayedHere = false) =>
  expected ?? heldLanguage() ?? (hasPlayedHere ? DEFAULT_LANGUAGE : guess);

/** Where there is no engine, the server stores the guess. @param {import("./types.js").Backend} server */
export async function guessOn(server) {
  const language = hasGuess && guessFor(await server.me());
  if (language) await server.changeSetting("language", language);
  return server;
}
