// The player's rows in IndexedDB. The names and the version here are a stored format.

/** @import { Change, Row } from "./types.js" */
import { ROOT } from "../core/site.js";
import { committed, openDatabase, resultOf } from "./database.js";

const NAME = `wordtwirl ${ROOT}`;
const VERSION = 1;
/** Each row's JSON, under its array key. */
const ROWS = "rows";
/** Holds the revision, which every change raises. */
const NOTES = "notes";
const REVISION = "revision";

/**
 * @typedef {object} Turn The rows, while nobody else can change them.
 * @property {boolean} isStale They may have changed since the last turn.
 * @property {(start: string[]) => Promise<Row[]>} under
 * @property {(changes: Change[]) => void} write
 */

export class StoredRows {
  /** @type {unknown} */
  #revision = Number.NaN;
  #database;
  #onDamage;

  /** @param {IDBDatabase} database @param {() => void} onDamage */
  constructor(database, onDamage) {
    this.#database = database;
    this.#onDamage = onDamage;
  }

  /** @param {() => void} onDamage Told of a row that is no row. */
  static async open(onDamage) {
    return new StoredRows(await openDatabase(NAME, VERSION, [ROWS, NOTES]), onDamage);
  }

  /**
   * One transaction, which is the lock between tabs. Resolves after its commit.
   * @template Result @param {(turn: Turn) => Promise<Result>} work May await only the turn.
   */
  async take(work) {
    const transaction = this.#database.transaction([ROWS, NOTES], "readwrite");
    const [rows, notes] = [ROWS, NOTES].map((name) => transaction.objectStore(name));
    const run = async () => {
      const found = await resultOf(notes.get(REVISION));
      let revision = Number.isSafeInteger(found) ? found : 0;
      const isStale = revision !== this.#revision;
      this.#revision = Number.NaN;
      /** @param {Change[]} changes */
      const write = (changes) => {
        try {
          for (const [key, json] of changes) json === null ? rows.delete(key) : rows.put(json, key);
          notes.put(++revision, REVISION);
        } catch (error) {
          transaction.abort();
          throw error;
        }
      };
      const result = await work({ isStale, under: (start) => this.#under(rows, start), write });
      return { result, revision };
    };
    const [{ result, revision }] = await Promise.all([run(), committed(transaction)]);
    this.#revision = revision;
    return result;
  }

  async isEmpty() {
    const store = this.#database.transaction(ROWS).objectStore(ROWS);
    return (await resultOf(store.getKey(keysUnder([])))) === undefined;
  }

  async all() {
    return this.#under(this.#database.transaction(ROWS).objectStore(ROWS), []);
  }

  close() {
    this.#database.close();
  }

  /** @param {IDBObjectStore} store @param {string[]} start */
  async #under(store, start) {
    const range = keysUnder(start);
    const [keys, values] = await Promise.all([
      resultOf(store.getAllKeys(range)),
      resultOf(store.getAll(range)),
    ]);
    const rows = keys.map((key, index) => [key, values[index]]).filter(isRow);
    if (rows.length < keys.length) this.#onDamage();
    return rows;
  }
}

/** An array sorts after every string. @param {string[]} start */
const keysUnder = (start) => IDBKeyRange.bound(start, [...start, []]);

/** Half a surrogate pair would make the engine refuse all the rows beside it. @param {unknown} text */
const isText = (text) => typeof text === "string" && !/\p{Surrogate}/u.test(text);

/** @param {any[]} row @returns {row is Row} */
const isRow = (row) => row[0].every(isText) && isText(row[1]);
