// The service worker: keeps one whole release for offline play. scripts/web fills in its number and its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const SCRIPT = "arcade-@RELEASE@.js";
const FILES = ["index.html", ..."@CODE@".split(" "), "manifest.json", "icon.png"];
// Other sites, and other copies of this one, can share the origin.
const CACHE_PREFIX = `pocket-arcade ${worker.registration.scope} `;
const CACHE = `${CACHE_PREFIX}@RELEASE@`;

/** Fails unless every file of this release arrives, which leaves the previous release in charge. */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  const page = await (await cache.match("index.html"))?.text();
  if (!page?.includes(SCRIPT)) throw new Error(`index.html does not reference ${SCRIPT}`);
  await worker.skipWaiting();
}

async function deleteOtherCaches() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

/** @param {Request} request */
async function respond(request) {
  const isPage = new URL(request.url).pathname === new URL(worker.registration.scope).pathname;
  const cached = await caches.match(isPage ? "index.html" : request, { cacheName: CACHE, ignoreSearch: true });
  // Some hosts redirect index.html to its directory, and a browser will not navigate to such a response.
  return cached ? new Response(cached.body, cached) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(deleteOtherCaches()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
