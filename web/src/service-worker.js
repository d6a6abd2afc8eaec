// Keeps one whole release for offline play. A release is used only once all of it is here,
// so old and new files never mix.

/** @type {{ version: string, files: Record<string, string> }} Set by the build: path to hash. */
const RELEASE = JSON.parse(process.env.RELEASE ?? "");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other projects, and other copies of this one, may share the origin and its caches.
const FAMILY = `beamwright ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE.version;
const PAGE = "index.html";

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(worker.registration.scope)) return;
  const path = address.slice(worker.registration.scope.length) || PAGE;
  if (path in RELEASE.files || isAsset(path)) event.respondWith(answer(path, event.request));
});

/**
 * An asset's name holds a hash of its content, so any cached copy is the right one.
 * @param {string} path
 */
function isAsset(path) {
  return path.startsWith("assets/");
}

async function install() {
  const files = await Promise.all(
    Object.entries(RELEASE.files).map(async ([path, integrity]) => {
      const kept = isAsset(path) && (await caches.match(path));
      return { path, response: kept || (await fetchExactly(path, integrity)) };
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
  await worker.skipWaiting();
}

/**
 * Rejects unless the content is this release's, whatever a cache on the way still holds.
 * @param {string} path
 * @param {string} integrity
 */
async function fetchExactly(path, integrity) {
  const fresh = () => fetch(`${path}?${RELEASE.version}`, { integrity, cache: "reload" });
  const response = await (isAsset(path) ? fetch(path, { integrity }).catch(fresh) : fresh());
  if (isAsset(path)) return response; // as it came, or the browser keeps no compiled script with it
  // Some hosts redirect index.html, and a navigation refuses a redirected response.
  return new Response(await response.blob(), { headers: response.headers });
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  // The release before this one stays: a page may be loading from it right now.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function answer(path, request) {
  const cached = await caches.match(path, isAsset(path) ? {} : { cacheName: CACHE });
  return cached ?? fetch(request);
}
