/** The browser's Python is cut down and loads in parts, so every reader and writer is tried in it. */

import { engineData } from "../../build/engine-data.ts";
import { openEngine } from "../support/engine.ts";
import { expect, test } from "../support/fixtures.ts";
import { answeredFiles, sample } from "../support/samples.ts";

const packsOf = (host) => host.requested.flatMap((path) => /^engine\/(\w+)/.exec(path)?.[1] ?? []).sort();
const FIRST_DOWNLOAD = ["core", "python", "worker"];

async function expectSameAnswers(call, files) {
  for (const { name, content, reading, standings } of files) {
    expect(await call("reading.read", { file: name, lang: "ru" }, content), name).toEqual(reading);
    if (!standings) continue;
    const { event } = reading.value.preview;
    expect(await call("ranking.standings", { event, lang: "ru" }), name).toEqual(standings);
  }
}

test("every format and encoding reads as it does outside the browser", async ({ page, host }) => {
  const call = await openEngine(page);
  const samples = answeredFiles("samples");
  expect(samples.filter(({ standings }) => !standings?.value)).toEqual([]);

  await call("reading.read", { encoding: "utf-8" }, sample("crosstable.csv"));
  expect(packsOf(host)).toEqual(FIRST_DOWNLOAD);

  await expectSameAnswers(call, samples);
  expect(packsOf(host)).toEqual([...FIRST_DOWNLOAD, "encodings", "standard", "workbooks"].sort());

  const koi8 = Buffer.from("\xe1\xce\xce\xc1 - Bob 1:0\n", "latin1");
  const { value } = await call("reading.read", { encoding: "koi8-u" }, koi8);
  expect(value.preview.event.players[0].name).toBe("Анна");
});

test("the acceptance cases read and rank as they do outside the browser", async ({ page }) => {
  const files = answeredFiles("shared");
  test.skip(!files.length, "there is no ../shared");
  await expectSameAnswers(await openEngine(page), files);
});

test("every export is written, and its tables read back", async ({ page }) => {
  const call = await openEngine(page);
  const event = structuredClone(engineData().example.event);
  event.players[0].name = "侯逸凡";
  for (const format of ["json", "trf26", "trf16", "xlsx", "csv", "html", "markdown", "text"]) {
    const { bytes } = await call("export.file", { event, format, bergerOrder: true, lang: "ru" });
    if (format === "text") {
      expect(bytes.toString()).toContain("侯逸凡");
      continue;
    }
    const { value } = await call("reading.read", {}, bytes);
    const { rows } = (await call("ranking.standings", { event: value.preview.event })).value;
    expect([rows[0].name, rows[0].points, rows[0].figures], format).toEqual(["侯逸凡", "4", ["9"]]);
  }
});

test("a part that cannot be downloaded is named, and the same call works later", async ({ page, host }) => {
  const call = await openEngine(page);
  host.refuses = (path) => path.startsWith("engine/workbooks");
  const { problems } = await call("reading.read", { lang: "ru" }, sample("crosstable.xlsx"));
  expect(problems).toEqual([{ code: "part-not-loaded", text: expect.stringContaining("подключение") }]);
  host.refuses = () => false;
  expect((await call("reading.read", {}, sample("crosstable.xlsx"))).value.preview.event.games).toHaveLength(
    6,
  );
});

test("a big file is read in the second worker, with progress", async ({ page }) => {
  await openEngine(page);
  const { games, shares } = await page.evaluate(async () => {
    const game = (n) => `[White "A${n}"]\n[Black "B${n}"]\n[Result "1-0"]\n\n{${"x".repeat(20_000)}} 1-0\n\n`;
    const data = new TextEncoder().encode(Array.from({ length: 400 }, (_, n) => game(n)).join(""));
    const shares = [];
    const { value } = await engine.call(
      "reading.read",
      { lang: "en" },
      { data, onProgress: (s) => shares.push(s) },
    );
    return { games: value.preview.event.games.length, shares };
  });
  expect([games, page.workers().length]).toEqual([400, 2]);
  expect(shares.length).toBeGreaterThan(0);
});

test("an exception in Python fails one call and no more", async ({ page }) => {
  const call = await openEngine(page);
  await expect(call("ranking.no-such-operation", {})).rejects.toThrow("no-such-operation");
  const { event, answers } = engineData().example;
  expect((await call("ranking.standings", { event })).value).toEqual(answers.en.standings);
});
