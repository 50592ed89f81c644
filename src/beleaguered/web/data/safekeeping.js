// A browser may clear a site's storage unless it has agreed to keep it: Safari does after a week away.

import { storage } from "../storage.js";

/** @type {Promise<boolean> | undefined} */
let asked;
let kept = false;
/** @type {(Event & { prompt(): Promise<unknown> }) | null} */
let installer = null;

/** Asks, once a visit. Not at the start, since Firefox passes the question on to the player. */
export function askToKeep() {
  // Over plain HTTP there is no `navigator.storage`.
  asked ??= Promise.resolve(navigator.storage?.persist?.())
    .catch(() => false)
    .then((granted) => (kept = Boolean(granted)));
  return asked;
}

export const isKept = () => kept;

/** True only once on a device, and never where the browser keeps the data. */
export const isTimeToWarn = () => !kept && !storage.get("warned") && storage.offer("warned", "1");

export const canInstall = () => Boolean(installer);

export function install() {
  installer?.prompt();
  installer = null;
}

addEventListener("beforeinstallprompt", (event) => {
  installer = /** @type {typeof installer} */ (event);
});
navigator.storage?.persisted?.().then(
  (granted) => (kept ||= granted),
  () => {},
);
