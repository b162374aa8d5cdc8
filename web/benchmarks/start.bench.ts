/** From a blank page in a new browser profile to the example's standings, over loopback. */

import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { engineData } from "../build/engine-data.ts";
import { readFolder } from "../build/files.ts";
import { PACKAGE, PYODIDE } from "../build/paths.ts";
import { openEngine } from "../tests/support/engine.ts";
import { expect, test } from "../tests/support/fixtures.ts";
import { serve } from "../tests/support/server.ts";
import { median, report, spread } from "./figures.ts";

const RUNS = 7;
/** A new Chromium window is busy with its own interface at first. */
const SETTLE_MS = 2000;

/** Pyodide as npm ships it, with the engine as source, as a wheel would hold it. */
const STOCK_WORKER = `
  import { loadPyodide } from "./pyodide.mjs";
  onmessage = async ({ data }) => {
    const archive = fetch("berger.zip").then((response) => response.arrayBuffer());
    const python = await loadPyodide({ packageBaseUrl: location.href });
    python.unpackArchive(await archive, "zip", { extractDir: "berger" });
    postMessage(JSON.parse(python.pyimport("berger.bridge").handle("ranking.standings", data).get(0)));
  };`;

function stockSite(folder: string) {
  cpSync(PYODIDE, folder, { recursive: true });
  writeFileSync(
    join(folder, "berger.zip"),
    zipSync(readFolder(PACKAGE, (path) => /\.(py|mo|json)$/.test(path))),
  );
  writeFileSync(join(folder, "worker.js"), STOCK_WORKER);
  writeFileSync(join(folder, "index.html"), "<title>Stock Pyodide</title>");
  return serve(folder);
}

/** What the busiest tab's process has used, with its workers and compiler threads. */
async function tabCpuMs(browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return (
    1000 * Math.max(...processInfo.filter(({ type }) => type === "renderer").map(({ cpuTime }) => cpuTime))
  );
}

test("start-up against stock Pyodide", async ({ browser, host }, { outputDir }) => {
  const args = { event: engineData().example.event, lang: "en" };
  const stockHost = await stockSite(outputDir);

  async function ours(page) {
    await openEngine(page);
    return page.evaluate(
      async (args) => [await engine.call("ranking.standings", args), performance.now() - engineCreated],
      args,
    );
  }

  async function stock(page) {
    await page.goto(stockHost.url);
    return page.evaluate(async (args) => {
      const start = performance.now();
      const worker = new Worker("worker.js", { type: "module" });
      worker.postMessage(JSON.stringify(args));
      const { data } = await new Promise((resolve) => worker.addEventListener("message", resolve));
      return [data, performance.now() - start];
    }, args);
  }

  const times = { ours: [], stock: [] };
  const cpu = { ours: [], stock: [] };
  for (let run = 0; run < RUNS; run++) {
    for (const [name, start] of Object.entries({ ours, stock })) {
      const context = await browser.newContext({ baseURL: host.url });
      const page = await context.newPage();
      await page.waitForTimeout(SETTLE_MS);
      const [answer, ms] = await start(page);
      cpu[name].push(await tabCpuMs(browser));
      await context.close();
      expect(answer.value).toEqual(engineData().example.answers.en.standings);
      times[name].push(ms);
    }
  }
  stockHost.close();
  report("Berger", spread(times.ours));
  report("Stock Pyodide with the same engine", spread(times.stock));
  report("Ratio (goal: 3)", (median(times.stock) / median(times.ours)).toFixed(2));
  report(
    "CPU time of the tab, Berger and stock",
    `${median(cpu.ours).toFixed(0)} and ${median(cpu.stock).toFixed(0)} ms`,
  );
});
