import { withMessages } from "../core/messages.js";
import { request as insist, requestOnce, upload } from "./http-request.js";
import { lookups, part, withQuery } from "./lookups.js";

/** @param {typeof insist} request @returns {import("./types.js").Backend} */
function backendOver(request) {
  /** @param {string} path */
  const get = (path, query = {}) => request("GET", withQuery(path, query));
  return {
    ...lookups(get),
    changeSetting: (key, value) => request("POST", "/api/me/settings", { key, value }),
    resetStatistics: (game) => request("DELETE", `/api/me/stats/${game}`),
    correct: (correction) => request("POST", "/api/me/corrections", correction),
    undoCorrection: (word) => request("DELETE", `/api/me/corrections/${part(word)}`),
    exportProfile: () => request("GET", "/api/me/export", undefined, { asFile: true }),
    importProfile: (file) => upload("/api/me/import", file),

    startGame: (game) => request("POST", "/api/games", game),
    view: (id) => get(`/api/games/${part(id)}`),
    play: (id, move) => request("POST", `/api/games/${part(id)}/moves`, move),
    openDaily: (date) => request("POST", "/api/daily", { date }),
    async now() {
      const { headers } = await fetch("/", { method: "HEAD", cache: "no-store" });
      return new Date(headers.get("Date") ?? Date.now());
    },
    practise: () => request("POST", "/api/practice"),
    acceptChallenge: (code) => request("POST", `/api/challenges/${part(code)}`),
    enterScore: (entry) => request("POST", "/api/highscores", entry),

    addList: (file, language) => upload(withQuery("/api/lists", { language }), file),
    define: (word) => get("/api/define", { word }),
    solve: (query) => get("/api/solve", query),
    phrase: (query) => get("/api/phrase", query),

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
        spreadsheetLink: `${path}/report.csv`,
        report: () => get(`${path}/report`),
        connect: (listener, signal) => new RoomSocket(path, listener, signal),
      };
    },
  };
}

/** The server that the page came from. A request is sent until it is answered. */
export const httpBackend = backendOver(insist);

/** The same, but tried once and in silence, for what the device can do without. */
export const httpOnce = backendOver(requestOnce);
