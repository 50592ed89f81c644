// Keeps one whole version of the game for offline play. Every file but the page itself lives in a
// folder named after the version, so a page can never be given another version's files.

const APP = "%APP%";
const FILES = "%FILES%".split(" ");
const PATIENCE_MS = 2500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const prefix = `beleaguered-castle ${home} `;

async function keepVersion() {
  const page = await fetch(home, { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(APP)) {
    throw new Error("the site changed while this version was being fetched");
  }
  const cache = await caches.open(prefix + APP);
  await cache.addAll(FILES);
  await cache.put(home, page);
  await worker.skipWaiting();
}

async function dropOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== prefix + APP) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** The newest page, or the kept one if the network is slow or gone. */
async function openPage() {
  const kept = await caches.match(home, { cacheName: prefix + APP });
  const fresh = fetch(home, { cache: "no-cache" });
  if (!kept) return fresh;
  return Promise.race([
    fresh.then((page) => (page.ok && !page.redirected ? page : kept)).catch(() => kept),
    /** @type {Promise<Response>} */ (new Promise((give) => setTimeout(give, PATIENCE_MS, kept))),
  ]);
}

/** @param {Request} request */
async function openFile(request) {
  return (await caches.match(request, { cacheName: prefix + APP, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !address.startsWith(home)) return;
  const isPage = address === home || address === `${home}index.html`;
  event.respondWith(isPage ? openPage() : openFile(event.request));
});
