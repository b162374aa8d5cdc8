import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { eventFile, playersNamed } from "../support/events.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, cell, column } from "../support/places.ts";
import { openFile } from "../support/steps.ts";

/** Everybody beats those listed after them, and the file states these places. */
function stating(...ranks: number[]) {
  const players = playersNamed(ranks.length);
  const games = players.flatMap(({ id }) =>
    players.slice(id).map((other) => ({ first: id, second: other.id, result: "1-0" })),
  );
  return eventFile({
    players,
    games,
    stated: { rows: ranks.map((rank, row) => ({ player: row + 1, rank })) },
  });
}

const audit = (page: Page) => page.getByRole("region", { name: "Check of the opened file" });

test.beforeEach(({ page }) => page.goto("./"));

test("a wrong place is explained, and correcting the result clears it", async ({ page }) => {
  await openFile(page, stating(2, 1, 3));
  await expect(audit(page)).toContainText("2 differences");
  await expect(audit(page).getByText("Entrant 1. Place: 2 in the file, 1 by the results.")).toBeVisible();
  await expect(audit(page)).toContainText("points decide — 2 against 1");
  const { violations } = await new AxeBuilder({ page }).include("section[aria-label^=Check]").analyze();
  expect(violations).toEqual([]);
  await cell(page, 1, 2).press("0");
  await expect(audit(page)).toContainText("No differences");
});

test("many differences come a few at a time, and the check can be dismissed", async ({ page }) => {
  await openFile(page, stating(8, 7, 6, 5, 4, 3, 2, 1));
  await audit(page).getByText("Details").press("Enter");
  await button(page, "Show more (2 left)").click();
  await expect(audit(page).getByText("Entrant 8. Place")).toBeVisible();
  await button(page, "Stop comparing with the file").click();
  await expect(audit(page)).toHaveCount(0);
  await page.locator(".toast").getByRole("button", { name: "Undo" }).click();
  await expect(audit(page)).toContainText("8 differences");
});

test("a file that was ranked by another list says so, and one tap applies that list", async ({ page }) => {
  // Ann and Bob are level on points. Ann won their game, and Bob has the higher coefficient.
  const content = [
    "Place,Name,1,2,3,4,5,6,Points,DE",
    "1,Ann,x,1,0,0.5,1,1,3.5,1",
    "2,Bob,0,x,1,1,1,0.5,3.5,0",
    "3,Cyd,1,0,x,0.5,0.5,1,3,0",
    "4,Dan,0.5,0,0.5,x,0.5,1,2.5,0",
    "5,Eve,0,0,0.5,0.5,x,1,2,0",
    "6,Fay,0,0.5,0,0,0,x,0.5,0",
  ].join("\n");
  await openFile(page, { name: "cup.csv", content });
  await expect(audit(page)).toContainText(
    "Ranked by SB, 2 of 6 players have another place than in the file.",
  );
  await expect(audit(page)).not.toContainText("No differences");
  await button(page, "Rank by DE").click();
  await expect(audit(page)).toContainText("No differences");
  await expect(column(page, 2).first()).toHaveText("Ann");
  await expect(column(page, 4)).toHaveText(["1", "0", "—", "—", "—", "—"]);
});
