// The browser's storage, as `saves/store.py` describes it, and every key that JavaScript uses. What the
// browser will not take waits in memory, and in the tab's own storage for a reload, so the game plays on.

const PREFIX = "castle:";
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
const waiting = waitingIn(attempt(() => sessionStorage.getItem(WAITING)) ?? "[]");

/** @param {string} text If it is damaged, it waits itself, to be kept among what is unreadable. */
function waitingIn(text) {
  try {
    /** @type {[string, string][]} */
    const pairs = JSON.parse(text);
    if (pairs.every(([key, value]) => typeof key === "string" && typeof value === "string"))
      return new Map(pairs);
  } catch {}
  return new Map([[`kept:waiting-${Date.now()}`, text]]);
}

/** Writes whatever now fits, and notes what still waits. */
function flush() {
  for (const [key, text] of waiting) storage.offer(key, text);
  attempt(() => sessionStorage.setItem(WAITING, JSON.stringify([...waiting])));
}

/** @param {string[]} starts */
function keysFrom(starts) {
  const stored = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...waiting.keys()]);
  return [...keys].filter((key) => starts.some((start) => key.startsWith(start)));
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

  /**
   * @param {string} start
   * @param {string} pattern
   */
  names(start, pattern) {
    const wanted = new RegExp(pattern);
    return JSON.stringify(keysFrom([start]).filter((key) => !pattern || wanted.test(storage.get(key) ?? "")));
  },

  /** @param {string} starts */
  watch(starts) {
    /** Each key's text when it was last given. @type {Map<string, string>} */
    const seen = new Map();
    /** @type {string[]} */
    let changed = [];
    return (/** @type {number} */ most) => {
      if (changed.length < most) {
        const keys = new Set([...keysFrom(starts.split(" ")), ...seen.keys()]);
        changed = [...keys].filter((key) => !seen.has(key) || seen.get(key) !== storage.get(key));
      }
      const given = changed.splice(-most);
      for (const key of given) {
        const text = storage.get(key);
        if (text === null) seen.delete(key);
        else seen.set(key, text);
      }
      return JSON.stringify(given);
    };
  },
};

/** @param {string} key */
const slot = (key) => ({
  get: () => storage.get(key),
  set: (/** @type {string} */ text) => storage.set(key, text),
  offer: (/** @type {string} */ text) => storage.offer(key, text),
  remove: () => storage.remove(key),
});

export const stored = {
  setting: (/** @type {string} */ name) => slot(`setting:${name}`),
  /** Present while the attempt with this id is paused. */
  paused: (/** @type {string} */ id) => slot(`paused:${id}`),
  /** How many wins there were when the offer to keep them safe was last answered. */
  warned: slot("warned"),
  languageOffered: slot("language-offered"),
};

/** @param {string} request What a frame was asked to open. This is what it last had open, in this tab. */
export const frameMemory = (request) => ({
  get: () => attempt(() => JSON.parse(sessionStorage.getItem(`${PREFIX}frame:${request}`) ?? "null")),
  set: (/** @type {object} */ open) =>
    attempt(() => sessionStorage.setItem(`${PREFIX}frame:${request}`, JSON.stringify(open))),
});

/** The games and results that storage has not taken. */
export const unsavedPlay = () =>
  [...waiting].filter(([key]) => /^(attempt|clock|plan|helped|result|fact|learnt):/.test(key));

/** @param {[string, string][]} records From `unsavedPlay` elsewhere. Nothing here is written over. */
export function addPlay(records) {
  for (const [key, text] of records) if (storage.get(key) === null) storage.set(key, text);
}

/**
 * Hears what other tabs write.
 * @param {{ onSetting: () => void, onGame: () => void, attempt: () => string }} listeners
 *   `onGame` is for the open `attempt`, its results, and the board in the editor.
 */
export function followOtherTabs({ onSetting, onGame, attempt }) {
  addEventListener("storage", ({ key }) => {
    const starts = (/** @type {string} */ start) => key?.startsWith(PREFIX + start);
    const [id] = attempt().split("--");
    if (starts("setting:")) onSetting();
    else if ([`attempt:${id}`, `clock:${id}`, `result:${id}`, "solve:drafts"].some(starts)) onGame();
  });
}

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
