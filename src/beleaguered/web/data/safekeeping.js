// A browser may clear a site's storage unless it has agreed to keep it: Safari does after a week away.

import { stored } from "../bridge/storage.js";

const MOVES_WORTH_KEEPING = 10;

let asked = false;
let kept = false;
let refused = false;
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
  noteAnswer(navigator.storage?.persist?.()).then(() => (refused = !kept));
}

/** @param {Promise<boolean> | undefined} answer Over plain HTTP there is none. */
const noteAnswer = (answer) =>
  Promise.resolve(answer).then(
    (granted) => (kept ||= Boolean(granted)),
    () => {},
  );

export const isKept = () => kept;

/** True only once on a device, and never where the browser keeps the data. */
export const isTimeToWarn = () => refused && !stored.warned.get() && stored.warned.offer("1");

export const canInstall = () => Boolean(installer);

export function install() {
  installer?.prompt();
  installer = null;
}

addEventListener("beforeinstallprompt", (event) => {
  installer = /** @type {typeof installer} */ (event);
});
noteAnswer(navigator.storage?.persisted?.());
