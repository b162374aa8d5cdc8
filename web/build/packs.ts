/** Sorts the Python code into packs: "core" starts the engine, and the others load when needed. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compile, modulesLoadedBy, standardLibrary } from "./bytecode.ts";
import { engineData, LIBRARY_PACKS, type Library } from "./engine-data.ts";
import { type Files, pick, readFolder } from "./files.ts";
import { pairingSources } from "./pairing-pack.ts";
import { PACKAGE, WEB } from "./paths.ts";
import { wholeStandardLibrary } from "./standard-library.ts";

/** Loaded by name or from inside a function of the standard library, where no scan of ours sees it. */
const HIDDEN_IMPORTS = [
  ...["ascii", "cp437", "cp866", "cp1251", "cp1252", "koi8_r", "latin_1"].map((name) => `encodings.${name}`),
  ...["8_sig", "16", "16_be", "16_le"].map((name) => `encodings.utf_${name}`),
  "heapq",
  "locale",
  "struct",
];

/** Only workbooks need these, and they need the late packs anyway. */
const LATE_IMPORTS = /^(zipfile|xml)\b/;

/** Most of wcwidth: how each brand of terminal draws emoji. */
const TERMINAL_TABLES = /^wcwidth\/table_grapheme_overrides\/_known_/;

const moduleName = (path: string) => path.replace(/(\/__init__)?\.pyc?$/, "").replaceAll("/", ".");

function engineSources(): Files {
  const files = readFolder(PACKAGE, (path) =>
    /^(?!cli\/|host\/|api\/(hosting|site)\.|revisions\/|report\/followers|api\/library\/|site\/|report\/reference\/|__main__).*(\.py|\.json|berger\.mo)$/.test(
      path,
    ),
  );
  return {
    ...Object.fromEntries(Object.entries(files).map(([path, content]) => [`berger/${path}`, content])),
    "runner.py": readFileSync(join(WEB, "src", "engine", "worker", "runner.py")),
  };
}

function importsOf(sources: Files): string[] {
  const text = Object.values(pick(sources, (path) => path.endsWith(".py"))).join("\n");
  return Array.from(text.matchAll(/^ *(?:from|import) ([\w.]+)/gm), (match) => match[1] ?? "").filter(
    (name) => !LATE_IMPORTS.test(name),
  );
}

function librarySources(libraries: Library[]): Files {
  const sources = libraries
    .flatMap((library) => Object.entries(library.sources))
    .filter(([path]) => !TERMINAL_TABLES.test(path));
  return Object.fromEntries(sources.map(([path, location]) => [path, readFileSync(location)]));
}

export async function packs(): Promise<Record<string, Files>> {
  const { libraries } = engineData();
  const sources = engineSources();
  const standard = await standardLibrary();
  // By the whole library's names, so that the build fails if the engine imports a module that was left out.
  const standardNames = new Set(Object.keys(wholeStandardLibrary()).map(moduleName));
  const imports = new Set([...importsOf(sources), ...HIDDEN_IMPORTS]);
  const early = new Set(await modulesLoadedBy([...imports].filter((name) => standardNames.has(name)).sort()));

  const late: Record<string, Files> = { standard: pick(standard, (path) => !early.has(moduleName(path))) };
  for (const [pack, names] of Object.entries(LIBRARY_PACKS)) {
    const whole = librarySources(libraries.filter(({ name }) => names.includes(name)));
    late[pack] = await compile(pack === "pairing" ? pairingSources(whole) : whole);
  }
  const packOfModule = Object.entries(late).flatMap(([pack, files]) =>
    Object.keys(files).map((path) => [moduleName(path), pack]),
  );
  const core = {
    ...pick(standard, (path) => early.has(moduleName(path))),
    ...(await compile(sources)),
    "late_modules.json": Buffer.from(JSON.stringify(Object.fromEntries(packOfModule))),
  };
  return { core, ...late };
}
