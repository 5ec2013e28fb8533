// Serves one whole version of the site from a cache. See docs/offline.md.
// The build puts three constants first: VERSION; FILES, which maps addresses to integrity
// hashes; and ON_DEMAND, the same for files that are kept only once a page has asked for them.

const SCOPE = self.registration.scope;
// Other apps, and other copies of this one, may share the origin.
const PREFIX = `table21:${new URL(SCOPE).pathname}:`;
const CACHE = PREFIX + VERSION;
const PAGE = "index.html";
// These addresses carry a hash or a version, so any version's copy will do.
const UNCHANGING = /^(app|runtime)\//;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function cached(path) {
  const own = await caches.match(SCOPE + path, { cacheName: CACHE });
  if (own || !UNCHANGING.test(path)) return own;
  for (const cacheName of await ownCaches()) {
    const response = await caches.match(SCOPE + path, { cacheName });
    if (response) return response;
  }
}

// The hash refuses a file from another deployment, which a host may serve while it changes over.
function download(path, integrity) {
  const request = (cache) => fetch(SCOPE + path, { cache, integrity });
  // The page has just fetched most of these. If the HTTP cache's copy is bad, the host's replaces it.
  return UNCHANGING.test(path) ? request("default").catch(() => request("reload")) : request("reload");
}

async function integrityOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return "sha256-" + btoa(String.fromCharCode(...new Uint8Array(digest)));
}

async function store(cache, path, response) {
  // These are checked here, since a fetch that checks a hash would hold back the progress bar.
  if (path in ON_DEMAND && (await integrityOf(response)) !== ON_DEMAND[path]) return;
  // In a private window WebKit can lose an entry's content, and then ignores a put over it.
  await cache.delete(SCOPE + path);
  await cache.put(SCOPE + path, response);
}

async function fill() {
  const cache = await caches.open(CACHE);
  const keep = async (path) => {
    if (await cache.match(SCOPE + path)) return;
    const response = (await cached(path)) ?? (path in FILES && (await download(path, FILES[path])));
    if (response) await store(cache, path, response);
  };
  await Promise.all(Object.keys({ ...FILES, ...ON_DEMAND }).filter((path) => path !== PAGE).map(keep));
  // Last, so that a cache with a page in it is whole.
  await keep(PAGE);
}

// For a page whose requests bypassed this worker. The HTTP cache has just taken these in.
async function keepOnDemand() {
  const cache = await caches.open(CACHE);
  for (const path in ON_DEMAND) {
    if (await cached(path)) continue;
    const response = await fetch(SCOPE + path);
    if (response.status === 200) await store(cache, path, response);
  }
}

async function dropOldCaches(pageVersion) {
  const names = await ownCaches();
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const alone = windows.filter(({ url }) => url.startsWith(SCOPE)).length === 1;
  const { installing, waiting } = self.registration;
  if (!alone || pageVersion !== VERSION || installing || waiting) return;
  await Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

// A page asks at each start and on a return to its tab, so a cache that the browser has evicted is rebuilt.
async function check(page, pageVersion) {
  const complete = await fill().then(() => true, () => false);
  if (complete) await dropOldCaches(pageVersion);
  page.postMessage({ complete, version: VERSION });
}

async function respond(event, path) {
  const hit = await cached(path).catch(() => {});
  if (hit) return hit;
  const response = await fetch(event.request);
  if (path in ON_DEMAND && response.status === 200) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => store(cache, path, copy)));
  }
  return response;
}

// If any file fails, so does the install, and the version before goes on serving.
self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(self.skipWaiting());
  else if (event.data === "claim") event.waitUntil(self.clients.claim());
  else if (event.data === "keep") event.waitUntil(keepOnDemand());
  else if (event.data.check) event.waitUntil(check(event.source, event.data.check));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const path = address.slice(SCOPE.length) || PAGE;
  if (path in FILES || UNCHANGING.test(path)) event.respondWith(respond(event, path));
});
