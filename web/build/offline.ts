/** Makes a finished site installable and able to work offline. */

import { join } from "node:path";
import { bundleScript } from "./bundle.ts";
import { digest } from "./cache.ts";
import type { Files } from "./files.ts";
import { insertBefore } from "./html.ts";
import { WEB } from "./paths.ts";

const INSTALLABLE = `<link rel="manifest" href="manifest.json" />
    <link rel="icon" href="icons/icon.svg" />
    <link rel="apple-touch-icon" href="icons/icon-192.png" />`;

/** The service worker that keeps these files, and the calculator's pages marked with the version that they make. */
export async function offlineFiles(site: Files, pages: string[]): Promise<Record<string, string>> {
  const version = digest(...Object.entries(site).flat()).slice(0, 16);
  const tags = `  <meta name="berger-version" content="${version}" />\n    ${INSTALLABLE}\n  `;
  // The page comes last, and shows by its version that the host did not change releases half way.
  const paths = [...Object.keys(site).filter((path) => path !== "index.html"), "index.html"];
  const marked = (path: string) => insertBefore(Buffer.from(site[path] ?? []).toString(), "</head>", tags);
  return {
    ...Object.fromEntries(pages.map((path) => [path, marked(path)])),
    "sw.js": await bundleScript(join(WEB, "src", "sync", "offline", "service-worker.ts"), {
      define: { VERSION: JSON.stringify(version), FILES: JSON.stringify(paths) },
    }),
  };
}
