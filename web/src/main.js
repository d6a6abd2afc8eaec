// Boots the runtime, then passes events to Python and frames to the painter.

/** @import { Build, Engine, Frame, Send, WorkerSources } from "./types.js" */

import { removeEmbeddedAssets, resolveAddress } from "./assets.js";
import { download, performEffect } from "./effects.js";
import { describeWindow, listenForEvents } from "./events.js";
import { submitFormsByScript } from "./forms.js";
import { measureInsets } from "./insets.js";
import { lookForNewRelease, registerServiceWorker, serveDownloads } from "./offline.js";
import { showBoard } from "./paint/board.js";
import { SearchRunner } from "./searches.js";
import { SnapshotStore } from "./snapshot-store.js";
import { canVibrate } from "./sound.js";
import { setSpaceSource } from "./space-loader.js";
import { Fault, hideSplash, requireElement, showFault } from "./splash.js";
import { startUp } from "./starting.js";
import { readStorage, readTabMemory } from "./storage.js";
import { renderTree } from "./tree.js";

async function boot() {
  /** @type {Build} */
  const build = JSON.parse(requireElement("build").textContent);
  if (build.hosted && location.protocol === "file:") return openOneFile(build);
  // Every load looks for a new release at once, even if this one then fails to start.
  if (build.hosted) lookForNewRelease();
  if (typeof WebAssembly !== "object") throw new Fault("webassembly", navigator.userAgent);
  if (typeof DecompressionStream !== "function")
    throw new Fault("old-browser", navigator.userAgent);

  setSpaceSource(build);
  const store = new SnapshotStore(build);
  const started = await startUp(build, store).catch((error) => {
    // A sandboxed frame has no origin, so it may not be allowed to read its own host's files.
    if (error?.kind !== "unreachable" || origin !== "null") throw error;
  });
  if (!started) return openOneFile(build);
  const { engine, program, script, snapshot } = started;
  // After a crash, Retry starts from the release's own files.
  runGame(engine, build, { script, program, snapshots: store }, () => store.remove().catch(ignore));
  removeEmbeddedAssets(build);
  if (build.hosted) registerServiceWorker();
  if (snapshot) store.save(snapshot).catch(ignore);
}

/**
 * Goes to the one-file game, which is published beside this page and fetches nothing.
 * @param {Build} build
 */
function openOneFile(build) {
  location.replace(build.oneFile + location.hash);
}

/**
 * Runs the game: sends each event to Python, and shows and carries out the answer.
 * @param {Engine} engine
 * @param {Build} build
 * @param {WorkerSources} workerSources
 * @param {() => void} onCrash
 */
function runGame(engine, build, workerSources, onCrash) {
  const root = requireElement("app");
  let crashed = false;
  let lastScene = "";
  let lastTitle = "";

  /** @type {Send} */
  const send = (event) => {
    if (crashed) return false;
    try {
      const scene = engine.dispatch(JSON.stringify(event));
      if (scene !== lastScene) showBoard(parseAnswer(scene));
      lastScene = scene;
      console.timeStamp("board drawn"); // for profilers
      /** @type {Frame} */
      const frame = parseAnswer(engine.frame());
      renderTree(frame.tree, root);
      // The document's own title may have been translated.
      if (frame.title !== lastTitle) document.title = frame.title;
      lastTitle = frame.title;
      for (const effect of frame.effects) performEffect(effect, send, searches);
      return frame.handled;
    } catch (error) {
      crashed = true;
      searches.stop();
      onCrash();
      showFault(error instanceof Fault ? error : new Fault("crash", `${location.hash}\n${error}`));
      return false;
    }
  };
  const searches = new SearchRunner(workerSources, send);

  hideSplash();
  listenForEvents(root, engine.storagePrefix, send);
  submitFormsByScript(root);
  serveDownloads(root, build, download);
  send({
    type: "start",
    route: location.hash,
    storage: readStorage(engine.storagePrefix),
    tabMemory: readTabMemory(engine.tabKey),
    address: build.hosted ? location.origin + location.pathname : "",
    pack: document.getElementById("pack")?.textContent ?? "",
    download: build.hosted ? build.oneFile : "",
    licences: resolveAddress(build.licences),
    canVibrate: canVibrate(),
    ...describeWindow(),
  });
  if (root.firstElementChild) measureInsets(root.firstElementChild);
}

/**
 * Parses an answer from Python, and throws if it is the report of a crash.
 * @param {string} answer
 */
function parseAnswer(answer) {
  const value = JSON.parse(answer);
  if (value?.crash) throw new Fault("crash", value.crash);
  return value;
}

/** The game plays without a snapshot, so a failure to keep or drop one is no fault. */
function ignore() {}

boot().catch((error) => showFault(error instanceof Fault ? error : new Fault("start", `${error}`)));
