// Packs are too large for localStorage, and a browser may drop its caches, so they are kept in IndexedDB.

/** @import { Bytes } from "./module.js" */

const STORE = "packs";

/**
 * Settles once the transaction has.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} act
 * @returns {Promise<T>}
 */
async function transact(mode, act) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open("pocketwords");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const request = act(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
    database.close();
  });
}

/**
 * Where packs cannot be kept there are none, and the player is told on opening one.
 * @returns {Promise<Bytes[]>}
 */
export function storedPacks() {
  return transact("readonly", (store) => store.getAll()).catch(() => []);
}

/**
 * @param {number} id
 * @param {Bytes} bytes
 * @returns Whether the browser took it.
 */
export function storePack(id, bytes) {
  return transact("readwrite", (store) => store.put(bytes, id)).then(
    () => true,
    () => false,
  );
}

/** @param {number} id */
export function deletePack(id) {
  return transact("readwrite", (store) => store.delete(id));
}

/** The packs that release 1.1.0 kept in a cache, each with the way to take it out of there. */
export async function cachedPacks() {
  try {
    const cache = await caches.open("pocketwords packs");
    const read = async (/** @type {Request} */ key) => ({
      bytes: new Uint8Array(await /** @type {Response} */ (await cache.match(key)).arrayBuffer()),
      forget: () => cache.delete(key),
    });
    return await Promise.all((await cache.keys()).map(read));
  } catch {
    return [];
  }
}
