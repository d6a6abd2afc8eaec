// node bundle.js ENTRY: prints a script or style sheet as one minified text.
// Standard input is a JSON object: the texts that the source reads as process.env.NAME.

import { readFileSync } from "node:fs";
import { build } from "esbuild";

/** @type {Record<string, string>} */
const constants = JSON.parse(readFileSync(0, "utf8"));
const defined = Object.entries(constants).map(([name, text]) => [
  `process.env.${name}`,
  JSON.stringify(text),
]);

const { outputFiles } = await build({
  entryPoints: process.argv.slice(2),
  bundle: true,
  minify: true,
  write: false,
  target: ["chrome111", "firefox121", "safari16.4"],
  loader: { ".woff2": "dataurl" },
  // Pyodide reaches for these only under Node.
  external: ["node:*", "ws"],
  define: { "import.meta.url": "location.href", ...Object.fromEntries(defined) },
  logLevel: "error",
});
process.stdout.write(outputFiles[0]?.text ?? "");
