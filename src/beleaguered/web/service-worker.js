// Keeps the game for offline play. Every file but the pages themselves lives in a folder named after its
// version, and each version has a cache of its own, so a page is never given another version's files.

import { keepPicture, SHARED } from "./data/kept-pictures.js";

const APP = "%APP%";
/** Each game's page in each language. They are not kept, since the root can stand in for them. */
const PAGES = "%PAGES%".split(" ");
/** It is large, so it is kept only once it has been used. */
const READER = "reader.wasm";
const PAGE_PATIENCE_MS = 2500;
const VERSION_PATIENCE_MS = 10_000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const prefix = `beleaguered-castle ${home} `;

/** @typedef {{ app: string, page: Response }} Version */

/**
 * @param {string} address
 * @returns {Promise<Version | null>}
 */
async function fetchPage(address) {
  const response = await fetch(address, { cache: "no-cache" }).catch(() => null);
  const text = response?.ok ? await response.text() : "";
  const app = /(app-\w+)\/main\.js/.exec(text)?.[1];
  return app ? { app, page: new Response(text, { headers: response?.headers }) } : null;
}

/** The root that the host has now. Some hosts serve it only as `index.html`, and others never do. */
async function newest() {
  const version = (await fetchPage(home)) ?? (await fetchPage(`${home}index.html`));
  if (version) return version;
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
 * Fetches whatever a version's cache lacks, all of it or none. Its page goes in last, and so marks it as whole.
 * @param {Version} version
 */
async function keep({ app, page }) {
  const [cacheName, list] = [prefix + app, `${home}${app}/files.json`];
  /** @type {string[]} */
  const names = await ((await caches.match(list, { cacheName })) ?? (await fetchFile(list))).json();
  if (await hasUsedReader()) names.push(READER);
  const kept = (await caches.has(cacheName)) ? await (await caches.open(cacheName)).keys() : [];
  const lacking = [list, ...names.map((name) => new URL(name, list).href)].filter(
    (address) => !kept.some(({ url }) => url === address),
  );
  const files = await Promise.all(lacking.map(fetchFile));
  const cache = await caches.open(cacheName);
  await Promise.all(files.map((file, i) => cache.put(lacking[i], file)));
  await cache.put(home, page.clone());
}

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

async function hasUsedReader() {
  for (const cacheName of await ownCaches())
    if (await caches.match(`${home}${cacheName.slice(prefix.length)}/${READER}`, { cacheName })) return true;
  return false;
}

/**
 * A page has started, or come back into view. Other versions go only if no other page is open, since
 * any of those may be running one.
 * @param {string} running That page's version.
 */
async function tidyUp(running) {
  const version = await newest();
  await keep(version);
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(home)).length > 1) return;
  for (const name of await ownCaches())
    if (name !== prefix + running && name !== prefix + version.app) await caches.delete(name);
}

async function install() {
  const version = await newest();
  if (version.app !== APP) throw new Error("the site changed while this version was being fetched");
  await keep(version);
  await worker.skipWaiting();
}

/**
 * @template T
 * @param {number} milliseconds
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
const within = (milliseconds, work) =>
  Promise.race([work, new Promise((_, giveUp) => setTimeout(giveUp, milliseconds))]);

/** That of the latest whole version. Caches are listed in the order in which they were made. */
async function keptPage() {
  for (const cacheName of (await ownCaches()).reverse()) {
    const page = await caches.match(home, { cacheName });
    if (page) return page;
  }
}

/**
 * The newest page once its version is whole. Until then, or without a network, the kept one.
 * @param {FetchEvent} event
 */
async function openPage(event) {
  const kept = await keptPage();
  if (!kept) return fetch(event.request);
  const version = newest();
  const keeping = version.then(keep);
  event.waitUntil(keeping.catch(() => {}));
  try {
    const { page } = await within(PAGE_PATIENCE_MS, version);
    await within(VERSION_PATIENCE_MS, keeping);
    return page;
  } catch {
    return kept;
  }
}

/**
 * A game's page from the host, if it is of the version that the root would open. If not, as when offline,
 * the root stands in for it, and its scripts add the article.
 * @param {FetchEvent} event
 */
async function openGamePage(event) {
  if (!(await keptPage())) return fetch(event.request);
  const own = within(PAGE_PATIENCE_MS, fetchPage(event.request.url)).catch(() => null);
  const root = await openPage(event);
  const [text, version] = [await root.text(), await own];
  if (version && text.includes(version.app)) return version.page;
  return new Response(text.replace(/ (href|src)="(?!#|\w+:)/g, "$&../../"), { headers: root.headers });
}

/** @param {Request} request */
async function openFile(request) {
  const cacheName = prefix + (/^app-\w+/.exec(request.url.slice(home.length))?.[0] ?? APP);
  const kept = await caches.match(request, { cacheName, ignoreVary: true });
  if (kept || !request.url.endsWith(READER) || !(await caches.has(cacheName))) return kept ?? fetch(request);
  const file = await fetchFile(request.url);
  await (await caches.open(cacheName)).put(request.url, file.clone()).catch(() => {});
  return file;
}

/** @param {Request} request A picture that another app has shared. It goes no further than this. */
async function takeShared(request) {
  const file = (await request.formData()).get("picture");
  if (file instanceof Blob) await keepPicture(SHARED, file);
  return Response.redirect(`${home}?solve=board`, 303);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(tidyUp(event.data).catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method === "POST" && address === `${home}share`)
    event.respondWith(takeShared(event.request));
  if (event.request.method !== "GET" || !address.startsWith(home)) return;
  const path = address.slice(home.length).replace(/index\.html$/, "");
  if (PAGES.includes(path)) event.respondWith(openGamePage(event));
  else event.respondWith(path ? openFile(event.request) : openPage(event));
});
