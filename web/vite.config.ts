import { defineConfig } from "vite";
import { BROWSERS, STYLE_BROWSERS, STYLES } from "./build/bundle.ts";
import { SITE } from "./build/paths.ts";
import { site } from "./build/site.ts";
import { virtualModules } from "./build/virtual-modules.ts";

export default defineConfig({
  base: "./",
  plugins: [virtualModules(), site()],
  css: STYLES,
  build: {
    outDir: SITE,
    emptyOutDir: true,
    target: BROWSERS,
    cssTarget: STYLE_BROWSERS,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      // The first screen's script lists every other file, so their names are kept short.
      output: { chunkFileNames: "assets/[hash].js", assetFileNames: "assets/[hash][extname]" },
    },
  },
});
