// The browser's storage. What it will not take is kept in memory, so the game plays on regardless.

export const PREFIX = "castle:";

/** @type {Map<string, string | null>} */
const unsaved = new Map();
/** @type {(code: string) => void} */
let report = () => {};
let trouble = "";

/**
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    if (!trouble) {
      trouble = full ? "storage-full" : "storage-blocked";
      report(trouble);
    }
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {string | null} text
 */
function write(key, text) {
  const written = attempt(() => {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  });
  if (written) unsaved.delete(key);
  else unsaved.set(key, text);
  return written;
}

export const storage = {
  /** @param {string} key */
  get(key) {
    return (unsaved.has(key) ? unsaved.get(key) : attempt(() => localStorage.getItem(PREFIX + key))) ?? null;
  },

  /**
   * @param {string} key
   * @param {string} text
   */
  set(key, text) {
    if (!write(key, text) || !trouble) return;
    for (const [waiting, kept] of [...unsaved]) if (!write(waiting, kept)) return; // room again?
  },

  /** @param {string} key */
  remove(key) {
    write(key, null);
  },

  /**
   * The keys that start so, as JSON.
   * @param {string} start
   */
  names(start) {
    const stored = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
    const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
    return JSON.stringify([...keys].filter((key) => key.startsWith(start) && unsaved.get(key) !== null));
  },
};

/** @param {(code: string) => void} listener Called once, when storage first fails. */
export function onStorageTrouble(listener) {
  report = listener;
  if (trouble) report(trouble);
}
