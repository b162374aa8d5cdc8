/** Modules that the build computes. Their types are in src/engine/virtual.d.ts. */

import { join } from "node:path";
import type { Plugin } from "vite";
import { once } from "./cache.ts";
import { engineData, python } from "./engine-data.ts";
import { engineFiles } from "./engine-files.ts";
import { WEB } from "./paths.ts";

const firstAnswerWords = once((): unknown => {
  engineData(); // compiles the catalogues
  return JSON.parse(python(join(WEB, "build", "first_answer_words.py")));
});

const MODULES: Record<string, () => Promise<object>> = {
  "virtual:example": async () => ({ event: engineData().example.event }),
  "virtual:first-answer-words": async () => ({ translations: firstAnswerWords() }),
  "virtual:engine-files": async () => ({
    paths: Object.fromEntries((await engineFiles()).map(({ name, path }) => [name, path])),
    sizes: Object.fromEntries((await engineFiles()).map(({ name, unpackedBytes }) => [name, unpackedBytes])),
  }),
};

export const virtualModules = (): Plugin => ({
  name: "berger:virtual-modules",
  resolveId: (id) => (Object.hasOwn(MODULES, id) ? `\0${id}` : null),
  async load(id) {
    const exports = id.startsWith("\0") && (await MODULES[id.slice(1)]?.());
    if (!exports) return null;
    return Object.entries(exports)
      .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
      .join("\n");
  },
});
