// The page's end of the service worker. Without one, as over plain HTTP, the game only lacks offline play.
// Inside another page it has none either, since that page would not open offline.

import { isFramed } from "../widgets/dom.js";
import { home, version } from "./site.js";

/** It then fills a cache that has been lost, and drops the versions that no page runs. */
function sayWhatRuns() {
  if (!document.hidden) navigator.serviceWorker.controller?.postMessage(version);
}

export function keepForOfflinePlay() {
  if (isFramed || !navigator.serviceWorker) return;
  navigator.serviceWorker.register(`${home}service-worker.js`).catch(() => {});
  navigator.serviceWorker.addEventListener("controllerchange", sayWhatRuns);
  document.addEventListener("visibilitychange", sayWhatRuns);
  sayWhatRuns();
}
