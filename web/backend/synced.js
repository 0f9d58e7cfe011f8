// With a server: each game belongs to the device or to the server for its whole life.

/** @import { GameView } from "../generated/api.js" */
/** @import { Backend, NewGame } from "./types.js" */
import { GAMES } from "../core/catalogue.js";
import { say } from "../core/messages.js";
import { DEFAULT_LANGUAGE } from "../generated/specs.js";
import { showNotice } from "../ui/notice.js";
import { httpBackend, httpOnce } from "./http.js";
import { hush } from "./http-request.js";
import { heldLanguage } from "./language.js";
import { connection } from "./news.js";
import { isRefusal, Refusal } from "./refusal.js";

/**
 * Null in place of that kind of refusal.
 * @template Answer @param {import("./refusal.js").Kind} kind @param {Promise<Answer>} asked
 */
const unless = (kind, asked) =>
  asked.catch((error) => (isRefusal(error, kind) ? null : Promise.reject(error)));

/**
 * @param {import("./device.js").DeviceBackend} device @param {import("./sync.js").Sync} sync
 * @returns {Backend}
 */
export function syncedBackend(device, sync) {
  /** The games that this page has opened on the server, and whether each is over. @type {Map<string, boolean>} */
  const refereed = new Map();
  /** Whether one of those is a level, whose end the device only hears of by syncing. */
  let hasRefereedLevel = false;

  /** @param {GameView} view */
  function fromServer(view) {
    const isOver = view.phase === "over";
    // The list of its games has changed, and perhaps the statistics.
    if (refereed.get(view.id) !== isOver) sync.refresh();
    refereed.set(view.id, isOver);
    hasRefereedLevel ||= Boolean(view.journey);
    return view;
  }

  /** @param {GameView} view */
  function fromDevice(view) {
    refereed.delete(view.id);
    hush();
    return view;
  }

  /** Null if it cannot be reached. It syncs first, to have the settings. @param {NewGame} game */
  async function startOnServer(game) {
    const view = (await sync.now()) && (await unless("unreachable", httpOnce.startGame(game)));
    return view ? fromServer(view) : null;
  }

  /** @returns {never} */
  function needsServer() {
    throw new Refusal("unreachable", say("device_needs_server"));
  }

  /** @param {NewGame} game @param {boolean} [mayBeUnranked] */
  async function start(game, mayBeUnranked) {
    const { ranked, packs } = GAMES[game.game];
    if (ranked && !mayBeUnranked && (await device.wouldRank(game))) {
      const view = await startOnServer(game);
      if (view) return view;
      throw new Refusal("unreachable", say("device_needs_server"), "unranked");
    }
    if (packs && game.packs?.length) {
      const view = !connection.isLost && (await startOnServer(game));
      if (view) return view;
      showNotice(say("device_without_packs"));
    }
    return fromDevice(await device.startGame(game));
  }

  /** The server's copy, if the calendar knows of more finds than the device's has. @param {string} date @param {string} [named] */
  async function dailyOnServer(date, named) {
    const day = (await device.calendar(date, named)).days.find((it) => it.date === date);
    if (!day || connection.isLost) return null;
    const language = named ?? (await device.me()).language;
    const id = language === DEFAULT_LANGUAGE ? `daily-${date}` : `daily-${language}-${date}`;
    const own = await unless("not_found", device.view(id));
    if (own && own.found.length >= day.found) return null;
    return httpOnce.view(id).catch(() => null);
  }

  /** A game on the server must have a correction before its next guess. @template Answer @param {Answer} answer */
  async function passedOn(answer) {
    if ([...refereed.values()].includes(false) && !connection.isLost) await sync.now();
    return answer;
  }

  return {
    ...device,
    async me(language) {
      const own = await device.me(language);
      const { games, share_url } = sync.server;
      const open = connection.isLost ? [] : games.filter(({ id }) => !refereed.get(id));
      const all = [...own.games, ...open].sort((a, b) => b.started_at - a.started_at);
      return { ...own, share_url, games: all };
    },
    correct: (correction) => device.correct(correction).then(passedOn),
    undoCorrection: (word, language) => device.undoCorrection(word, language).then(passedOn),
    async exportProfile() {
      const other = (await sync.now()) && (await httpOnce.exportProfile().catch(() => null));
      return device.exportProfile(other || undefined);
    },

    async startGame(game, mayBeUnranked) {
      const view = await unless("not_found", start(game, mayBeUnranked));
      // It names a list that the device does not hold.
      return view ?? (await startOnServer(game)) ?? needsServer();
    },
    async view(id) {
      if (refereed.has(id)) return fromServer(await httpBackend.view(id));
      const own = () => unless("not_found", device.view(id));
      // Another device may have begun it since the last sync.
      const view = (await own()) ?? ((await sync.now()) ? await own() : needsServer());
      return view ? fromDevice(view) : fromServer(await httpBackend.view(id));
    },
    play: (id, move) =>
      refereed.has(id) ? httpBackend.play(id, move).then(fromServer) : device.play(id, move),
    async openDaily(date, language) {
      const view = await dailyOnServer(date, language);
      return view ? fromServer(view) : fromDevice(await device.openDaily(date, language));
    },
    async openLevel(level, language) {
      if (hasRefereedLevel && !connection.isLost) await sync.now();
      const own = await device.openLevel(level, language);
      // It was begun while the engine could not run, and the server has its finds.
      const isThere = own.seq === 0 && sync.server.levels.includes(own.id) && !connection.isLost;
      const view = isThere && (await httpOnce.view(own.id).catch(() => null));
      return view && view.phase !== "over" ? fromServer(view) : fromDevice(own);
    },
    async practise(language) {
      const own = await unless("not_found", device.practise(language));
      // The misses of a game that has just ended on the server may still be there.
      if (!own && !connection.isLost) await sync.now();
      return fromDevice(own ?? (await device.practise(language)));
    },
    async define(word, language) {
      // One word of a race in another language is not worth its download.
      const isFar = language !== heldLanguage() && !connection.isLost;
      const told = isFar && (await unless("unreachable", httpOnce.define(word, language)));
      return told || device.define(word, language);
    },
    // A host's pack is only on the server.
    drill: async (query) =>
      (await unless("not_found", device.drill(query))) ??
      (connection.isLost ? needsServer() : httpBackend.drill(query)),
    board: httpOnce.board,
    enterScore: (entry) => httpBackend.enterScore(entry).finally(() => sync.refresh()),

    async listChoices() {
      const choices = !connection.isLost && (await unless("unreachable", httpOnce.listChoices()));
      return choices || device.listChoices();
    },
    async addList(list) {
      const own = await device.addList(list);
      // A room needs it on the server, but the device can play it alone.
      return ((await sync.now()) && (await unless("unreachable", httpOnce.addList(list)))) || own;
    },
    // A kept list reaches the server by syncing.
    shareList: async (id, strict) =>
      (await sync.now()) ? httpOnce.shareList(id, strict) : needsServer(),
    list: async (id) =>
      (await unless("not_found", device.list(id))) ??
      (await unless("unreachable", httpOnce.list(id))) ??
      needsServer(),

    createRoom: (room) => sync.greet().then(() => httpBackend.createRoom(room)),
    findRoom: (code) => sync.greet().then(() => httpBackend.findRoom(code)),
  };
}
