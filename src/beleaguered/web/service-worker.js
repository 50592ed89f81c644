// Keeps one whole version of the game for offline play. Every file but the page itself lives in a
// folder named after the version, so a page can never be given another version's files.

const APP = "%APP%";
const PAGE_PATIENCE_MS = 2500;
const VERSION_PATIENCE_MS = 10_000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const prefix = `beleaguered-castle ${home} `;

/** @typedef {{ app: string, page: Response }} Version */

/**
 * The page that the host has now. Some hosts serve it only as `index.html`, and others never do.
 * @returns {Promise<Version>}
 */
async function newest() {
  for (const address of [home, `${home}index.html`]) {
    const response = await fetch(address, { cache: "no-cache" }).catch(() => null);
    const text = response?.ok ? await response.text() : "";
    const app = /(app-\w+)\/main\.js/.exec(text)?.[1];
    if (app) return { app, page: new Response(text, { headers: response?.headers }) };
  }
  throw new Error("the host does not have the page");
}

/** @param {string} address */
async function fetchFile(address) {
  const response = await fetch(address);
  // Some hosts answer with the page for a file that they lack.
  if (!response.ok || response.headers.get("Content-Type")?.includes("html"))
    throw new Error(`${address} is missing`);
  return new Response(await response.blob(), { headers: response.headers });
}

/**
 * Keeps a version, all of it or none. Its page goes in last, and so marks it as whole.
 * @param {Version} version
 */
async function keep({ app, page }) {
  if (await caches.match(home, { cacheName: prefix + app })) return;
  /** @type {string[]} */
  const names = await (await fetchFile(`${app}/files.json`)).json();
  const addresses = names.map((name) => `${app}/${name}`);
  const files = await Promise.all(addresses.map(fetchFile));
  const cache = await caches.open(prefix + app);
  await Promise.all(files.map((file, i) => cache.put(addresses[i], file)));
  await cache.put(home, page.clone());
}

async function install() {
  const version = await newest();
  if (version.app !== APP) throw new Error("the site changed while this version was being fetched");
  await keep(version);
  await worker.skipWaiting();
}

async function dropOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== prefix + APP) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * @template T
 * @param {number} milliseconds
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
const within = (milliseconds, work) =>
  Promise.race([work, new Promise((_, giveUp) => setTimeout(giveUp, milliseconds))]);

/**
 * The newest page once its version is whole. Until then, or without a network, the kept one.
 * @param {FetchEvent} event
 */
async function openPage(event) {
  const kept = await caches.match(home, { cacheName: prefix + APP });
  if (!kept) return fetch(event.request);
  try {
    const version = await within(PAGE_PATIENCE_MS, newest());
    const keeping = keep(version);
    event.waitUntil(keeping.catch(() => {}));
    await within(VERSION_PATIENCE_MS, keeping);
    return version.page;
  } catch {
    return kept;
  }
}

/** @param {Request} request */
async function openFile(request) {
  const cacheName = prefix + (/^app-\w+/.exec(request.url.slice(home.length))?.[0] ?? APP);
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !address.startsWith(home)) return;
  const isPage = address === home || address === `${home}index.html`;
  event.respondWith(isPage ? openPage(event) : openFile(event.request));
});
