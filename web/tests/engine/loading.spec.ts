import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { SITE } from "../../build/paths.ts";
import { ENGINE_FILES, expect, test } from "../support/fixtures.ts";
import { button, firstCell, points } from "../support/places.ts";
import { gzippedBytes, under } from "../support/sizes.ts";
import { expectEngineToRank } from "../support/steps.ts";

const fileOf = (route) => readFileSync(join(SITE, "engine", route.request().url().split("/").at(-1)));

const FAILURES = {
  "a lost connection": ["python", (route) => route.abort()],
  "a missing file": ["core", (route) => route.fulfill({ status: 404 })],
  "a file cut short": ["python", (route) => route.fulfill({ body: fileOf(route).subarray(0, 100_000) })],
  "a damaged pack": ["core", (route) => route.fulfill({ body: gzipSync("damaged") })],
  "a damaged script": ["worker", (route) => route.fulfill({ body: gzipSync("(") })],
};

for (const [failure, [file, answer]] of Object.entries(FAILURES)) {
  test(`${failure} leaves the calculator working, and what needs the engine offers a retry`, async ({
    page,
    faults,
  }) => {
    await page.route(`**/engine/${file}-*`, answer, { times: 1 });
    await page.goto("./");
    await firstCell(page).click();
    await expect(points(page).first()).toHaveText("1");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await points(page).first().click();
    await expect(page.getByRole("dialog").getByText("could not be downloaded")).toBeVisible();
    faults.length = 0; // the worker that failed may report its own error
    await button(page, "Try again").click();
    await expect(page.locator("dialog table").first()).toBeVisible();
  });
}

test("a host that unpacks .gz files on the way works too", async ({ page }) => {
  await page.route(ENGINE_FILES, (route) => route.fulfill({ body: gunzipSync(fileOf(route)) }));
  await page.goto("./");
  await expectEngineToRank(page);
});

test("the engine keeps to its size budget", async ({ page, host }) => {
  await page.goto("./");
  await expectEngineToRank(page);
  expect(gzippedBytes(under("engine", host.requested))).toBeLessThan(5_500_000);
});
