// node run-python.js SCRIPT FOLDER: awaits the script's main() inside Pyodide, working in FOLDER.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
if (!script || !folder) throw new Error("Usage: node run-python.js SCRIPT FOLDER");

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/mounted", folder);
pyodide.FS.chdir("/mounted");
try {
  await pyodide.runPythonAsync(`${readFileSync(script, "utf8")}\nawait main()`);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
