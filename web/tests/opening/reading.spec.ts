import { expect, test } from "../support/fixtures.ts";
import { button, cell, column } from "../support/places.ts";
import { chooseFile } from "../support/steps.ts";

const ranked = (page) => page.getByRole("dialog").locator("tbody th");
const source = (page) => page.getByRole("region", { name: "How it was read" });

test("the preview shows the reading on the user's table, and a tap changes it", async ({ page }) => {
  await page.goto("./");
  await test.step("a question about columns is answered on the table", async () => {
    const content = "White,Black,Classical,Rapid\nAnn,Bob,1-0,0-1\nBob,Cyd,1-0,0-1\nCyd,Ann,0-1,1-0\n";
    await chooseFile(page, { name: "games.csv", content });
    await expect(page.getByRole("alert")).toContainText("Classical and Rapid");
    await button(page, "Classical").click();
    await expect(ranked(page)).toHaveText(["Ann", "Bob", "Cyd"]);
    await page.getByLabel("What column C holds").selectOption("");
    await page.getByLabel("What column D holds").selectOption("result");
    await expect(ranked(page)).toHaveText(["Cyd", "Bob", "Ann"]);
    await expect(source(page).locator('[data-role="left-out"]')).toHaveText([
      "Classical",
      "1-0",
      "1-0",
      "0-1",
    ]);
  });
  await test.step("a line is left out and brought back", async () => {
    await button(page, "Leave out line 4").click();
    await expect(page.getByRole("dialog")).toContainText("3 players, 2 results");
    await button(page, "Swiss").click();
    await expect(button(page, "Swiss")).toHaveAttribute("aria-pressed", "true");
    await button(page, "Round robin").click();
    await button(page, "Bring back line 4").click();
    await expect(page.getByRole("dialog")).toContainText("3 players, 3 results");
    await button(page, "Close").click();
  });
  await test.step("a table of draughts opens in its own points", async () => {
    const content = "Name,1,2,3\nAnn,x,2,1\nBob,0,x,2\nCyd,1,0,x\n";
    await chooseFile(page, { name: "draughts.csv", content });
    await button(page, "Score 2–1–0").click();
    await expect(page.getByRole("dialog")).toContainText("read as 2–1–0");
    await button(page, "Open as a new event").click();
    await expect(column(page, 3)).toHaveText(["3", "2", "1"]);
    await expect(cell(page, 1, 2)).toHaveText("2");
    await expect(cell(page, 1, 3)).toHaveText("1");
    await cell(page, 1, 2).press("1");
    await expect(cell(page, 2, 1)).toHaveText("1");
  });
});
