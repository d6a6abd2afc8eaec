// Pyodide, bundled as one classic script: those run from file:// and under any content type.
// Its options for snapshots are private, so try them again before changing its version.

/** @import { PyodideAPI, PyodideConfig } from "pyodide" */
/** @import { Bytes, Engine, Files, Snapshot } from "./types.js" */

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { unpack } from "./unpack.js";

/** @type {string} Set by the build: Pyodide's lock file, with no packages in it. */
const LOCK_FILE = process.env.PYODIDE_LOCK ?? "";
const LIBRARY = "/lib/python";
const PAGE = "beamwright.app.page";

/**
 * Starts Python, has micropip install the engine's wheel, and returns the way in.
 * @param {Promise<Files>} arriving Pyodide's script sets itself up meanwhile
 * @param {{ wheelName: string, wantsSnapshot: boolean, onPythonUp: () => void }} options
 * @returns {Promise<{ engine: Engine, snapshot: Snapshot | null }>}
 */
export async function startEngine(arriving, { wheelName, wantsSnapshot, onPythonUp }) {
  const pyodide = await startPython(arriving, { _makeSnapshot: wantsSnapshot });
  onPythonUp();
  const files = await arriving;
  await install(pyodide, files.wheel, `/tmp/${wheelName}`);
  pyodide.pyimport(PAGE).prepare();
  // Before the game begins, so that it holds nothing of a player.
  const memory = wantsSnapshot ? copyMemory(pyodide) : null;
  return { engine: beginGame(pyodide), snapshot: memory && { ...files, memory } };
}

/**
 * Goes on from where `startEngine` took its snapshot.
 * @param {Snapshot} snapshot
 */
export async function resumeEngine({ memory, ...files }) {
  const options = { _loadSnapshot: memory, _snapshotDeserializer: () => null };
  const pyodide = await startPython(Promise.resolve(files), options);
  // Pyodide holds its options for good, and this one is as large as its memory.
  delete Reflect.get(pyodide, "_api").config._loadSnapshot;
  // Files lie outside the memory, so they are put back where micropip had them.
  unpack(pyodide.FS, files.wheel, pyodide.pyimport("site").getsitepackages()[0]);
  const engine = beginGame(pyodide);
  performance.mark("resumed"); // for profilers and tests
  return engine;
}

/**
 * @param {PyodideAPI} pyodide
 * @param {Bytes} wheel
 * @param {string} path
 */
function install(pyodide, wheel, path) {
  const { FS } = pyodide;
  FS.writeFile(path, wheel, { canOwn: true });
  /** @type {(file: string, target: string) => void} */
  const unpackFile = (file, target) => unpack(FS, FS.readFile(file), target);
  return pyodide.pyimport("installer").install(path, unpackFile);
}

/**
 * @param {PyodideAPI} pyodide
 * @returns {Bytes | null} null if it cannot be done, as when memory is short
 */
function copyMemory(pyodide) {
  // Pyodide refuses while it has a package on record.
  for (const name of Object.keys(pyodide.loadedPackages)) delete pyodide.loadedPackages[name];
  try {
    // Only the installing needed JavaScript objects, so none is saved.
    return /** @type {Bytes} */ (pyodide.makeMemorySnapshot({ serializer: () => null }));
  } catch {
    return null;
  }
}

/**
 * @param {Promise<Files>} arriving
 * @param {PyodideConfig} options
 */
async function startPython(arriving, options) {
  // Pyodide switches stacks where it can. We never need that, and Chromium's heap profiler, which
  // is on in some sessions, reads past the end of such a stack and crashes the tab.
  Reflect.deleteProperty(WebAssembly, "Suspending");
  const compiled = arriving.then(({ wasm }) => WebAssembly.compile(wasm));
  // The loader fetches files that we have already: "#" hides the names that it appends.
  const nothing = `${URL.createObjectURL(new Blob())}#`;
  const loading = loadPyodide({
    indexURL: nothing,
    packageBaseUrl: nothing,
    lockFileContents: LOCK_FILE,
    createPyodideModule: (settings) => createModule(settings, compiled),
    // As plain files, since an import from a zip reads each module twice.
    fsInit: async (FS) => unpack(FS, (await arriving).stdlib, LIBRARY),
    env: { PYTHONPATH: LIBRARY },
    jsglobals: {}, // only strings cross, so Python needs nothing of the page
    ...options,
  });
  const [pyodide] = await Promise.all([loading, compiled]);
  return pyodide;
}

/**
 * Hands Pyodide its WebAssembly. If that is refused, Pyodide only logs a warning and
 * never settles, so the browser's own verdict is raced against it.
 * @param {Parameters<typeof createPyodideModule>[0]} settings
 * @param {Promise<WebAssembly.Module>} compiled
 * @returns {ReturnType<typeof createPyodideModule>}
 */
async function createModule(settings, compiled) {
  const instantiate = WebAssembly.instantiateStreaming;
  const created = await new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) => {
      WebAssembly.instantiateStreaming = instantiate;
      const instance = compiled.then(async (module) => ({
        module,
        instance: await WebAssembly.instantiate(module, imports),
      }));
      instance.catch(reject);
      return instance;
    };
    createPyodideModule(settings).then(resolve, reject);
  });
  // Pyodide asks for room for a snapshot by this setting, which its module ignores.
  const room = settings.INITIAL_MEMORY ?? 0;
  if (room > created.HEAP8.length) created.growMemory(room);
  return created;
}

/**
 * @param {PyodideAPI} pyodide
 * @returns {Engine}
 */
function beginGame(pyodide) {
  const page = pyodide.pyimport(PAGE).start();
  return {
    dispatch: page.dispatch.copy(),
    frame: page.frame.copy(),
    storagePrefix: page.storage_prefix,
    tabKey: page.tab_key,
  };
}

globalThis.beamwrightRuntime = { startEngine, resumeEngine };
