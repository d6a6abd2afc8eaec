// Starts Python, for the page or for the worker, afresh or from a snapshot of its memory.
// Pyodide's options for snapshots are private, so try them again before changing its version.

/** @import { PyodideAPI, PyodideConfig } from "pyodide" */
/** @import { Bytes, Engine, Files, Program, Searcher, Snapshot, StartedEngine } from "./types.js" */

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { unpack } from "./unpack.js";

/** @type {string} Set by the build: Pyodide's lock file, with no packages in it. */
const LOCK_FILE = process.env.PYODIDE_LOCK ?? "";
const LIBRARY = "/lib/python";
const PAGE = "beamwright.app.page";
const WORKER = "beamwright.worker";

/**
 * Starts Python afresh, has micropip install the engine's wheel, and begins the game.
 * @param {Promise<Files>} files Pyodide's script sets itself up while they arrive
 * @param {{ wheelName: string, wantsSnapshot: boolean, onPythonStarted: () => void }} options
 * @returns {Promise<StartedEngine>}
 */
export async function startEngine(files, { wheelName, wantsSnapshot, onPythonStarted }) {
  const compiling = files.then(compile);
  const pyodide = await startPython(compiling, { _makeSnapshot: wantsSnapshot });
  onPythonStarted();
  const program = await compiling;
  await installWheel(pyodide, program.wheel, `/tmp/${wheelName}`);
  pyodide.pyimport(PAGE).prepare();
  // The copy is made before the game begins, so that it holds nothing of a player.
  const memory = wantsSnapshot ? copyMemory(pyodide) : null;
  const snapshot = memory && { ...(await files), memory };
  return { engine: beginGame(pyodide), program, snapshot };
}

/**
 * Begins the game from a snapshot that `startEngine` took.
 * @param {Snapshot} snapshot
 * @returns {Promise<StartedEngine>}
 */
export async function resumeEngine({ memory, ...files }) {
  const compiling = compile(files);
  const engine = beginGame(await startWithWheel(compiling, memory));
  performance.mark("resumed"); // for profilers and tests
  return { engine, program: await compiling, snapshot: null };
}

/**
 * Starts the worker's Python, and returns the function that carries out a search.
 * @param {Program} program
 * @param {Bytes} [memory] from the page's snapshot
 * @returns {Promise<Searcher>}
 */
export async function startSearcher(program, memory) {
  const pyodide = await startWithWheel(Promise.resolve(program), memory);
  memory?.buffer.transfer?.(0); // frees it now, as a worker may not collect its garbage for long
  return pyodide.pyimport(WORKER).start();
}

/**
 * @param {Files} files
 * @returns {Promise<Program>}
 */
async function compile({ wasm, stdlib, wheel }) {
  return { module: await WebAssembly.compile(wasm), stdlib, wheel };
}

/**
 * Starts Python with the wheel's files where micropip would put them. Files lie outside Python's
 * memory, so a snapshot does not hold them.
 * @param {Promise<Program>} program
 * @param {Bytes} [memory]
 */
async function startWithWheel(program, memory) {
  const options = memory ? { _loadSnapshot: memory, _snapshotDeserializer: () => null } : {};
  const pyodide = await startPython(program, options);
  // Pyodide holds its options for good, and this one is as large as its memory.
  delete Reflect.get(pyodide, "_api").config._loadSnapshot;
  unpack(pyodide.FS, (await program).wheel, pyodide.pyimport("site").getsitepackages()[0]);
  return pyodide;
}

/**
 * @param {PyodideAPI} pyodide
 * @param {Bytes} wheel
 * @param {string} path
 */
function installWheel(pyodide, wheel, path) {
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
 * @param {Promise<Program>} program
 * @param {PyodideConfig} options
 */
async function startPython(program, options) {
  // Pyodide switches stacks where it can. We never need that, and Chromium's heap profiler, which
  // is on in some sessions, reads past the end of such a stack and crashes the tab.
  Reflect.deleteProperty(WebAssembly, "Suspending");
  const compiled = program.then(({ module }) => module);
  // The loader fetches files that we have already: "#" hides the names that it appends.
  const nothing = `${URL.createObjectURL(new Blob())}#`;
  const loading = loadPyodide({
    indexURL: nothing,
    packageBaseUrl: nothing,
    lockFileContents: LOCK_FILE,
    createPyodideModule: (settings) => createModule(settings, compiled),
    // As plain files, since an import from a zip reads each module twice.
    fsInit: async (FS) => unpack(FS, (await program).stdlib, LIBRARY),
    env: { PYTHONPATH: LIBRARY },
    jsglobals: {}, // only strings cross, so Python needs nothing of the page
    ...options,
  });
  const [pyodide] = await Promise.all([loading, compiled]);
  return pyodide;
}

/**
 * Creates Pyodide's module from WebAssembly that is compiled already. If the browser refuses that,
 * Pyodide only logs a warning and waits for ever, so this rejects with the browser's error.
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
