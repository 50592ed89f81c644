// The browser's storage, as `saves/storage.py` describes it. What it will not take waits in memory,
// and in the tab's own storage for a reload, so the game plays on regardless.

export const PREFIX = "castle:";
const WAITING = `${PREFIX}waiting`;

/** @type {() => void} */
let reportBlocked = () => {};
let blocked = false;

/**
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    if (!full && !blocked) {
      blocked = true;
      reportBlocked();
    }
    return undefined;
  }
}

/** @type {Map<string, string>} */
const waiting = new Map(attempt(() => JSON.parse(sessionStorage.getItem(WAITING) ?? "[]")));

/** Writes whatever now fits, and notes what still waits. */
function flush() {
  for (const [key, text] of waiting) storage.offer(key, text);
  attempt(() => sessionStorage.setItem(WAITING, JSON.stringify([...waiting])));
}

/** @param {string} start */
function keysFrom(start) {
  const stored = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) =>
    key.startsWith(PREFIX + start),
  );
  const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...waiting.keys()]);
  return [...keys].filter((key) => key.startsWith(start));
}

export const storage = {
  /** @param {string} key */
  get: (key) => waiting.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? null,

  /**
   * @param {string} key
   * @param {string} text
   */
  set(key, text) {
    if (!waiting.size && storage.offer(key, text)) return;
    waiting.set(key, text);
    flush();
  },

  /**
   * @param {string} key
   * @param {string} text
   */
  offer(key, text) {
    const written = attempt(() => {
      localStorage.setItem(PREFIX + key, text);
      return true;
    });
    if (written) waiting.delete(key);
    return Boolean(written);
  },

  is_full: () => waiting.size > 0 && !blocked,

  /** @param {string} key */
  remove(key) {
    attempt(() => localStorage.removeItem(PREFIX + key));
    if (waiting.delete(key) || waiting.size) flush();
  },

  /** @param {string} start */
  names: (start) => JSON.stringify(keysFrom(start)),

  /** @param {string} start */
  watch(start) {
    /** @type {Map<string, string | null>} */
    let seen = new Map();
    /** @type {string[]} */
    const changed = [];
    return (/** @type {number} */ most) => {
      if (changed.length < most) {
        const now = new Map(keysFrom(start).map((key) => [key, storage.get(key)]));
        for (const [key, text] of now) if (seen.get(key) !== text) changed.push(key);
        for (const key of seen.keys()) if (!now.has(key)) changed.push(key);
        seen = now;
      }
      return JSON.stringify(changed.splice(-most));
    };
  },
};

/** @param {() => void} listener Called once, if the browser allows no storage at all. */
export function onStorageBlocked(listener) {
  reportBlocked = listener;
  if (blocked) listener();
}

// Another tab has made room, or has written something later than what waits here.
addEventListener("storage", ({ key }) => {
  if (waiting.delete(key?.slice(PREFIX.length) ?? "") || waiting.size) flush();
});
if (waiting.size) flush();
