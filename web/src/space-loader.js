// Loads the script that draws in 3D, when a board first needs it.

/** @import { Asset, Build } from "./types.js" */
/** @typedef {NonNullable<typeof globalThis.beamwrightSpace>} Space */

import { loadAsset } from "./assets.js";

/** @type {Asset} */
let source;
/** @type {Promise<Space> | null} */
let loading = null;

/** @param {Build} build */
export function setSpaceSource(build) {
  source = build.space;
}

/**
 * Returns what the script offers. It is run only once. After a failure, the next call tries again.
 * @returns {Promise<Space>}
 */
export function loadSpace() {
  loading ??= runSpaceScript().catch((error) => {
    loading = null;
    throw error;
  });
  return loading;
}

async function runSpaceScript() {
  const script = document.createElement("script");
  script.textContent = new TextDecoder().decode(await loadAsset(source));
  // The page's policy holds this release's hash of the script, so the browser runs no other.
  document.head.append(script);
  script.remove();
  if (!globalThis.beamwrightSpace) throw new Error(`${source.address} did not run.`);
  return globalThis.beamwrightSpace;
}
