import { withMessages } from "../core/messages.js";
import { request as insist, requestOnce, upload } from "./http-request.js";
import { inLocale, lookups, nextMidnight, part, withQuery } from "./lookups.js";
import { tellChange } from "./news.js";

/** @param {typeof insist} request @returns {import("./types.js").Backend} */
function backendOver(request) {
  /** @param {string} path */
  const get = (path, query = {}) => request("GET", withQuery(path, query));
  return {
    ...lookups(get),
    changeSetting: (key, value) => request("POST", "/api/me/settings", { key, value }),
    resetStatistics: (game) => request("DELETE", `/api/me/stats/${game}`),
    async activity(span) {
      const { activityQuery } = await import("./activity-query.js");
      return get("/api/me/activity", activityQuery(span));
    },
    correct: (correction) => request("POST", "/api/me/corrections", correction),
    undoCorrection: (word, language) =>
      request("DELETE", withQuery(`/api/me/corrections/${part(word)}`, { language })),
    exportProfile: () => request("GET", "/api/me/export", undefined, { asFile: true }),
    importProfile: (file) => upload("/api/me/import", file).finally(tellChange),

    startGame: (game) => request("POST", "/api/games", game),
    view: (id) => get(`/api/games/${part(id)}`),
    play: (id, move) => request("POST", `/api/games/${part(id)}/moves`, move),
    openDaily: (date, language) => request("POST", "/api/daily", { date, language }),
    async now() {
      const reply = await fetch("/", { method: "HEAD", cache: "no-store" }).catch(() => null);
      return new Date(reply?.headers.get("Date") ?? Date.now());
    },
    openLevel: (level, language) => request("POST", "/api/journey", { level, language }),
    wordsLearned: (chapter, language) => get("/api/journey/words", { chapter, language }),
    practise: (language) => request("POST", withQuery("/api/practice", { language })),
    acceptChallenge: (code) => request("POST", `/api/challenges/${part(code)}`),
    // It may be sent as the tab closes.
    enterScore: (entry) => request("POST", "/api/highscores", entry, { keepalive: true }),

    previewList: ({ file, reading }) => upload(withQuery("/api/list-preview", reading), file),
    addList: ({ file, reading }) => upload(withQuery("/api/lists", reading), file),
    keptList: (key) => get(`/api/me/lists/${part(key)}`),
    saveList: (key, label, { file, reading }) =>
      upload(withQuery(`/api/me/lists/${part(key)}`, { ...label, ...reading }), file),
    labelList: (key, label) => request("PUT", `/api/me/lists/${part(key)}`, label),
    deleteList: (key) => request("DELETE", `/api/me/lists/${part(key)}`),
    async shareList(id, strict) {
      const { code } = await request("POST", `/api/lists/${part(id)}/code`, { strict });
      return { code, qrLink: `/api/lists/${code}/qr` };
    },
    worksheet: ({ file, reading }, options) =>
      upload(withQuery("/api/worksheet", { ...options, ...reading }), file),
    define: (word, language) => get("/api/define", { word, language }),
    solve: (query) => get("/api/solve", query),
    bestPhrases: (query) => get("/api/phrase/best", query),
    match: (query) => get("/api/match", query),

    drill: (query) => get("/api/drill", query),
    drillMove: (move) => request("POST", "/api/drill/moves", move),
    reviewRack: (review) => request("POST", "/api/me/decks", review),
    decks: () => get("/api/me/decks", { midnight: nextMidnight() }),

    createRoom: (room) => request("POST", "/api/rooms", room),
    async findRoom(code) {
      const [invite, { RoomSocket }] = await Promise.all([
        get(`/api/rooms/${part(code)}`),
        withMessages(import("./room-socket.js"), "rooms"),
      ]);
      const path = `/api/rooms/${invite.code}`;
      return {
        invite,
        qrLink: `${path}/qr`,
        spreadsheetLink: (race) => inLocale(withQuery(`${path}/report.csv`, { race })),
        report: (race) => get(`${path}/report`, { race }),
        connect: (listener, signal) => new RoomSocket(path, listener, signal),
      };
    },
  };
}

/** The server that the page came from. A request is sent until it is answered. */
export const httpBackend = backendOver(insist);

/** The same, but tried once and in silence, for what the device can do without. */
export const httpOnce = backendOver(requestOnce);
