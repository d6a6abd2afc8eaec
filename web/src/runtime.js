// The entry point of the runtime: Pyodide and our use of it, bundled as one classic script.
// Classic scripts run from file:// and under any content type. The page and the worker both run it.

import "./pose-as-module.js";
import { resumeEngine, startEngine } from "./python.js";
import { serveSearches } from "./search-worker.js";

if (globalThis.document) globalThis.beamwrightRuntime = { startEngine, resumeEngine };
else serveSearches();
