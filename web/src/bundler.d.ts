// Declares what the bundler provides.

/** Each `process.env.NAME` is replaced by a text from the build. */
declare const process: { env: Record<string, string | undefined> };

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
