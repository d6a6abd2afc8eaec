// Pyodide, bundled as one classic script: those run from file:// and under any content type.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** @type {string} Set by the build: Pyodide's lock file, with no packages in it. */
const LOCK_FILE = process.env.PYODIDE_LOCK ?? "";

/**
 * Starts Python, has micropip install the engine's wheel, and returns the way in.
 * @param {Record<"wasm" | "stdlib" | "wheel", Blob>} files
 * @param {string} wheelName
 * @param {() => void} onPythonUp
 * @returns {Promise<import("./types.js").Engine>}
 */
export async function startEngine(files, wheelName, onPythonUp) {
  // Pyodide switches stacks where it can. We never need that, and Chromium's heap profiler, which
  // is on in some sessions, reads past the end of such a stack and crashes the tab.
  Reflect.deleteProperty(WebAssembly, "Suspending");
  const wasm = URL.createObjectURL(new Blob([files.wasm], { type: "application/wasm" }));
  const stdlib = URL.createObjectURL(files.stdlib);
  const pyodide = await loadPyodide({
    indexURL: `${wasm}#`, // the loader appends a file name, which "#" makes harmless
    stdLibURL: stdlib,
    lockFileContents: LOCK_FILE,
    packageBaseUrl: `${wasm}#`,
    createPyodideModule: createModule,
  });
  URL.revokeObjectURL(wasm);
  URL.revokeObjectURL(stdlib);
  onPythonUp();

  pyodide.FS.writeFile(`/tmp/${wheelName}`, new Uint8Array(await files.wheel.arrayBuffer()));
  const page = await pyodide.runPythonAsync(`
import micropip
await micropip.install("emfs:/tmp/${wheelName}", deps=False)
from beamwright.app.page import start
start()`);
  return {
    dispatch: page.dispatch.copy(),
    frame: page.frame.copy(),
    storagePrefix: page.storage_prefix,
  };
}

/**
 * Pyodide only logs a warning when its WebAssembly is refused, and then never settles.
 * So the browser's own verdict is raced against it.
 * @type {typeof createPyodideModule}
 */
function createModule(settings) {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (...parts) => {
      WebAssembly.instantiateStreaming = instantiate;
      const instance = instantiate(...parts);
      instance.catch(reject);
      return instance;
    };
    createPyodideModule(settings).then(resolve, reject);
  });
}

globalThis.beamwrightRuntime = { startEngine };
