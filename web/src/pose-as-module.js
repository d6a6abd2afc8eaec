// Pyodide refuses to load in a classic worker, but a page opened from disk can start no other kind.
// Pyodide takes a worker for a module if `importScripts` throws, so this must run before it does.

if ("importScripts" in globalThis) {
  Reflect.set(globalThis, "importScripts", () => {
    throw new TypeError("This worker imports no scripts.");
  });
}
