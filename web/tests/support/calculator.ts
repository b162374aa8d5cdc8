/** The few things that tests of the platform do on the page. */

import { expect, type Page } from "@playwright/test";
import { SAMPLE_POINTS, sample } from "./samples.ts";

export const EXAMPLE_POINTS = ["4", "2½", "2½", "2½", "2", "1½"];

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const points = (page: Page) => page.locator("table.standings tbody .points");
export const firstCell = (page: Page) => page.locator('[data-cell="0 1 1"]');

/** The page ranks a plain table by itself, so only a figure's full terms show that Python runs. */
export async function expectEngineToRank(page: Page): Promise<void> {
  await button(page, "Fill with an example").click();
  await firstCell(page).click();
  await expect(points(page)).toHaveText(["3½", "3", "2½", "2½", "2", "1½"]);
  await points(page).first().click();
  await expect(page.locator("dialog table").first()).toBeVisible();
  await button(page, "Close").click();
}

export async function chooseFile(page: Page, name: string, buffer: Buffer): Promise<void> {
  await button(page, "Open").click();
  await page.locator("dialog input[type=file]").setInputFiles({ name, buffer, mimeType: "" });
}

export async function expectWorkbookToOpen(page: Page): Promise<void> {
  await chooseFile(page, "crosstable.xlsx", sample("crosstable.xlsx"));
  await button(page, "Open as a new event").click();
  await expect(points(page)).toHaveText(SAMPLE_POINTS);
}
