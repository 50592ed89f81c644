// The page's end of the service worker. Without one, as over plain HTTP, the game only lacks offline play.

const VERSION = new URL(".", import.meta.url).pathname.split("/").at(-2);

/** It then fills a cache that has been lost, and drops the versions that no page runs. */
function sayWhatRuns() {
  if (!document.hidden) navigator.serviceWorker.controller?.postMessage(VERSION);
}

export function keepForOfflinePlay() {
  if (!navigator.serviceWorker) return;
  navigator.serviceWorker.register("service-worker.js").catch(() => {});
  navigator.serviceWorker.addEventListener("controllerchange", sayWhatRuns);
  document.addEventListener("visibilitychange", sayWhatRuns);
  sayWhatRuns();
}
