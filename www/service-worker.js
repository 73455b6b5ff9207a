/// <reference lib="webworker" />

// Keeps one whole build of the app for use offline. Old and new files never mix: a build is stored
// only if every file has its hash, and it takes over only when no page is left running the old one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Copies of the app under other paths of this origin keep their own caches. */
const cachePrefix = `quarterturn ${scope} `;
const cacheName = cachePrefix + BUILD.id;

/** @param {[string, string]} entry */
async function download([file, integrity]) {
  const response = await fetch(file, { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${file}: the server answered ${response.status}`);
  // A copy forgets any redirect, which would stop it from answering a navigation.
  return { file, response: new Response(await response.blob(), response) };
}

async function install() {
  const downloads = await Promise.all(Object.entries(BUILD.hashes).map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(downloads.map(({ file, response }) => cache.put(file, response)));
}

/** @type {Promise<void> | undefined} */
let refilling;

/** A browser or a user may clear the cache and leave this worker, which is not installed twice. */
function refill() {
  // It fails offline, and once the server has another build, whose own worker then stores that.
  refilling ??= install()
    .catch(() => {})
    .finally(() => {
      refilling = undefined;
    });
  return refilling;
}

async function activate() {
  const isOld = (/** @type {string} */ name) => name.startsWith(cachePrefix) && name !== cacheName;
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
  // The first visit loads the solver late, perhaps when the network has gone.
  await worker.clients.claim();
}

/** The page that asks will reload itself. Any other would be left with half of each build. */
async function takeOverIfAlone() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const tabs = pages.filter((page) => page.url.startsWith(scope) && page.frameType !== "nested");
  if (tabs.length <= 1) await worker.skipWaiting();
}

/**
 * An isolated page's workers can share one table, and many hosts cannot send these headers.
 * @param {Response} response
 */
function isolated(response) {
  if (!response.ok) return response;
  const copy = new Response(response.body, response);
  copy.headers.set("cross-origin-opener-policy", "same-origin");
  copy.headers.set("cross-origin-embedder-policy", "require-corp");
  return copy;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  // Some hosts drop ".html" from addresses.
  const file = [path, `${path}.html`].find((name) => Object.hasOwn(BUILD.hashes, name));
  if (!file) return;
  const stored = caches.match(file, { cacheName, ignoreVary: true }).catch(() => undefined);
  event.respondWith(stored.then((response) => response ?? fetch(request)).then(isolated));
  event.waitUntil(stored.then((response) => (response ? undefined : refill())));
});
