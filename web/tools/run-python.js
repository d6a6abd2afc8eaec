// node run-python.js SCRIPT FOLDER [RUNTIME]: awaits the script's main() inside Pyodide, working in
// FOLDER. RUNTIME is a folder with Pyodide's files, to use in place of the stock ones.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder, indexURL] = process.argv.slice(2);
if (!script || !folder) throw new Error("Usage: node run-python.js SCRIPT FOLDER [RUNTIME]");

// What is compiled here keeps its line numbers, but not the columns, which only a source shows.
const pyodide = await loadPyodide({ indexURL, env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/mounted", folder);
pyodide.FS.chdir("/mounted");
try {
  await pyodide.runPythonAsync(`${readFileSync(script, "utf8")}\nawait main()`);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
