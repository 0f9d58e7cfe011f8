/** @import { StorageFault } from "./types.js" */
import { MemoryRows } from "./memory-rows.js";
import { StoredRows } from "./stored-rows.js";

/** @type {Record<string, StorageFault>} */
const FAULTS = {
  QuotaExceededError: "full",
  VersionError: "newer",
  NotFoundError: "unreadable",
  NotReadableError: "unreadable",
  DataError: "unreadable",
};

/** The player's rows: in the database for as long as it works, and then in memory. */
export class Rows {
  /** @type {StoredRows | MemoryRows} */
  #home = new MemoryRows([]);
  #onFault;

  /** @param {(fault: StorageFault) => void} onFault */
  constructor(onFault) {
    this.#onFault = onFault;
  }

  /** Says whether there are no rows yet. */
  async open() {
    try {
      const stored = await StoredRows.open(() => this.#onFault("damaged"));
      this.#home = stored;
      return await stored.isEmpty();
    } catch (error) {
      await this.#moveToMemory(error);
      return true;
    }
  }

  /**
   * @template Result
   * @param {(turn: import("./stored-rows.js").Turn) => Promise<Result>} work Run again if storage fails.
   */
  async take(work) {
    for (let isReopened = false; ; isReopened = true) {
      const home = this.#home;
      try {
        return await home.take(work);
      } catch (error) {
        if (!(error instanceof DOMException && home instanceof StoredRows)) throw error;
        if (isReopened || error.name in FAULTS) await this.#moveToMemory(error);
        else {
          // A browser may close the connection of a page that has been in the background.
          home.close();
          await this.open();
        }
      }
    }
  }

  /** @param {unknown} error */
  async #moveToMemory(error) {
    const home = this.#home;
    if (home instanceof StoredRows) {
      this.#home = new MemoryRows(await home.all().catch(() => []));
      home.close();
    }
    this.#onFault((error instanceof DOMException && FAULTS[error.name]) || "refused");
  }
}
