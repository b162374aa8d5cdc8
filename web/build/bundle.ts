import expandIs from "@csstools/postcss-is-pseudo-class";
import { build, type InlineConfig, type Rolldown } from "vite";
import { WEB } from "./paths.ts";

/** The oldest browsers that the page is built for. The engine needs newer ones. */
export const BROWSERS = ["safari14", "ios14", "chrome87", "firefox84"];
export const ENGINE_BROWSERS = ["safari16.4", "ios16.4", "chrome112", "firefox115"];

/**
 * Chrome 87 lacks :is(). Vite would add :-webkit-any(), which newer browsers also obey, with another
 * specificity. So the selectors are written out, and Vite is told of a Chrome that needs no help.
 */
export const STYLES = { postcss: { plugins: [expandIs()] } };
export const STYLE_BROWSERS = BROWSERS.map((browser) => browser.replace("chrome87", "chrome88"));

/** A module and all that it imports, as one classic script. */
export async function bundleScript(entry: string, settings: InlineConfig = {}): Promise<string> {
  const result = await build({
    configFile: false,
    root: WEB,
    publicDir: false,
    logLevel: "error",
    ...settings,
    build: {
      write: false,
      target: settings.build?.target ?? BROWSERS,
      cssCodeSplit: false,
      modulePreload: false,
      // Pyodide imports these only when it runs under Node.
      rolldownOptions: { input: entry, external: [/^node:/, "ws"], output: { format: "iife" } },
    },
  });
  return (result as Rolldown.RolldownOutput).output[0].code;
}
