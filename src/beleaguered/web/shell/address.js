// The address bar and the Back button. The address follows the deal. While a dialog or a mode
// covers the game it has one history entry of its own, so Back closes it and goes no further.

/** @type {AttemptView | undefined} */
let shown;
/** The query of the mode that lies over it, if it has one. @type {string | undefined} */
let overlying;
/** @typedef {"pause" | "other" | null} Cover */
/** @type {Cover} */
let covered = history.state?.cover === "pause" ? "pause" : null;
let hasEntry = Boolean(covered);
let goingBack = false;
let language = new URLSearchParams(location.search).get("lang");

/** @param {string} query */
export const addressOf = (query) => new URL(`?${query}`, location.href);

/**
 * @param {AttemptView} attempt
 * @param {string[]} moves
 */
export function linkTo(attempt, moves) {
  const link = addressOf(attempt.link ?? `game=${attempt.origin.game}`);
  if (attempt.link && moves.length) link.searchParams.set("moves", moves.join("."));
  return link;
}

function write() {
  if (!shown) return;
  const address = overlying && hasEntry ? addressOf(overlying) : linkTo(shown, shown.shared);
  if (language) address.searchParams.set("lang", language);
  try {
    history.replaceState({ attempt: shown.id, cover: hasEntry ? covered : null }, "", address);
  } catch {
    // Safari refuses after 100 changes in a row; the next one will put it right.
  }
}

/**
 * @param {AttemptView} attempt
 * @param {string} [link] Of the mode that lies over it.
 */
export function showAddress(attempt, link) {
  const same = attempt.id === shown?.id && link === overlying;
  [shown, overlying] = [attempt, link];
  if (!same) write();
}

/** @param {string} chosen A link's language gives way to the player's own choice. */
export function showLanguage(chosen) {
  if (!language) return;
  language = chosen;
  const address = new URL(location.href);
  address.searchParams.set("lang", chosen);
  history.replaceState(history.state, "", address);
}

/** At the start, whether the page was reloaded while paused. */
export const isPaused = () => covered === "pause";

/** @param {Cover} cover */
export function setCovered(cover) {
  const changed = cover !== covered;
  covered = cover;
  if (goingBack) return;
  if (cover && !hasEntry) history.pushState({ ...history.state, cover }, "");
  else if (!cover && hasEntry) history.back();
  const isToWrite = cover && (changed || !hasEntry);
  goingBack = !cover && hasEntry;
  hasEntry = Boolean(cover);
  if (isToWrite) write();
}

/** @param {() => void} uncover */
export function onBack(uncover) {
  addEventListener("popstate", () => {
    const byPlayer = !goingBack && hasEntry;
    goingBack = hasEntry = false;
    write();
    if (byPlayer) uncover();
    setCovered(covered);
  });
}
