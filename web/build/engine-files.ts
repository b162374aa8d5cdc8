/** The engine's downloads. They are gzipped here, so that they are small on any host. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { bundleScript, ENGINE_BROWSERS } from "./bundle.ts";
import { type Content, cached, digest, once } from "./cache.ts";
import { type Files, readFolder } from "./files.ts";
import { packs } from "./packs.ts";
import { PYODIDE, WEB } from "./paths.ts";

export interface EngineFile {
  /** "worker", "python", or the name of a pack. */
  name: string;
  path: string;
  content: Buffer;
  unpackedBytes: number;
}

function workerScript(): Promise<Buffer> {
  const folder = join(WEB, "src", "engine", "worker");
  const inputs = ["package-lock.json", "build/bundle.ts"].map((path) => readFileSync(join(WEB, path)));
  return cached([...inputs, ...Object.values(readFolder(folder))], () =>
    bundleScript(join(folder, "main.ts"), {
      build: { target: ENGINE_BROWSERS },
      define: { "import.meta.url": "self.location.href" },
    }),
  );
}

/** Stored, since gzip does better on the whole; and with a fixed date, so that builds repeat. */
const archive = (files: Files) => zipSync(files, { level: 0, mtime: "2000-01-01T00:00" });

async function engineFile(name: string, extension: string, plain: Content): Promise<EngineFile> {
  const content = await cached(["gzip", plain], () => gzipSync(plain, { level: 9, memLevel: 9 }));
  const path = `engine/${name}-${digest(plain).slice(0, 10)}.${extension}.gz`;
  return { name, path, content, unpackedBytes: plain.length };
}

export const engineFiles = once(async (): Promise<EngineFile[]> => {
  const archives = Object.entries(await packs());
  return Promise.all([
    engineFile("worker", "js", await workerScript()),
    engineFile("python", "wasm", readFileSync(join(PYODIDE, "pyodide.asm.wasm"))),
    ...archives.map(([name, files]) => engineFile(name, "zip", archive(files))),
  ]);
});
