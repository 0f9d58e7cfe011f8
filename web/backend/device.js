/** @import { Me } from "../generated/api.js" */
/** @import { Backend } from "./types.js" */
import { HAS_SERVER, HAS_SOLVER } from "../core/site.js";
import { keep, recall } from "../core/storage.js";
import { guessFor, hasGuess, hasWords, heldLanguage, noteHeld } from "./language.js";
import { nextMidnight } from "./lookups.js";
import { tellChange } from "./news.js";
import { tellOtherTabs } from "./tabs.js";

/** @typedef {ReturnType<typeof deviceBackend>} DeviceBackend */

/** Settings merge by the latest, so a first visit's guess gives way to any choice on any device. */
const BEFORE_ANY_CHOICE = -1;
/** Notes a guess that was stored before the server could say whether the player is new. */
const UNCHECKED = "unchecked guess";

/** @param {Blob} file */
const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());

/** An editor may have saved a profile as UTF-16, or with a mark at its start. @param {Blob} file */
async function asUtf8(file) {
  const bytes = await bytesOf(file);
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[String(bytes.slice(0, 2))];
  return new TextEncoder().encode(new TextDecoder(encoding).decode(bytes));
}

/**
 * All that needs no server, from the engine in the page.
 * @param {import("../device/client.js").Client} client @param {() => void} onWrite
 */
export function deviceBackend(client, onWrite) {
  /** @type {typeof client.ask} */
  async function send(request, rest) {
    const result = await client.ask(request, { ranks: !HAS_SERVER, ...rest });
    if (result.hasWritten) {
      tellOtherTabs();
      onWrite();
    }
    return result;
  }
  /** @param {Parameters<typeof send>} given */
  const ask = async (...given) => (await send(...given)).answer;

  /** @param {unknown} request @param {import("./types.js").ListFile} list */
  const askWith = async (request, { file, reading }) =>
    ask(request, { file: await bytesOf(file), reading });

  /** A language that a sync or an import has brought is fetched while there is a connection. @param {string} language */
  function follow(language) {
    if (language !== heldLanguage())
      client.hold(language).then(() => noteHeld(language), console.warn);
  }

  /** The player as the server last had them. @type {Me | undefined} */
  let onServer;

  /** @param {string | null} value */
  const setGuess = (value) =>
    ask({ changeSetting: { key: "language", value } }, { now: BEFORE_ANY_CHOICE });

  /** @type {Omit<Backend, "createRoom" | "findRoom" | "shareList" | "exportProfile">} */
  const common = {
    async me(language) {
      const me = await ask("me", { language });
      if (!language) follow(me.language);
      return { ...me, solver: HAS_SOLVER };
    },
    async changeSetting(key, value) {
      // Offline, a language that is not held would leave nothing to play.
      if (key === "language" && hasWords(value)) await client.hold(value);
      if (key === "language") keep("localStorage", UNCHECKED, null);
      return ask({ changeSetting: { key, value } });
    },
    resetStatistics: (game) => ask({ resetStatistics: game }),
    async activity(span) {
      const { activityQuery } = await import("./activity-query.js");
      return ask({ activity: activityQuery(span) });
    },
    correct: (correction) => ask({ correct: correction }),
    undoCorrection: (word, language) => ask({ undoCorrection: word }, { language }),
    async importProfile(file) {
      const imported = await ask("import", { file: await asUtf8(file) });
      // The game or the streak behind the dialog may be among what came.
      tellChange();
      return imported;
    },

    startGame: (game) => ask({ startGame: game }),
    view: (id) => ask({ view: id }),
    play: (id, move) => ask({ play: [id, move] }),
    openDaily: (date, language) => ask({ openDaily: date }, { language }),
    calendar: (date, language) => ask({ calendar: date }, { language }),
    now: async () => new Date(),
    openLevel: (level, language) => ask({ openLevel: level ?? null }, { language }),
    journey: (language) => ask("journey", { language }),
    wordsLearned: (chapter, language) => ask({ wordsLearned: chapter ?? null }, { language }),
    practise: (language) => ask("practise", { language }),
    challenge: (code) => ask({ challenge: code }),
    acceptChallenge: (code) => ask({ acceptChallenge: code }),
    board: (name) => ask({ board: name }),
    enterScore: (entry) => ask({ enterScore: entry }),

    listChoices: () => ask("listChoices"),
    previewList: (list) => askWith("previewList", list),
    addList: (list) => askWith("addList", list),
    keptLists: () => ask("keptLists"),
    keptList: (key) => ask({ keptList: key }),
    saveList: (key, label, list) => askWith({ saveList: [key, label] }, list),
    labelList: (key, label) => ask({ labelList: [key, label] }),
    deleteList: (key) => ask({ deleteList: key }),
    list: (id) => ask({ list: id }),
    worksheet: async ({ file, reading }, worksheet) =>
      ask({ worksheet }, { file: await bytesOf(file), reading, forReader: true }),
    define: (word, language) => ask({ define: word }, { language }),
    solve: (query) => ask({ solve: { ...query, pattern: query.pattern || null } }),
    bestPhrases: (query) => ask({ best_phrases: query }, { forReader: true }),
    match: (query) => ask({ match: query }, { forReader: true }),

    async drill({ list, ...drill }) {
      const file = list ? (await send({ listText: list })).file : undefined;
      return ask({ drill }, { file, forReader: true });
    },
    drillMove: (move) => ask({ drill_move: move }, { forReader: true }),
    reviewRack: (review) => ask({ reviewRack: review }),
    decks: () => ask({ decks: nextMidnight() }),
  };

  return {
    ...common,
    /** @param {Blob} [other] A server's export, whose games join the device's. */
    async exportProfile(other) {
      const { file } = await send("export", { file: other && (await bytesOf(other)) });
      return new Blob([file], { type: "application/json" });
    },
    async storeGuess() {
      const value = hasGuess && guessFor(await ask("me"));
      if (!value || (onServer && !guessFor(onServer))) return;
      if (HAS_SERVER && !onServer) keep("localStorage", UNCHECKED, true);
      await setGuess(value);
    },
    /** Takes the guess back from a returning player who never chose, before it syncs. @param {Me} me The server's. */
    async checkGuess(me) {
      onServer = me;
      if (!recall("localStorage", UNCHECKED)) return;
      if (!me.settings.language && !guessFor(me)) await setGuess(null).then(tellChange);
      keep("localStorage", UNCHECKED, null);
    },
    /** Whether the game would have a board. Only the engine knows the rule. @param {import("./types.js").NewGame} game */
    async wouldRank(game) {
      return (await ask({ startGame: game }, { ranks: true, trial: true })).board !== null;
    },
  };
}
