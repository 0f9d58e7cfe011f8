// Lists that are not saved yet, so that Back and a reload lose nothing. They can be too large for
// Web Storage. Where storage is refused, the editor works without.

/** @import { Draft } from "./types.js" */
import { ROOT } from "../core/site.js";
import { openDatabase, resultOf } from "../device/database.js";

const STORE = "drafts";
/** Copying more rows or characters than these at each key would make typing lag. */
const [QUICK_ROWS, QUICK_TEXT] = [1000, 100_000];
const PAUSE_MS = 1000;
/** The long drafts that are yet to be written. @type {Map<string, Draft | null>} */
const waiting = new Map();
let timer = 0;
/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/** @param {IDBTransactionMode} mode */
async function store(mode) {
  opening ??= openDatabase(`wordtwirl drafts ${ROOT}`, 1, [STORE]);
  return (await opening).transaction(STORE, mode).objectStore(STORE);
}

async function write() {
  const all = [...waiting];
  waiting.clear();
  try {
    const drafts = await store("readwrite");
    for (const [key, draft] of all) {
      if (draft) drafts.put(draft, key);
      else drafts.delete(key);
    }
    // The page may be about to go.
    drafts.transaction.commit();
  } catch {}
}

/** @param {string} key @returns {Promise<Draft | undefined>} */
export async function recallDraft(key) {
  await write();
  return store("readonly")
    .then((drafts) => resultOf(drafts.get(key)))
    .catch(() => undefined);
}

/** @param {string} key @param {Draft | null} draft Null forgets it. */
export async function keepDraft(key, draft) {
  // Rows that were not edited are read again.
  const rows = draft?.isEdited ? draft.rows : [];
  waiting.set(key, draft && { ...draft, rows });
  clearTimeout(timer);
  if (rows.length <= QUICK_ROWS && (draft?.text.length ?? 0) <= QUICK_TEXT) await write();
  else timer = setTimeout(write, PAUSE_MS);
}

addEventListener("pagehide", write);
