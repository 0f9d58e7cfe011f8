// IndexedDB, as promises.

/** Some browsers never answer when they refuse. */
const OPENING_MS = 15_000;

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransaction} transaction @returns {Promise<unknown>} */
export const committed = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
  });

/**
 * Rejects with a `VersionError`, and changes nothing, if the stored version is newer.
 * @param {string} name @param {number} version @param {string[]} stores
 * @returns {Promise<IDBDatabase>}
 */
export async function openDatabase(name, version, stores) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const store of stores) request.result.createObjectStore(store);
  };
  const database = await new Promise((resolve, reject) => {
    resultOf(request).then(resolve, reject);
    setTimeout(reject, OPENING_MS, new DOMException(name, "TimeoutError"));
  });
  // Otherwise this tab would hold up a newer release in another.
  database.onversionchange = () => database.close();
  return database;
}
