/** From the address to a coefficient of the visitor's own results, on a slow line with an empty cache. */

import { test } from "../tests/support/fixtures.ts";
import { report, spread } from "./figures.ts";

const RUNS = 5;
const BYTES_A_SECOND = 1_600_000 / 8;
const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};

/** In the page: enters two results as soon as there is a table, and notes when their coefficient is painted. */
function visit() {
  window.times = new Promise((resolve) => {
    let table: number | undefined;
    requestAnimationFrame(function look() {
      const cells = document.querySelectorAll('[data-cell="0 1 1"], [data-cell="1 2 1"]');
      if (table && document.querySelector(".crosstable td.figure")?.textContent === "1") {
        return setTimeout(() => resolve({ table, answer: performance.now() }));
      }
      if (!table && cells.length === 2 && (window.takeEarlyTaps || document.readyState === "complete")) {
        table = performance.now();
        for (const cell of cells) cell.click();
      }
      requestAnimationFrame(look);
    });
  });
}

test("the first answer at 1.6 Mbit/s and 150 ms, from a host that does not compress", async ({
  browser,
  host,
}) => {
  const runs = [];
  while (runs.length < RUNS) {
    const page = await browser.newPage({ locale: "ru-RU", viewport: { width: 360, height: 640 } });
    await page.addInitScript(visit);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
    await page.goto(host.url);
    runs.push(await page.evaluate(() => window.times));
    await page.close();
  }
  report("To a table that takes taps", spread(runs.map(({ table }) => table)));
  report("To the coefficient (goal: 2,000 ms)", spread(runs.map(({ answer }) => answer)));
});
