import { readFile } from "node:fs/promises";
import { scheduled } from "../support/events.ts";
import { ENGINE_FILES, expect, test } from "../support/fixtures.ts";
import { button, link, section } from "../support/places.ts";
import { countPages, openScheduled, playRound, startEvent, startWith } from "../support/steps.ts";

for (const cycles of [1, 2]) {
  test(`20 players in ${cycles} cycles fit on one A4 sheet`, async ({ page }) => {
    await openScheduled(page, 20, cycles);
    for (const sheet of ["crosstable", "wall", "round/1"]) {
      await page.goto(`./#/print/${sheet}`);
      await expect(page.locator(".paper tbody tr")).toHaveCount(sheet === "round/1" ? 10 : 20);
      expect(await page.locator(".paper").evaluate((paper) => paper.scrollWidth - paper.clientWidth)).toBe(0);
      expect(await countPages(page), sheet).toBe(1);
    }
  });
}

test("prize money adds up to the fund to the last kopeck", async ({ page }) => {
  await startEvent(page, ["Ann", "Bob", "Cyd", "Dan", "Eve", "Fay"]);
  await playRound(page);
  await link(page, "Report").click();
  await page.getByText("Prizes and categories").click();
  await page.getByLabel("Place 1").fill("1 000");
  await page.getByLabel("Place 2").fill("0,01");
  await page.getByLabel("Among players level on points").selectOption("equal");
  const amounts = section(page, "Prizes").locator("td:nth-child(3)");
  await expect(amounts).toHaveText(["333.34", "333.34", "333.33", "1 000.01"]);
});

test("the picture is a PNG with a row for every player", async ({ page }) => {
  await openScheduled(page, 11);
  await link(page, "Report").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Picture of the standings").click(),
  ]);
  const png = await readFile(await download.path());
  expect(download.suggestedFilename()).toBe("Первенство-школы-57.png");
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect(png.readUInt32BE(20)).toBeGreaterThan(11 * 68);
});

test("the paragraph for the regulations is copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./#/players");
  await page.getByText("For the regulations").click();
  await button(page, "Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("C.07, 2026 edition");
});

test("on a phone no button moves as the report and its warning arrive", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(ENGINE_FILES, (route) => released.then(() => route.continue()));
  await startWith(page, scheduled("1-0"), "./#/report");
  const before = await button(page, "Save").boundingBox();
  release();
  await expect(page.locator(".paper")).toBeVisible();
  await expect(page.locator(".notice.warning")).toBeVisible();
  expect(await button(page, "Save").boundingBox()).toEqual(before);
});
