/** @import { Me } from "../generated/api.js" */
import { keep, recall } from "../core/storage.js";
import { httpOnce } from "./http.js";
import { requestOnce } from "./http-request.js";
import { connection, news, PATIENCE_MS, tellChange, tellConnection } from "./news.js";
import { tellOtherTabs } from "./tabs.js";

/** Lets a few moves travel together. */
const SOON_MS = 1_500;
/** Lets the first screen be drawn before the engine turns to syncing. */
const FIRST_MS = 300;
const LONGEST_DELAY_MS = 60_000;
const PART_TIMEOUT_MS = 60_000;
/** Browsers finish a request after its page has closed only if it is small. */
const KEEPALIVE_BYTES = 60_000;

/** After play on the server alone, the device must catch up before it deals again. */
export const forgetSync = () => keep("localStorage", "has synced", null);

/** Keeps the device and the server alike, in the background and in silence. */
export class Sync {
  /** What only the server knows, with its unfinished levels' ids. @type {Pick<Me, "games" | "share_url"> & {levels: string[]}} */
  server = { games: [], share_url: null, levels: recall("localStorage", "server levels") ?? [] };
  #isServerStale = true;
  /** @type {Promise<void> | undefined} */
  #asking;
  /** @type {Promise<void> | undefined} */
  #running;
  #isWanted = false;
  #timer = 0;
  #delay = SOON_MS;
  #heardAt = 0;
  #client;
  #onHeard;

  /**
   * @param {import("../device/client.js").Client} client
   * @param {(me: Me) => Promise<void>} onHeard Is given the server's player before any exchange.
   */
  constructor(client, onHeard) {
    this.#client = client;
    this.#onHeard = onHeard;
  }

  /** Waits only if the device has never caught up. @param {boolean} isEmpty It has no rows. */
  async begin(isEmpty) {
    for (const name of ["online", "offline"]) addEventListener(name, () => this.refresh());
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.refresh();
      else if (this.#timer) this.#run();
    });
    news.addEventListener("connection", () => {
      if (connection.isLost) this.soon();
      // Its games are offered only while it can be reached.
      if (this.server.games.length > 0) tellChange();
    });
    if (isEmpty) forgetSync();
    if (recall("localStorage", "has synced") || connection.isLost) this.soon(FIRST_MS);
    else await this.now();
  }

  soon(delay = this.#delay) {
    this.#timer ||= setTimeout(() => this.#run(), delay);
  }

  /** Syncs, and asks again which games the server holds. */
  refresh() {
    this.#isServerStale = true;
    this.#run();
  }

  /** Waits for a whole sync while the server keeps answering, and says whether it can be reached. */
  async now() {
    const askedAt = performance.now();
    const done = this.#run().then(() => true);
    for (;;) {
      const left = Math.max(askedAt, this.#heardAt) + PATIENCE_MS - performance.now();
      if (left <= 0) tellConnection(true);
      const pause = new Promise((resolve) => setTimeout(resolve, Math.min(left, PATIENCE_MS)));
      if (left <= 0 || (await Promise.race([done, pause]))) return !connection.isLost;
    }
  }

  /** Resolves once the page has its cookie. Requests that raced for one would make two players. */
  async greet() {
    if (this.#isServerStale || this.#asking) await this.#askServer().catch(() => {});
  }

  #askServer() {
    const ask = async () => {
      this.#isServerStale = false;
      const heard = httpOnce.me().then((me) => this.#onHeard(me).then(() => me));
      const { games, share_url, journey } = await heard.catch((error) => {
        this.#isServerStale = true;
        throw error;
      });
      // The server may be of a release before the journey.
      const server = { games, share_url, levels: journey?.unfinished ?? [] };
      const isSame = JSON.stringify(this.server) === JSON.stringify(server);
      this.server = server;
      // After a reload, a level is opened before the server has been asked.
      keep("localStorage", "server levels", server.levels);
      this.#heardAt = performance.now();
      if (!isSame) tellChange();
    };
    this.#asking ??= ask().finally(() => {
      this.#asking = undefined;
    });
    return this.#asking;
  }

  /** Resolves once all that came before it has been exchanged, or that has failed. */
  #run() {
    this.#isWanted = true;
    this.#running ??= this.#runWhileWanted();
    return this.#running;
  }

  async #runWhileWanted() {
    try {
      while (this.#isWanted) {
        this.#isWanted = false;
        this.#stopTimer();
        await (this.#isServerStale ? this.#askServer() : this.#asking);
        await this.#exchange();
      }
      this.#delay = SOON_MS;
      keep("localStorage", "has synced", true);
    } catch {
      this.#delay = Math.min(this.#delay * 2, LONGEST_DELAY_MS);
      this.#stopTimer();
      this.soon();
    }
    this.#running = undefined;
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** A slow device is not a silent server. @param {Parameters<import("../device/client.js").Client["ask"]>} given */
  #askEngine(...given) {
    this.#heardAt = Infinity;
    return this.#client.ask(...given).finally(() => {
      this.#heardAt = performance.now();
    });
  }

  async #exchange() {
    const sent = new Set();
    let hasChanged = false;
    try {
      for (let more = true; more; ) {
        const { file } = await this.#askEngine("nextPart");
        // With cookies blocked the server forgets each part, and would ask for it for ever.
        const text = new TextDecoder().decode(file);
        if (sent.has(text)) throw new Error("The sync is going round in circles.");
        sent.add(text);
        const { answer } = await this.#askEngine("takeAnswer", { file: await post(file) });
        hasChanged ||= answer.changed;
        more = answer.more;
      }
    } finally {
      if (hasChanged) {
        tellChange();
        tellOtherTabs();
      }
    }
  }
}

/** @param {import("../device/types.js").Bytes} part */
async function post(part) {
  const body = new Blob([part], { type: "application/json" });
  const keepalive = document.hidden && body.size < KEEPALIVE_BYTES;
  const manner = { asFile: true, keepalive, timeoutMs: PART_TIMEOUT_MS };
  const answer = await requestOnce("POST", "/api/me/sync", body, manner);
  return new Uint8Array(await answer.arrayBuffer());
}
