import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** Each imports only those after it. */
const LAYERS = ["view", "sync", "engine", "document"];
const SOURCE = new URL("../src/", import.meta.url);

const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.tsx?$/.test(path));

function importsOf(file: string): string[] {
  const text = readFileSync(new URL(file, SOURCE), "utf8");
  return [...text.matchAll(/(?:from |import\(|import )"(\.[^"]*)"/g)].flatMap(([, target]) => {
    const path = posix.join(posix.dirname(file), target);
    return ["", ".ts", ".tsx", "/index.ts", "/index.tsx"]
      .map((end) => path + end)
      .filter((each) => files.includes(each));
  });
}

const imports = files.flatMap((file) => importsOf(file).map((target) => [file, target]));

function firstCircle(edges: string[][]): string[] {
  const cleared = new Set<string>();
  function walk(node: string, path: string[]): string[] {
    if (path.includes(node)) return [...path.slice(path.indexOf(node)), node];
    if (cleared.has(node)) return [];
    for (const [from, to] of edges) {
      const circle = from === node && to !== node ? walk(to, [...path, node]) : [];
      if (circle.length) return circle;
    }
    cleared.add(node);
    return [];
  }
  return edges.map(([from]) => walk(from, [])).find((circle) => circle.length) ?? [];
}

const layerOf = (file: string) => LAYERS.indexOf(file.split("/")[0]);

test("a layer imports only those below it", () => {
  expect(files.filter((file) => file.includes("/") && layerOf(file) < 0)).toEqual([]);
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(([from, to]) => layerOf(to) < layerOf(from))).toEqual([]);
});

test("no files, and no folders of the view, import each other in a circle", () => {
  const folderOf = (file: string) => (file.startsWith("view/") ? file.split("/", 2).join("/") : file);
  expect(firstCircle(imports)).toEqual([]);
  expect(firstCircle(imports.map((pair) => pair.map(folderOf)))).toEqual([]);
});
