// The address bar and the Back button. The address follows the deal. While a dialog or a review
// covers the game it has one history entry of its own, so Back closes it and goes no further.

/** @type {AttemptView | undefined} */
let shown;
let covered = false;
let hasEntry = false;
let goingBack = false;
let language = new URLSearchParams(location.search).get("lang");

/**
 * @param {AttemptView} attempt
 * @param {string[]} moves
 */
export function linkTo(attempt, moves) {
  const link = new URL(location.pathname, location.origin);
  link.searchParams.set("game", attempt.game);
  link.searchParams.set("deal", String(attempt.deal));
  if (moves.length) link.searchParams.set("moves", moves.join("."));
  return link;
}

function write() {
  if (!shown) return;
  const address = linkTo(shown, shown.shared);
  if (language) address.searchParams.set("lang", language);
  try {
    history.replaceState({ attempt: shown.id }, "", address);
  } catch {
    // Safari refuses after 100 changes in a row; the next one will put it right.
  }
}

/** @param {AttemptView} attempt */
export function showAddress(attempt) {
  const same = attempt.id === shown?.id;
  shown = attempt;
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

/** @param {boolean} isCovered */
export function setCovered(isCovered) {
  covered = isCovered;
  if (goingBack || covered === hasEntry) return;
  if (covered) history.pushState(history.state, "");
  else history.back();
  goingBack = !covered;
  hasEntry = covered;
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
