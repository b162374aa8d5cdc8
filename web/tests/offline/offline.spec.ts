import { readFolder, writeFolder } from "../../build/files.ts";
import { SITE } from "../../build/paths.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, firstCell, points } from "../support/places.ts";
import { expectEngineToRank, expectWorkbookToOpen } from "../support/steps.ts";

test.use({ serviceWorkers: "allow" });

const NEXT_VERSION = "0123456789abcdef";
const expectReady = (page) => expect(page.getByText("Ready to work offline")).toBeVisible();
const versionOf = (page) => page.locator("meta[name=berger-version]").getAttribute("content");
const comeBack = (page) => page.evaluate(() => dispatchEvent(new Event("online")));

/** The site as a later release would be: every script and style has a new name, and the old ones are gone. */
function nextRelease(folder: string, version: string): string {
  const files = readFolder(SITE, (path) => path !== "berger.html");
  const names = Object.keys(files).flatMap((path) => /^assets\/(.*)/.exec(path)?.[1] ?? []);
  const renamed = (text: string) =>
    names
      .reduce((done, name) => done.replaceAll(name, `next-${name}`), text)
      .replaceAll(version, NEXT_VERSION);
  for (const [path, content] of Object.entries(files)) {
    writeFolder(folder, { [renamed(path)]: /\.(js|html)$/.test(path) ? renamed(`${content}`) : content });
  }
  return folder;
}

test("after one visit all works with no network, workbooks and reference pages too", async ({
  page,
  host,
}) => {
  await page.goto("./");
  await expectReady(page);
  host.refuses = () => true;
  await page.goto("./?from=chat");
  await expectReady(page);
  await expectEngineToRank(page);
  await expectWorkbookToOpen(page);
  await page.getByRole("link", { name: "Berger tables and reference" }).click();
  await expect(page).toHaveURL(/reference\/en\//);
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
});

test("caching that was cut short is not called ready, and goes on when the network is back", async ({
  page,
  host,
}) => {
  host.refuses = (path) => path.startsWith("engine/workbooks");
  await page.goto("./");
  await expect.poll(() => host.requested.some(host.refuses)).toBe(true);
  await expect(page.getByText(/to work offline/)).toBeHidden();
  host.refuses = () => false;
  host.requested.length = 0;
  await comeBack(page);
  await expectReady(page);
  expect(host.requested.filter((path) => path.startsWith("engine/python"))).toEqual([]);
});

test("an update waits for the user, and no tab mixes two versions", async ({ page, context, host }, info) => {
  await page.goto("./");
  await expectReady(page);
  const first = await versionOf(page);
  await firstCell(page).click();
  host.folder = nextRelease(info.outputPath("next"), first);
  await comeBack(page);
  await expect(button(page, "Update now")).toBeVisible();

  const other = await context.newPage();
  await other.goto("./");
  expect([await versionOf(page), await versionOf(other)]).toEqual([first, first]);

  host.refuses = () => true;
  await Promise.all([page.waitForEvent("load"), button(page, "Update now").click()]);
  await expectReady(page);
  await expect(points(page).first()).toHaveText("1");
  expect([await versionOf(page), await versionOf(other)]).toEqual([NEXT_VERSION, first]);

  // The older tab can still load the parts of its own version that it has not used yet.
  await expectWorkbookToOpen(other);
  await expect(button(other, "Update now")).toBeVisible();

  await other.close();
  await page.reload();
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual([expect.stringContaining(NEXT_VERSION)]);
});

test("a release that is only half uploaded is not taken", async ({ page, host }, info) => {
  await page.goto("./");
  await expectReady(page);
  const first = await versionOf(page);
  host.folder = nextRelease(info.outputPath("next"), first);
  writeFolder(
    host.folder,
    readFolder(SITE, (path) => path === "index.html"),
  );
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) =>
      installing.addEventListener("statechange", () => resolve(installing.state)),
    );
  });
  expect(outcome).toBe("redundant");
  await page.reload();
  await expectEngineToRank(page);
  expect(await versionOf(page)).toBe(first);
});

test("the page can be installed", async ({ page, context }) => {
  await page.goto("./");
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
