// Brings Python up: from the snapshot of an earlier visit if it can, and otherwise afresh.

/** @import { Build, Engine, Snapshot } from "./types.js" */
/** @import { SnapshotStore } from "./snapshot-store.js" */

import { loadAssets, loadRuntime, progressOf } from "./assets.js";
import { showProgress } from "./splash.js";

// Shares of the progress bar, in percent.
const DOWNLOADED = 70;
const PYTHON_UP = 90;

/**
 * @param {Build} build
 * @param {SnapshotStore} store
 * @returns {Promise<{ engine: Engine, snapshot: Snapshot | null }>} with one to keep
 */
export async function startUp(build, store) {
  const finding = store.find();
  if (!build.hosted) await parsed();
  const count = progressOf(build, (part) => showProgress("loading", part * DOWNLOADED));
  // A first visit has no snapshot, so its download need not wait to hear that.
  const firstVisit = build.hosted && !navigator.serviceWorker?.controller;
  const [runtime, early, { usable, snapshot }] = await Promise.all([
    loadRuntime(build, count),
    firstVisit && loadAssets(build, count),
    finding,
  ]);
  if (snapshot) {
    showProgress("starting", PYTHON_UP);
    const engine = await runtime.resumeEngine(snapshot).catch(() => null);
    if (engine) return { engine, snapshot: null };
  }
  const files = early || (await loadAssets(build, count));
  showProgress("starting", DOWNLOADED);
  return runtime.startEngine(files, {
    wheelName: build.wheelName,
    wantsSnapshot: usable,
    onPythonUp: () => showProgress("starting", PYTHON_UP),
  });
}

function parsed() {
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}
