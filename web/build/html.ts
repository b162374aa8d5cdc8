/** What the build adds to the page's HTML. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { WEB } from "./paths.ts";

const EARLY = readFileSync(join(WEB, "build", "early.js"), "utf8").replace(/^ *(\/\/.*)?|\r/gm, "");

/** Lets the security policy allow one inline script or style. */
export const hashSource = (code: string) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`;

export function insertBefore(html: string, mark: string, addition: string): string {
  const at = html.lastIndexOf(mark);
  if (at < 0) throw new Error(`index.html lacks ${mark}`);
  return html.slice(0, at) + addition + html.slice(at);
}

/** Adds the early script, and the policy that keeps the page from reaching any other origin. */
export function guarded(
  html: string,
  sources: { default: string; script: string; style: string },
  polyfills = "",
): string {
  const policy = [
    `default-src ${sources.default}`,
    `script-src ${sources.script} ${hashSource(EARLY)} 'wasm-unsafe-eval'`,
    `style-src ${sources.style}`,
    `worker-src ${sources.default} blob:`,
    `img-src 'self' data: blob:`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const withPolicy = insertBefore(
    html,
    "<title>",
    `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n    `,
  );
  return insertBefore(withPolicy, "</body>", `<script data-polyfills="${polyfills}">${EARLY}</script>\n`);
}
