import { pathToFileURL } from "node:url";
import { expect, test } from "../support/fixtures.ts";
import { points } from "../support/places.ts";
import { SAMPLE_POINTS } from "../support/samples.ts";
import { expectEngineToRank, expectWorkbookToOpen } from "../support/steps.ts";

test("the downloaded single file works alone from a disk", async ({ page }, info) => {
  await page.goto("./");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "The calculator as one file" }).click(),
  ]);
  const file = info.outputPath("флешка", "berger.html");
  await download.saveAs(file);

  const address = pathToFileURL(file).href;
  await page.goto(address);
  const requests = [];
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()));
  await expectEngineToRank(page);
  await expectWorkbookToOpen(page);
  await page.reload();
  await expect(points(page)).toHaveText(SAMPLE_POINTS);
  expect(requests).toEqual([address]);
});
