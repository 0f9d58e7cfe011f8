/** @import { Row } from "./types.js" */

/** Stands in for `StoredRows` until the page closes. */
export class MemoryRows {
  /** By their keys as JSON. @type {Map<string, Row>} */
  #rows;
  #isStale = true;

  /** @param {Row[]} rows */
  constructor(rows) {
    this.#rows = new Map(rows.map((row) => [JSON.stringify(row[0]), row]));
  }

  /** @template Result @param {(turn: import("./stored-rows.js").Turn) => Promise<Result>} work */
  take(work) {
    const isStale = this.#isStale;
    this.#isStale = false;
    return work({
      isStale,
      under: async (start) =>
        [...this.#rows.values()].filter(([key]) => start.every((part, at) => key[at] === part)),
      write: (changes) => {
        for (const [key, json] of changes) {
          if (json === null) this.#rows.delete(JSON.stringify(key));
          else this.#rows.set(JSON.stringify(key), [key, json]);
        }
      },
    });
  }
}
