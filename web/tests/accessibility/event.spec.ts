import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { boards, button, PHONE, resultButton } from "../support/places.ts";
import { openScheduled, publish } from "../support/steps.ts";

test.use({ viewport: PHONE });

/** Each view, with something that shows that it is complete. */
const VIEWS = {
  "#/players": ".entrants",
  "#/rounds/2": "table.standings",
  "#/report": ".beside:has(.checks) .paper",
  "#/diplomas": ".diploma >> nth=0",
  "#/season": ".checks input",
  "#/display": "table.standings",
  "#/tables": ".any-table table",
  "#/share/broken": "#app [role=alert]",
  ...Object.fromEntries(
    ["report", "crosstable", "wall", "schedule", "round/1"].map((sheet) => [
      `#/print/${sheet}`,
      `.${sheet.split("/")[0]}-sheet`,
    ]),
  ),
  ...Object.fromEntries(
    ["index", "tables", "tiebreaks", "buchholz", "guide"].map((name) => [
      `reference/ru/${name}.html`,
      "main",
    ]),
  ),
};

async function expectAccessible(page: Page, view: string) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect
      .soft(grave.map(({ id, nodes }) => `${view}, ${colorScheme}: ${id} at ${nodes[0].target}`))
      .toEqual([]);
  }
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(PHONE.width);
}

test("no view has a serious finding or overflows a phone, light or dark", async ({ page, context }) => {
  test.slow();
  const site = await publish(context);
  await openScheduled(page, 5, 1, site);

  await page.locator("summary").click();
  await expect(page.locator(".chart")).toBeVisible();
  await expectAccessible(page, "chart");
  await resultButton(boards(page).first(), "Other results").click();
  await expectAccessible(page, "other results");

  await page.goto(`${site}#/players`);
  await page.locator("summary").last().click();
  await page.locator(".entrants button").first().click();
  await expectAccessible(page, "player");

  await page.goto(`${site}#/report`);
  await button(page, "Link and QR code").click();
  await expect(page.locator(".qr-code")).toBeVisible();
  await expectAccessible(page, "link");

  for (const [view, sign] of Object.entries(VIEWS)) {
    await page.goto(site + view);
    await expect(page.locator(sign)).toBeVisible();
    await expectAccessible(page, view);
  }
});

test("nor has the draw of a new event", async ({ page }) => {
  await page.goto("./#/rounds");
  await expect(page.getByText("There is no schedule yet")).toBeVisible();
  await expectAccessible(page, "no schedule");
  await page.goto("./#/players");
  await button(page, "Cycles: more").click();
  for (const summary of await page.locator("summary").all()) await summary.click();
  await expectAccessible(page, "draw");
});
