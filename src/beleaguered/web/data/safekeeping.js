// A browser may clear a site's storage unless it has agreed to keep it: Safari does after a week away.
// An installed game's storage is kept.

import { stored } from "../bridge/storage.js";
import { isFramed } from "../widgets/dom.js";

const MOVES_WORTH_KEEPING = 10;
/** An offer that was answered comes again when the wins are so many times as many. */
const GROWTH = 4;

let asked = false;
let kept = matchMedia("(display-mode: standalone)").matches;
let hasMoved = false;
/** @type {(Event & { prompt(): Promise<unknown> }) | null} */
let installer = null;

/**
 * Asks the browser to keep the data once there is something to lose: a game of some length, or one
 * that was left. Not sooner, since Firefox passes the question on to the player.
 * @param {AttemptView} attempt
 */
export function mindTheData({ moves, underWay }) {
  hasMoved ||= moves > 0;
  if (asked || !(moves >= MOVES_WORTH_KEEPING || (hasMoved && !underWay))) return;
  asked = true;
  noteAnswer(navigator.storage?.persist?.());
}

/** @param {Promise<boolean> | undefined} answer Over plain HTTP there is none. */
const noteAnswer = (answer) =>
  answer?.then(
    (granted) => (kept ||= granted),
    () => {},
  );

export const isAtRisk = () => !kept;

/** @param {number} wins */
export const isTimeToOffer = (wins) => !kept && wins > 0 && !(wins < GROWTH * Number(stored.warned.get()));

/** @param {number} wins */
export const noteOfferAnswered = (wins) => stored.warned.set(String(wins));

/** No browser would install it otherwise. */
export const mayInstall = isSecureContext && !isFramed;

/** Whether the browser had a prompt to show. It has at most one. */
export function promptToInstall() {
  const hasPrompt = Boolean(installer);
  installer?.prompt();
  installer = null;
  return hasPrompt;
}

addEventListener("beforeinstallprompt", (event) => {
  installer = /** @type {typeof installer} */ (event);
});
noteAnswer(navigator.storage?.persisted?.());
