/** Starts Pyodide from files that the page downloads. */

import "./apple";
import "./classic";
import { unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error Pyodide ships no types for this module
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { Start } from "./messages";

type FileSystem = PyodideAPI["FS"];

/** Every pack is unpacked into this one folder, so that a package may be split between packs. */
const LIBRARY = "/engine";
// Pyodide needs addresses. These are never fetched: see supply.
const NOWHERE = "https://engine.invalid/";

export function unpack(pack: ArrayBuffer, fs: FileSystem): void {
  const files = unzipSync(new Uint8Array(pack));
  for (const [path, content] of Object.entries(files)) {
    const target = `${LIBRARY}/${path}`;
    fs.mkdirTree(target.slice(0, target.lastIndexOf("/")));
    fs.writeFile(target, content);
  }
}

/**
 * Pyodide fetches its wasm, which the page sends, and the standard library, whose place the core pack takes.
 * Rejects if the wasm does not compile, which Pyodide would only log, and then never settle.
 */
function supply(files: Promise<Start>): Promise<never> {
  globalThis.fetch = async () => new Response();
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_response, imports) => {
      const instance = files.then(({ python }) => WebAssembly.instantiate(python, imports));
      instance.catch(reject);
      return instance;
    };
  });
}

/** Sets Pyodide's script up at once, while the files are on their way. */
export function startPython(files: Promise<Start>): Promise<PyodideAPI> {
  return Promise.race([
    supply(files),
    loadPyodide({
      indexURL: NOWHERE,
      packageBaseUrl: NOWHERE,
      lockFileContents: JSON.stringify({ info, packages: {} }),
      createPyodideModule,
      env: { PYTHONPATH: LIBRARY },
      fsInit: async (fs) => unpack((await files).core, fs),
    }),
  ]);
}
