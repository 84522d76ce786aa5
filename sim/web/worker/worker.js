// Keeps one whole version of the site, for play offline. `cargo web` puts VERSION and FILES above.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies of the site in other folders share the origin's caches.
const PREFIX = `pocketwords site ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

/** Takes every file or none, so that no two versions are mixed. */
async function fill() {
  const cache = await caches.open(CACHE);
  if ((await cache.keys()).length === FILES.length) return;
  await cache.addAll(FILES.map((name) => new Request(name, { cache: "no-cache" })));
}

async function install() {
  await fill();
  await worker.skipWaiting();
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  url.search = "";
  if (url.pathname.endsWith("/")) url.pathname += "index.html";
  const kept = await caches.match(url, { cacheName: CACHE });
  // Some hosts redirect index.html to its folder, and a browser refuses such an answer for a page.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  event.respondWith(answer(event.request));
  // A browser may drop the cache and keep the worker. If it is offline too, the next visit tries again.
  if (event.request.mode === "navigate") event.waitUntil(fill().catch(() => {}));
});
