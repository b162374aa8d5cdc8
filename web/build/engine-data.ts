/** Asks this machine's Python for what the engine contributes to the site. */

import { execFileSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { once } from "./cache.ts";
import { PYTHON, ROOT, WEB } from "./paths.ts";

/** The engine's dependencies, by the pack that the page downloads when it first needs one of them. */
export const LIBRARY_PACKS = {
  workbooks: ["openpyxl", "et-xmlfile", "xlrd", "defusedxml"],
  encodings: ["chardet"],
  widths: ["wcwidth"],
  pairing: ["gacrux", "networkx"],
};

export interface Library {
  name: string;
  version: string;
  /** Where each file is, by its path under site-packages. */
  sources: Record<string, string>;
  licence: string;
}

interface EngineData {
  example: { event: unknown; answers: unknown };
  reference: Record<string, string>;
  libraries: Library[];
  pythonLicence: string;
}

export function python(script: string, ...args: string[]): string {
  // pip passes the packages of an isolated build through PYTHONPATH, so it must be kept.
  const path = [join(ROOT, "src"), process.env.PYTHONPATH ?? []].flat().join(delimiter);
  return execFileSync(PYTHON, [script, ...args], {
    env: { ...process.env, PYTHONPATH: path },
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
}

/** Also compiles the message catalogues, which the engine needs in order to answer in Russian. */
export const engineData = once((): EngineData => {
  python(join(ROOT, "scripts", "catalogues.py"), "compile");
  return JSON.parse(python(join(WEB, "build", "engine_data.py"), ...Object.values(LIBRARY_PACKS).flat()));
});
