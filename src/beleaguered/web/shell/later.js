// What a first game does not need comes later, in one go: Help, the review, lessons and puzzles, Solve my
// game, and the player's games and data. The service worker keeps it for offline play.

import { game } from "../bridge/game.js";
import { problemText } from "../text/words.js";
import { currentScreen } from "../widgets/dialog.js";
import { notify } from "../widgets/notices.js";

/** @typedef {typeof import("../later.js")} Rest */

/** @type {() => Promise<Rest>} */
let fetchRest;
/** @type {Promise<Rest | undefined> | undefined} */
let fetched;

/** @param {() => Promise<Rest>} fetch */
export function fetchTheRestBy(fetch) {
  fetchRest = fetch;
}

/** Gives nothing if it could not be fetched, and then the player has been told. */
export function theRest() {
  fetched ??= fetchRest().catch(() => {
    fetched = undefined;
    notify(problemText({ code: "not-fetched" }));
    return undefined;
  });
  return fetched;
}

/** @param {keyof Rest["openers"]} name It opens unless the player has gone elsewhere or played on meanwhile. */
export async function openLater(name) {
  const moment = () => `${game.state.attempt.id} ${game.state.attempt.moves}`;
  const [from, asked] = [currentScreen(), moment()];
  const rest = await theRest();
  if (currentScreen() === from && moment() === asked) rest?.openers[name]();
}
