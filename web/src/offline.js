// Sets up offline play from the page's side. The game plays on if any of this fails.

/** @import { Build } from "./types.js" */

/** Returns the page's service workers, if any. A sandboxed frame throws when asked for them. */
function getServiceWorkers() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
}

/** Says whether a service worker answers this page's requests. */
export function hasServiceWorker() {
  return Boolean(getServiceWorkers()?.controller);
}

export function registerServiceWorker() {
  getServiceWorkers()?.register("service-worker.js", { updateViaCache: "none" }).catch(ignore);
}

export function lookForNewRelease() {
  getServiceWorkers()
    ?.getRegistration()
    .then((registration) => registration?.update())
    .catch(ignore);
}

/**
 * Makes downloads work offline. Chromium's download links bypass the service worker, so the page
 * fetches the file itself.
 * @param {HTMLElement} root
 * @param {Build} build
 * @param {(name: string, text: string) => void} save
 */
export function serveDownloads(root, build, save) {
  root.addEventListener("click", async (event) => {
    const link = event.target instanceof Element ? event.target.closest("a[download]") : null;
    const address = link?.getAttribute("href");
    if (address !== build.oneFile && address !== build.licences) return;
    if (event.defaultPrevented || !hasServiceWorker()) return;
    event.preventDefault();
    const response = await fetch(address).catch(ignore);
    if (response?.ok) save(address, await response.text());
    // The browser's own download then says what is wrong.
    else Object.assign(document.createElement("a"), { href: address, download: address }).click();
  });
}

/** @returns {undefined} */
function ignore() {}
