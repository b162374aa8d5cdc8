/** Adds to the page all else that the site holds. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { bundleScript } from "./bundle.ts";
import { digest } from "./cache.ts";
import { engineData } from "./engine-data.ts";
import { engineFiles } from "./engine-files.ts";
import { readFolder, writeFolder } from "./files.ts";
import { guarded } from "./html.ts";
import { notices } from "./notices.ts";
import { offlineFiles } from "./offline.ts";
import { pages } from "./pages.ts";
import { SITE, WEB } from "./paths.ts";
import { singleFile } from "./single-file.ts";

export const site = (): Plugin => ({
  name: "berger:site",
  async writeBundle() {
    const polyfills = await bundleScript(join(WEB, "build", "polyfills.ts"));
    const polyfillsPath = `assets/polyfills-${digest(polyfills).slice(0, 8)}.js`;
    const sources = { default: "'self'", script: "'self'", style: "'self'" };
    const shell = guarded(readFileSync(join(SITE, "index.html"), "utf8"), sources, polyfillsPath);
    const calculators = await pages(shell);
    writeFolder(SITE, {
      ...calculators,
      [polyfillsPath]: polyfills,
      ...Object.fromEntries((await engineFiles()).map(({ path, content }) => [path, content])),
      ...engineData().reference,
      "licences.txt": notices(),
    });
    writeFolder(SITE, await offlineFiles(readFolder(SITE), Object.keys(calculators)));
    // Not cached for offline use: it would double the download, and adds nothing to an installed page.
    writeFolder(SITE, { "berger.html": await singleFile() });
  },
});
