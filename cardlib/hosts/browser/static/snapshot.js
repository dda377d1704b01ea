// Python's memory as it is once the kit is imported, kept so that a later visit need not start it again.
//
// The browser makes its own, since one made by another engine could point to things that this one lacks. It holds
// nothing of the learner's, and without it Python only starts more slowly, so every failure here is ignored.

const KIT = new URL("../../../", import.meta.url).href;
const SITE = new URL("../", KIT).href;
const VERSION = `${KIT} ${navigator.userAgent}`;
const STORE = "snapshots";
const PATIENCE_MS = 1500;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T>} act */
async function withStore(mode, act) {
  const opening = indexedDB.open("cardlib", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const late = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS)); // Safari has been known never to answer
  const database = /** @type {IDBDatabase} */ (await Promise.race([done(opening), late]));
  return done(act(database.transaction(STORE, mode).objectStore(STORE))).finally(() => database.close());
}

/** @returns {Promise<Uint8Array | undefined>} */
export async function recall() {
  const kept = await withStore("readonly", (store) => store.get(SITE)).catch(() => {});
  return kept?.version === VERSION ? kept.memory : undefined;
}

/** It replaces that of any earlier build. @param {Uint8Array | undefined} memory */
export const remember = (memory) =>
  withStore("readwrite", (store) => store.put({ version: VERSION, memory }, SITE)).catch(() => {});
