// Each language's index, which is slow to make. They are apart from the player's rows, and may be lost.

/** @import { Bytes } from "./types.js" */
import { RELEASE, ROOT } from "../core/site.js";
import { committed, openDatabase, resultOf } from "./database.js";

const STORE = "indexes";

/** @template Result @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => Promise<Result>} use */
async function withStore(mode, use) {
  const database = await openDatabase(`wordtwirl words ${ROOT}`, 1, [STORE]);
  try {
    return await use(database.transaction(STORE, mode).objectStore(STORE));
  } finally {
    database.close();
  }
}

/** @param {string} language @returns {Promise<Bytes | null>} */
export async function cachedIndex(language) {
  try {
    const kept = await withStore("readonly", (store) => resultOf(store.get([RELEASE, language])));
    return kept instanceof Blob ? new Uint8Array(await kept.arrayBuffer()) : null;
  } catch {
    return null;
  }
}

/** Drops every other release's, and says whether it could. @param {string} language @param {Bytes} index */
export function cacheIndex(language, index) {
  return withStore("readwrite", (store) => {
    store.delete(IDBKeyRange.upperBound([RELEASE]));
    // An array sorts after every string.
    store.delete(IDBKeyRange.lowerBound([RELEASE, []]));
    // A buffer would be compressed and copied on its way, which every opening waits for.
    store.put(new Blob([index]), [RELEASE, language]);
    return committed(store.transaction);
  }).then(
    () => true,
    () => false,
  );
}
