import type { Page } from "@playwright/test";
import { schoolEvent } from "../support/events.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, cell, column, PHONE } from "../support/places.ts";
import { startWith } from "../support/steps.ts";

test.use({ viewport: PHONE });

/** The texts that end in an ellipsis, and the tables that have to be scrolled. */
const cutOff = (page: Page, within: string) =>
  page
    .locator(`${within} :is(th, td, small, button, .scroller, .dialog-body)`)
    .evaluateAll((all) =>
      all
        .filter((each) => each.clientWidth && each.scrollWidth > each.clientWidth + 1)
        .map((each) => each.textContent),
    );

test("on a phone a long name is shortened and never cut, and leaves the figures in sight", async ({
  page,
}) => {
  const event = JSON.parse(schoolEvent(20, {}, true).content);
  event.players[0].name = "Константинопольский Александр Владимирович";
  event.players[1].name = "Смирнова-Преображенская Ольга Игоревна";
  event.games[0].result = "*";
  await startWith(page, event);
  await expect(column(page, 2).filter({ hasText: "Константинопольский А. В." })).toHaveCount(1);
  expect(await cutOff(page, ".standings-panel")).toEqual([]);

  await cell(page, 1, 2).press("Shift+Enter");
  await expect(page.getByRole("dialog")).toContainText("Смирнова-Преображенская О. И. wins");
  expect(await cutOff(page, "dialog")).toEqual([]);
  await page.keyboard.press("Escape");

  await expect(page.locator(".outlook-places")).toContainText("Константинопольский А. В.");
  expect(await cutOff(page, ".outlook")).toEqual([]);

  await column(page, 2).filter({ hasText: "Константинопольский А. В." }).click();
  await expect(page.locator("dialog .terms").last()).toContainText("Преображенская");
  await expect(page.locator("dialog h2")).toContainText("Константинопольский Александр Владимирович: place");
  await page.keyboard.press("Escape");

  await button(page, "Save").click();
  await page.getByRole("menuitem", { name: "Text for a messenger" }).click();
  await expect(button(page, "Close").locator(".icon")).toBeVisible();
});
