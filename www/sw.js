// The service worker. Each version of the site has a cache, which is filled whole or not at all, and each page
// is served from the version that it was opened with, for as long as it stays open.

/**
 * Filled in by scripts/stamp.js. `files` gives the SHA-256 of each path.
 * @type {{ version: string, files: Record<string, string> }}
 */
const BUILD = { version: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites share this origin. A path holds no space, so no other copy's names start like ours. */
const PREFIX = `blox-battle-line ${new URL(scope).pathname} `;
/** The version of each open page, by client id. It is a cache because it must outlive this worker. */
const PAGES = `${PREFIX}pages`;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/**
 * Fetches a file of this version. The HTTP cache's copy will do only if its digest is right.
 * @param {string} path
 */
async function download(path) {
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(scope + path, { cache });
    const body = await response.arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
    if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === BUILD.files[path]) {
      // A new response, since a redirected one may not answer a navigation.
      return new Response(body, { headers: { "content-type": response.headers.get("content-type") ?? "" } });
    }
  }
  throw new Error(`${path} is not that of version ${BUILD.version}`);
}

async function install() {
  const paths = Object.keys(BUILD.files);
  const responses = await Promise.all(paths.map(download));
  const cache = await caches.open(PREFIX + BUILD.version);
  await Promise.all(paths.map((path, index) => cache.put(scope + path, responses[index])));
}

/**
 * @param {string} client
 * @param {string} version
 */
async function remember(client, version) {
  try {
    await (await caches.open(PAGES)).put(scope + client, new Response(version));
  } catch {
    // Storage is full. The page must open all the same.
  }
}

/** @param {string} client */
async function versionOf(client) {
  return (await caches.match(scope + client, { cacheName: PAGES }))?.text() ?? BUILD.version;
}

/** Forgets closed pages, and deletes the versions that no page uses. */
async function sweep() {
  const names = await ourCaches();
  const needed = new Set([PAGES, PREFIX + BUILD.version]);
  const pages = await caches.open(PAGES);
  for (const entry of await pages.keys()) {
    const client = entry.url.slice(scope.length);
    if (await worker.clients.get(client)) needed.add(PREFIX + (await versionOf(client)));
    else await pages.delete(entry);
  }
  // One of the caches may be the next version's.
  if (worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(names.filter((name) => !needed.has(name)).map((name) => caches.delete(name)));
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function answer({ request, clientId, resultingClientId }, path) {
  const version = request.mode === "navigate" ? BUILD.version : await versionOf(clientId);
  // A new page, or a worker that a page starts.
  if (resultingClientId) await remember(resultingClientId, version);
  const kept = await caches.match(scope + path, { cacheName: PREFIX + version });
  if (kept) return kept;
  if (!Object.hasOwn(BUILD.files, path)) return fetch(request);
  // No file is better than one of another version.
  if (version !== BUILD.version) return Response.error();
  return restore(path);
}

/**
 * Refills our cache, which any site of this origin can delete.
 * @param {string} path
 */
async function restore(path) {
  try {
    await install();
    return await download(path);
  } catch (error) {
    // With nothing to serve, this worker would only stand in the way of the next load.
    await worker.registration.unregister();
    throw error;
  }
}

/**
 * A page says which version it is, and is told ours.
 * @param {Client} page
 * @param {string} version
 */
async function greet(page, version) {
  await remember(page.id, version);
  // Not on activation: a page of a first visit may be older than this worker, so it has to be known first.
  await worker.clients.claim();
  page.postMessage({ version: BUILD.version });
  await sweep();
}

if (BUILD.version) {
  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("message", (event) => {
    if (event.data.activate) event.waitUntil(worker.skipWaiting());
    else event.waitUntil(greet(/** @type {Client} */ (event.source), event.data.version));
  });
  worker.addEventListener("fetch", (event) => {
    const { method, mode, url } = event.request;
    if (method !== "GET" || !url.startsWith(scope)) return;
    const path = url.slice(scope.length).split(/[?#]/)[0] || "index.html";
    // Another site may lie under our path.
    if (mode !== "navigate" || Object.hasOwn(BUILD.files, path)) event.respondWith(answer(event, path));
  });
} else {
  // An unstamped build is never registered. It gets here only by replacing a stamped one, which must go.
  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (event) => {
    const deleted = ourCaches().then((names) => Promise.all(names.map((name) => caches.delete(name))));
    event.waitUntil(Promise.all([deleted, worker.registration.unregister()]));
  });
}
