import { readFolder } from "../build/files.ts";
import { SITE } from "../build/paths.ts";
import { openEngine } from "../tests/support/engine.ts";
import { expect, test } from "../tests/support/fixtures.ts";
import { button, firstCell, points } from "../tests/support/places.ts";
import { gzippedBytes, under } from "../tests/support/sizes.ts";
import { chooseFile, expectEngineToRank } from "../tests/support/steps.ts";
import { roundRobin, swiss } from "./events.ts";
import { report, spread } from "./figures.ts";

const CLICKS = 21;
/** For the engine to start, which would otherwise share the processor. */
const SETTLE_MS = 4000;
const PAUSE_MS = 400;
const PRESS_MS = 80;
const SCROLL_FRAMES = 300;

test("sizes, gzipped", async ({ page, host }) => {
  await page.goto("./");
  const first = ["index.html", ...under("assets", host.requested)];
  await expectEngineToRank(page);
  const all = Object.keys(readFolder(SITE, (path) => path !== "berger.html"));
  const sizes = {
    "The first screen: HTML, script and style (goal: 60 kB)": first,
    "Script and style of every view": under("assets", all),
    "Engine, as the first standings need it (goal: 5,500 kB)": under("engine", host.requested),
    "Engine, with the parts that load later": under("engine", all),
    "All that is kept for use offline": all,
    "The single file": ["berger.html"],
  };
  for (const [label, paths] of Object.entries(sizes))
    report(label, `${(gzippedBytes(paths) / 1000).toFixed(1)} kB`);
});

/** Returns a function that words the main thread's CPU time since now, which other programs hardly change. */
async function mainThreadMeter(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  return async (times: number) => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    const ms = (part) =>
      ((metrics.find(({ name }) => name === `${part}Duration`).value * 1000) / times).toFixed(1);
    return `${ms("Task")} ms (script ${ms("Script")}, style ${ms("RecalcStyle")}, layout ${ms("Layout")})`;
  };
}

/**
 * In the page: times the next click to the end of its frame, and says if the standings changed for that frame.
 * What is out of sight follows later, so that is timed too.
 */
function timeNextClick() {
  // A task queued in an animation frame runs once that frame is painted.
  const painted = () => scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
  const nextFrame = () => new Promise(requestAnimationFrame);
  const table = document.querySelector("table.standings");
  let changes = 0;
  const watcher = new MutationObserver(() => changes++);
  watcher.observe(table, { subtree: true, characterData: true });
  const click = new Promise((resolve) => addEventListener("click", resolve, { once: true, capture: true }));
  window.timing = click.then(async ({ timeStamp }) => {
    await nextFrame();
    const isSameFrame = changes > 0;
    const inSight = (await painted()) - timeStamp;
    watcher.disconnect();
    do await nextFrame();
    while (table.closest(".changed"));
    return { isSameFrame, inSight, whole: (await painted()) - timeStamp };
  });
}

for (const [players, slowdown, goal] of [
  [12, 1, "the same frame"],
  [30, 1, "none"],
  [30, 4, "80 ms"],
]) {
  test(`a click at ${players} players, CPU slowed ${slowdown} times`, async ({ page, context }) => {
    await page.goto("./");
    await chooseFile(page, { name: "event.json", content: JSON.stringify(roundRobin(players)) });
    await button(page, "Open as a new event").click();
    await expect(points(page)).toHaveCount(players);
    await page.waitForTimeout(SETTLE_MS);
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });

    await firstCell(page).hover();
    const cpu = slowdown === 1 && (await mainThreadMeter(page));
    const timings = [];
    while (timings.length < CLICKS) {
      await page.waitForTimeout(PAUSE_MS);
      await page.evaluate(timeNextClick);
      await page.mouse.down();
      await page.waitForTimeout(PRESS_MS);
      await page.mouse.up();
      timings.push(await page.evaluate(() => window.timing));
    }
    if (cpu) report("The main thread's CPU time for a click and all that follows", await cpu(CLICKS));
    const together = timings.filter(({ isSameFrame }) => isSameFrame).length;
    report("Clicks whose standings were in the click's own frame", `${together} of ${CLICKS}`);
    report(`Click to painted standings (goal: ${goal})`, spread(timings.map(({ inSight }) => inSight)));
    report("The same, with all that is out of sight", spread(timings.map(({ whole }) => whole)));
  });
}

test("a Swiss of 1,000 players in 11 rounds, from TRF", async ({ page }) => {
  const call = await openEngine(page);
  const { bytes } = await call("export.file", { event: swiss(1000, 11), format: "trf26" });
  await page.goto("./");
  await expectEngineToRank(page);
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
      window.longest = Math.max(window.longest, ...list.getEntries().map((entry) => entry.duration));
    }).observe({ type: "long-animation-frame" });
  });

  const start = performance.now();
  await chooseFile(page, { name: "swiss.trf", content: bytes });
  await button(page, "Open as a new event").click();
  await page.waitForFunction(() => document.querySelectorAll("table.standings tbody tr").length > 6);
  report("From choosing the file to its standings", `${(performance.now() - start).toFixed(0)} ms`);
  await page.waitForTimeout(PAUSE_MS);
  report(
    "The page's longest freeze meanwhile (0 if under 50 ms)",
    `${await page.evaluate(() => longest.toFixed(0))} ms`,
  );

  const cpu = await mainThreadMeter(page);
  const { frames, rows } = await page.evaluate(async (count) => {
    const frames = [];
    let last = await new Promise(requestAnimationFrame);
    while (frames.length < count) {
      scrollBy(0, 200);
      const now = await new Promise(requestAnimationFrame);
      frames.push(now - last);
      last = now;
    }
    return { frames, rows: document.querySelectorAll("table.standings tbody tr").length };
  }, SCROLL_FRAMES);
  report(`A frame while scrolling through ${rows} rows`, spread(frames));
  report("The main thread's CPU time for such a frame", await cpu(SCROLL_FRAMES));
});
