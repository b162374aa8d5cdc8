/** The calculator as one HTML file that works from file://. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Rolldown } from "vite";
import { BROWSERS, STYLE_BROWSERS, STYLES } from "./bundle.ts";
import { engineFiles } from "./engine-files.ts";
import { guarded, hashSource, insertBefore } from "./html.ts";
import { notices } from "./notices.ts";
import { WEB } from "./paths.ts";
import { virtualModules } from "./virtual-modules.ts";

async function bundledPage(): Promise<(extension: string) => string> {
  const { output } = (await build({
    configFile: false,
    root: WEB,
    base: "./",
    mode: "single-file",
    publicDir: false,
    logLevel: "error",
    plugins: [virtualModules()],
    css: STYLES,
    build: {
      write: false,
      target: BROWSERS,
      cssTarget: STYLE_BROWSERS,
      modulePreload: false,
      cssCodeSplit: false,
      assetsInlineLimit: Number.POSITIVE_INFINITY,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput;
  return (extension) =>
    output
      .filter(({ fileName }) => fileName.endsWith(extension))
      .map((file) => (file.type === "chunk" ? file.code : Buffer.from(file.source).toString()))
      .join("");
}

const dataUrl = (type: string, content: Buffer) => `data:${type};base64,${content.toString("base64")}`;
const inert = (id: string, text: string) => `<script type="text/plain" id="${id}">${text}</script>\n`;

export async function singleFile(): Promise<string> {
  const part = await bundledPage();
  // Either of these inside a string would end the script element early, or keep it from ending.
  const script = part(".js").replace(/<(?=\/script|!--)/gi, "\\x3c");
  const style = part(".css");
  const icon = dataUrl("image/svg+xml", readFileSync(join(WEB, "public", "icons", "icon.svg")));
  const bare = part(".html").replace(/<script type="module".*?<\/script>|<link rel="stylesheet".*?>/g, "");
  const page = guarded(bare, { default: "data:", script: hashSource(script), style: hashSource(style) });
  const styled = insertBefore(
    page,
    "</head>",
    `<link rel="icon" href="${icon}" />\n<style>${style}</style>\n`,
  );
  const files = (await engineFiles()).map(({ path, content }) =>
    inert(path, dataUrl("application/gzip", content)),
  );
  const body = [...files, inert("licences", notices()), `<script type="module">${script}</script>\n`];
  return insertBefore(styled, "</body>", body.join(""));
}
