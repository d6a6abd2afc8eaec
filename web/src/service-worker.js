// Keeps one whole release for offline play. A release is used only once all of it is here,
// so old and new files never mix.

/** @typedef {{ opening: string, length: number }} Excerpt */
/** @typedef {{ address: string, base64?: boolean, excerpt?: Excerpt }} Pointer */

/**
 * Set by the build. `files` gives each path its hash, or "" if a host may alter that file.
 * `stamp` is a text at the end of this release's page.
 * @type {{ version: string, stamp: string, files: Record<string, string> }}
 */
const RELEASE = JSON.parse(process.env.RELEASE ?? "");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other projects, and other copies of this one, may share the origin and its caches.
const CACHE_PREFIX = `beamwright ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE.version;
const PAGE = "index.html";
const ONE_FILE = "beamwright.html";
const ONE_FILE_PIECES = "one-file.json";

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(worker.registration.scope)) return;
  const path = address.slice(worker.registration.scope.length) || PAGE;
  if (path === ONE_FILE) event.respondWith(assembleOneFile().catch(() => fetch(event.request)));
  else if (path in RELEASE.files || isAsset(path))
    event.respondWith(respondFromCache(path, event.request));
});

/**
 * Says whether a path is an asset's. Its name holds a hash, so any cached copy is the right one.
 * @param {string} path
 */
function isAsset(path) {
  return path.startsWith("assets/");
}

async function install() {
  const files = await Promise.all(
    Object.entries(RELEASE.files).map(async ([path, integrity]) => {
      const kept = isAsset(path) && (await caches.match(path));
      return { path, response: kept || (await fetchReleaseFile(path, integrity)) };
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
  await worker.skipWaiting();
}

/**
 * Fetches a file. It rejects if the content is not this release's, as when a cache is out of date.
 * @param {string} path
 * @param {string} integrity
 */
async function fetchReleaseFile(path, integrity) {
  const fresh = () => fetch(`${path}?${RELEASE.version}`, { integrity, cache: "reload" });
  const response = await (isAsset(path) ? fetch(path, { integrity }).catch(fresh) : fresh());
  if (isAsset(path)) return response; // as it came, or the browser keeps no compiled script with it
  const content = await response.blob();
  if (!response.ok || (path === PAGE && !(await content.text()).includes(RELEASE.stamp))) {
    throw new Error(`The host does not have this release's ${path}.`);
  }
  // Some hosts redirect index.html, and a navigation refuses a redirected response.
  return new Response(content, { headers: response.headers });
}

async function activate() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE,
  );
  // The release before this one stays: a page may be loading from it right now.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function respondFromCache(path, request) {
  const cached = await caches.match(path, isAsset(path) ? {} : { cacheName: CACHE });
  return cached ?? fetch(request);
}

/** Puts the one-file game together from this release's files, so that it is never fetched too. */
async function assembleOneFile() {
  /** @type {(string | Pointer)[]} */
  const pieces = await (await readCached(ONE_FILE_PIECES)).json();
  const texts = pieces.map(async (piece) => {
    if (typeof piece === "string") return piece;
    const content = await (await readCached(piece.address)).blob();
    if (piece.excerpt) return findExcerpt(await content.text(), piece.excerpt);
    return piece.base64 ? toBase64(content) : content;
  });
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return new Response(new Blob(await Promise.all(texts)), { headers });
}

/**
 * @param {string} text
 * @param {Excerpt} excerpt
 */
function findExcerpt(text, { opening, length }) {
  const start = text.indexOf(opening);
  if (start < 0) throw new Error("The host has rewritten the page.");
  return text.slice(start, start + length);
}

/** @param {string} path */
async function readCached(path) {
  const response = await caches.match(path, { cacheName: CACHE });
  if (!response) throw new Error(`${path} is no longer kept.`);
  return response;
}

/**
 * @param {Blob} content
 * @returns {Promise<string>}
 */
function toBase64(content) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*?;base64,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(content);
  });
}
