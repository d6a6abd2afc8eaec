// Brings Python up: from the snapshot of an earlier visit if it can, and otherwise afresh.

/** @import { Build, StartedEngine } from "./types.js" */
/** @import { SnapshotStore } from "./snapshot-store.js" */

import { loadAssets, loadRuntime, progressOf } from "./assets.js";
import { isKeptOffline } from "./offline.js";
import { showProgress } from "./splash.js";

// Shares of the progress bar, in percent.
const DOWNLOADED = 70;
const PYTHON_UP = 90;

/**
 * @param {Build} build
 * @param {SnapshotStore} store
 * @returns {Promise<StartedEngine & { script: () => Blob }>} with the runtime's script
 */
export async function startUp(build, store) {
  const finding = store.find();
  if (!build.hosted) await parsed();
  const count = progressOf(build, (part) => showProgress("loading", part * DOWNLOADED));
  const download = async () => {
    const files = await loadAssets(build, count);
    showProgress("starting", DOWNLOADED);
    return files;
  };
  const loading = loadRuntime(build, count); // first, since it can set up while the rest arrives
  // A first visit has no snapshot, so its download need not wait to hear that.
  const early = build.hosted && !isKeptOffline() ? download() : null;
  const earlyOver = early?.catch(() => {}); // a fault is told below, if the files are needed
  const [runtime, { usable, snapshot }] = await Promise.all([loading, finding]);
  if (snapshot) {
    await earlyOver; // it shows its progress on the splash
    showProgress("starting", PYTHON_UP);
    const resumed = await runtime.resumeEngine(snapshot).catch(() => null);
    if (resumed) return { ...resumed, script: runtime.script };
  }
  const started = await runtime.startEngine(early ?? download(), {
    wheelName: build.wheelName,
    wantsSnapshot: usable,
    onPythonUp: () => showProgress("starting", PYTHON_UP),
  });
  return { ...started, script: runtime.script };
}

function parsed() {
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}
