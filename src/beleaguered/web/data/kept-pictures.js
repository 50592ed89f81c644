// The pictures of Solve my game, by their ids. They are too large for the storage that holds the games.

/** The id under which the service worker leaves a picture that another app has shared. */
export const SHARED = -1;

const STORE = "pictures";

/**
 * Gives nothing where the browser keeps nothing.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 */
const inStore = (mode, ask) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open("castle:pictures");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => undefined);

/** @type {(id: number) => Promise<Blob | undefined>} */
export const keptPicture = (id) => inStore("readonly", (store) => store.get(id));

/** @type {(id: number, file: Blob) => Promise<unknown>} */
export const keepPicture = (id, file) => inStore("readwrite", (store) => store.put(file, id));

/** @param {(id: number) => boolean} isDone */
export async function dropPictures(isDone) {
  /** @type {number[]} */
  const ids = (await inStore("readonly", (store) => store.getAllKeys())) ?? [];
  for (const id of ids.filter(isDone)) await inStore("readwrite", (store) => store.delete(id));
}
