// The one picture beside the editor's board. It is too large for the storage that holds the games.
// The service worker puts a shared picture here too.

/** @typedef {{ file: Blob, isRead: boolean }} KeptPicture */

const KEY = "picture";

/**
 * Gives nothing where the browser keeps nothing, and the picture then lasts as long as the page.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 */
const inStore = (mode, ask) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open("castle:picture");
    opening.onupgradeneeded = () => opening.result.createObjectStore(KEY);
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(KEY, mode);
      const request = ask(transaction.objectStore(KEY));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => undefined);

/** @returns {Promise<KeptPicture | undefined>} */
export const keptPicture = () => inStore("readonly", (store) => store.get(KEY));

/** @param {KeptPicture} [picture] */
export const keepPicture = (picture) => inStore("readwrite", (store) => store.put(picture, KEY));
