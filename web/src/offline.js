// The page's side of offline play. The game plays without it, so no failure here is a fault.

/** @import { Build } from "./types.js" */

/** The page's service workers. A sandboxed frame has none, and throws when asked for them. */
function serviceWorkers() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
}

/** Whether a service worker answers this page's requests. */
export function isKeptOffline() {
  return Boolean(serviceWorkers()?.controller);
}

export function keepOffline() {
  serviceWorkers()?.register("service-worker.js", { updateViaCache: "none" }).catch(ignore);
}

export function lookForNewRelease() {
  serviceWorkers()
    ?.getRegistration()
    .then((registration) => registration?.update())
    .catch(ignore);
}

/**
 * Chromium takes a download link past the service worker, so the page fetches the file itself.
 * @param {HTMLElement} root
 * @param {Build} build
 * @param {(name: string, text: string) => void} save
 */
export function serveDownloads(root, build, save) {
  root.addEventListener("click", async (event) => {
    const link = event.target instanceof Element ? event.target.closest("a[download]") : null;
    const address = link?.getAttribute("href");
    if (address !== build.oneFile && address !== build.licences) return;
    if (event.defaultPrevented || !isKeptOffline()) return;
    event.preventDefault();
    const response = await fetch(address).catch(ignore);
    if (response?.ok) save(address, await response.text());
    // The browser's own download then says what is wrong.
    else Object.assign(document.createElement("a"), { href: address, download: address }).click();
  });
}

/** @returns {undefined} */
function ignore() {}
