// Keeps one whole release of the site, and serves it with or without a network. This file holds the
// hashes of all the others, so a browser that checks it for changes finds any new release.
/* global release, files */

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = scope.registration.scope;
// Other copies of the site may live in other folders of this origin.
const cachePrefix = `pounce ${folder} `;
const cacheName = cachePrefix + release;

/**
 * Fails for a release that is half uploaded, and the browser then tries again at the next visit.
 * @param {Cache} cache
 * @param {string} file
 */
async function keep(cache, file) {
  // Some hosts write into the pages that they serve.
  const integrity = file.endsWith(".html") ? "" : files[file];
  /** @param {RequestCache} mode */
  const get = (mode) => fetch(file, { cache: mode, integrity });
  // The page has only just loaded the files, unless they are new.
  const response = await (integrity
    ? get("force-cache").catch(() => get("reload"))
    : get("reload"));
  if (!response.ok) throw new Error(`${file} is missing`);
  // A copy, since a page may not be answered with a response that was redirected.
  await cache.put(file, new Response(response.body, { headers: response.headers }));
}

async function install() {
  const cache = await caches.open(cacheName);
  await Promise.all(Object.keys(files).map((file) => keep(cache, file)));
  // An open page has all of its own release in memory.
  await scope.skipWaiting();
}

async function dropOtherReleases() {
  const names = await caches.keys();
  const others = names.filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
scope.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const file = address.slice(folder.length) || "index.html";
  const isListed = Object.hasOwn(files, file);
  if (!address.startsWith(folder) || !(isListed || file.startsWith("runtimes/editor."))) return;
  // The page keeps the runtimes in a cache of its own, and imports the editor from there.
  const found = caches.match(file, isListed ? { cacheName } : {});
  event.respondWith(found.then((kept) => kept ?? fetch(event.request)));
});
