/**
 * Pyodide compiles two small helpers that use wasm-gc, which crashes some versions of iOS from 18.3. Each has a
 * fallback in JavaScript, taken when it does not compile. In a worker an iPad cannot be told from a Mac, so
 * Safari on a Mac takes the fallbacks too. This must run before Pyodide's script does.
 */

const HELPERS = /trampoline_call|Jsv_GetError_import/;
const { userAgent } = navigator;

function refuseHelper(bytes: AllowSharedBufferSource): void {
  if (HELPERS.test(new TextDecoder().decode(bytes))) throw new WebAssembly.CompileError("wasm-gc is avoided");
}

if (/iPhone|iPad|iPod|Macintosh/.test(userAgent) && !/Chrome\/|Firefox\//.test(userAgent)) {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseHelper(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      refuseHelper(bytes);
      return new Module(bytes);
    },
  });
}
