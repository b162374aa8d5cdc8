/** The engine's client on a blank page of the site, for tests that need no view. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { bundleScript } from "../../build/bundle.ts";
import { once } from "../../build/cache.ts";
import { SITE, WEB } from "../../build/paths.ts";

/** The client, bundled to load the files that the built site holds. */
const clientScript = once(() => {
  const files = readdirSync(join(SITE, "engine"));
  const paths = Object.fromEntries(files.map((file) => [file.split("-")[0], `engine/${file}`]));
  const modules = {
    "virtual:engine-files": `export const paths = ${JSON.stringify(paths)}, sizes = {};`,
    "virtual:entry": `import { createEngine } from ${JSON.stringify(join(WEB, "src/engine/client.ts"))};
      window.engineCreated = performance.now();
      window.engine = createEngine();`,
  };
  return bundleScript("virtual:entry", {
    plugins: [{ name: "test", resolveId: (id) => (id in modules ? id : null), load: (id) => modules[id] }],
  });
});

/** Leaves the client in window.engine, and returns a function that calls it. Bytes cross as Buffers. */
export async function openEngine(page: Page) {
  await page.route("**/blank.html", (route) =>
    route.fulfill({ contentType: "text/html", body: "<title>-</title>" }),
  );
  await page.goto("blank.html");
  await page.unrouteAll(); // or every download would pass through Playwright
  await page.addScriptTag({ content: await clientScript() });
  return async (operation: string, args: object, data?: Uint8Array) => {
    const answer = await page.evaluate(
      async ([operation, args, encoded]) => {
        const data = encoded === undefined ? undefined : Uint8Array.fromBase64(encoded);
        const { bytes, ...rest } = await window.engine.call(operation, { lang: "en", ...args }, { data });
        return { ...rest, bytes: bytes?.toBase64() };
      },
      [operation, args, data && Buffer.from(data).toString("base64")],
    );
    return { ...answer, bytes: answer.bytes && Buffer.from(answer.bytes, "base64") };
  };
}
