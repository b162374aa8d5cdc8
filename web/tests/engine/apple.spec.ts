import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { engineData } from "../../build/engine-data.ts";
import { SITE } from "../../build/paths.ts";
import { openEngine } from "../support/engine.ts";
import { expect, test } from "../support/fixtures.ts";

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3";
const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)";
const DEVICES = {
  iPhone: [`Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) ${WEBKIT} Mobile/15E148 Safari/604.1`, []],
  "iPad, which says that it is a Mac,": [`${MAC} ${WEBKIT} Safari/605.1.15`, []],
  "Chrome on a Mac": [
    `${MAC} AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36`,
    ["Jsv_GetError_import", "trampoline_call"],
  ],
};

/** Notes each small module that is compiled, by its first export. Emscripten's own wrappers export "f". */
const SPY = `{
  globalThis.helpers = [];
  const { compile, Module } = WebAssembly;
  const note = (module) => {
    const name = Module.exports(module)[0]?.name;
    if (name && name !== "f") helpers.push(name);
    return module;
  };
  WebAssembly.compile = (bytes) => compile(bytes).then(note);
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
}`;

for (const [device, [userAgent, helpers]] of Object.entries(DEVICES)) {
  test.describe(() => {
    test.use({ userAgent });
    test(`${device} ranks with ${helpers.length} of Pyodide's wasm-gc helpers`, async ({ page, context }) => {
      await context.route("**/engine/worker-*", (route) => {
        const script = gunzipSync(
          readFileSync(join(SITE, "engine", route.request().url().split("/").at(-1))),
        );
        return route.fulfill({ body: gzipSync(SPY + script) });
      });
      const call = await openEngine(page);
      const { event, answers } = engineData().example;
      expect((await call("ranking.standings", { event })).value).toEqual(answers.en.standings);
      await expect(call("ranking.no-such-operation", {})).rejects.toThrow("no-such-operation");
      expect(await page.workers()[0].evaluate("helpers.sort()")).toEqual(helpers);
    });
  });
}
