// Starts the engine: from the snapshot of an earlier visit if it can, and otherwise afresh.

/** @import { Build, StartedEngine } from "./types.js" */
/** @import { SnapshotStore } from "./snapshot-store.js" */

import { loadAssets, loadRuntime, makeProgressCounter } from "./assets.js";
import { hasServiceWorker } from "./offline.js";
import { showProgress } from "./splash.js";

// Shares of the progress bar, in percent.
const DOWNLOADED = 70;
const PYTHON_STARTED = 90;

/**
 * @param {Build} build
 * @param {SnapshotStore} store
 * @returns {Promise<StartedEngine & { script: () => Blob }>} with the runtime's script
 */
export async function startUp(build, store) {
  const finding = store.find();
  if (!build.hosted) await waitForDocument();
  const count = makeProgressCounter(build, (part) => showProgress("loading", part * DOWNLOADED));
  const download = async () => {
    const files = await loadAssets(build, count);
    showProgress("starting", DOWNLOADED);
    return files;
  };
  const loading = loadRuntime(build, count); // first, since it can set up while the rest arrives
  // A first visit has no snapshot, so its download need not wait to hear that.
  const earlyDownload = build.hosted && !hasServiceWorker() ? download() : null;
  // A fault is reported below, if the files turn out to be needed.
  const earlyDownloadSettled = earlyDownload?.catch(() => {});
  const [runtime, { usable, snapshot }] = await Promise.all([loading, finding]);
  if (snapshot) {
    await earlyDownloadSettled; // it shows its progress on the splash
    showProgress("starting", PYTHON_STARTED);
    const resumed = await runtime.resumeEngine(snapshot).catch(() => null);
    if (resumed) return { ...resumed, script: runtime.script };
  }
  const started = await runtime.startEngine(earlyDownload ?? download(), {
    wheelName: build.wheelName,
    wantsSnapshot: usable,
    onPythonStarted: () => showProgress("starting", PYTHON_STARTED),
  });
  return { ...started, script: runtime.script };
}

function waitForDocument() {
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}
