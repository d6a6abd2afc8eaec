// Pyodide, bundled as one classic script: those run from file:// and under any content type.
// Its options for snapshots are private, so try them again before changing its version.

/** @import { PyodideAPI, PyodideConfig } from "pyodide" */
/** @import { Bytes, Engine, Files, Snapshot } from "./types.js" */

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { unpack } from "./unpack.js";

/** @type {string} Set by the build: Pyodide's lock file, with no packages in it. */
const LOCK_FILE = process.env.PYODIDE_LOCK ?? "";

const INSTALL = `
import gc, shutil
gc.disable()  # until the game begins: nearly all that is made now is kept
import micropip
shutil.unregister_unpack_format("whl")
shutil.register_unpack_format("whl", [".whl"], lambda file, target: unpack(file, str(target)))
await micropip.install(f"emfs:{wheel}", deps=False)
del unpack  # a snapshot cannot hold it
from beamwright.app import page
page.prepare()`;

/**
 * Starts Python, has micropip install the engine's wheel, and returns the way in.
 * @param {Files} files
 * @param {{ wheelName: string, wantsSnapshot: boolean, onPythonUp: () => void }} options
 * @returns {Promise<{ engine: Engine, snapshot: Snapshot | null }>}
 */
export async function startEngine(files, { wheelName, wantsSnapshot, onPythonUp }) {
  const pyodide = await startPython(files, { _makeSnapshot: wantsSnapshot });
  onPythonUp();
  await install(pyodide, files.wheel, `/tmp/${wheelName}`);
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
  const pyodide = await startPython(files, options);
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
  const { FS, globals } = pyodide;
  FS.writeFile(path, wheel, { canOwn: true });
  /** @type {(file: string, target: string) => void} */
  const unpackFile = (file, target) => unpack(FS, FS.readFile(file), target);
  globals.set("wheel", path);
  globals.set("unpack", unpackFile);
  return pyodide.runPythonAsync(INSTALL);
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
 * @param {Files} files
 * @param {PyodideConfig} options
 */
async function startPython(files, options) {
  // Pyodide switches stacks where it can. We never need that, and Chromium's heap profiler, which
  // is on in some sessions, reads past the end of such a stack and crashes the tab.
  Reflect.deleteProperty(WebAssembly, "Suspending");
  const compiled = WebAssembly.compile(files.wasm);
  // The loader fetches its WebAssembly, which we have already: "#" hides the name that it appends.
  const nothing = `${URL.createObjectURL(new Blob())}#`;
  const stdlib = URL.createObjectURL(new Blob([files.stdlib]));
  try {
    const loading = loadPyodide({
      indexURL: nothing,
      packageBaseUrl: nothing,
      stdLibURL: stdlib,
      lockFileContents: LOCK_FILE,
      createPyodideModule: (settings) => createModule(settings, compiled),
      ...options,
    });
    const [pyodide] = await Promise.all([loading, compiled]);
    return pyodide;
  } finally {
    URL.revokeObjectURL(stdlib);
  }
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
  const page = pyodide.pyimport("beamwright.app.page").start();
  return {
    dispatch: page.dispatch.copy(),
    frame: page.frame.copy(),
    storagePrefix: page.storage_prefix,
  };
}

globalThis.beamwrightRuntime = { startEngine, resumeEngine };
