import AxeBuilder from "@axe-core/playwright";
import { swissFile } from "../support/events.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, cell, column } from "../support/places.ts";
import { chooseFile, enter, setSize } from "../support/steps.ts";

async function expectNoFindings(page, view) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).analyze();
    const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect
      .soft(
        grave.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        `${view}, ${colorScheme}`,
      )
      .toEqual([]);
  }
}

test("no view has a serious or critical finding, light or dark", async ({ page }) => {
  test.slow();
  const dialog = page.getByRole("dialog");
  async function check(view, sign) {
    await expect(sign.first()).toBeVisible();
    await expectNoFindings(page, view);
  }
  await page.goto("./");
  await check("blank table", page.getByText("appear here with the first result"));
  await setSize(page, "Players", 3);
  await enter(page, [1, 2, "="], [1, 3, "+"], [2, 3, "1"]);
  await check("finished table", button(page, "Record a play-off or lots"));

  for (const [view, opener, sign] of [
    ["results", "Forfeit, other…", "button"],
    ["play-off", "Record a play-off or lots", "select"],
    ["tie-breaks", "Settings", "[aria-pressed]"],
    ["choice of a file", "Open", "textarea"],
    ["explanation", "Player 1", "details"],
  ]) {
    await page.keyboard.press("Escape");
    await button(page, opener).click();
    await check(view, dialog.locator(sign));
  }
  await button(page, "Withdraw…").click();
  await check("withdrawal", dialog.locator(".standings"));
  await page.keyboard.press("Escape");

  await chooseFile(page, swissFile(8, 3));
  await check("preview", dialog.locator(".standings"));
  await button(page, "Open as a new event").click();
  await check("Swiss", page.locator(".round button"));
  await page.getByRole("link", { name: "My events" }).click();
  await button(page, "Actions: Untitled event").first().click();
  await check("events", page.getByRole("menu"));
  await page.getByRole("link", { name: "Help" }).click();
  await check("help", page.getByText("A worked example"));
});

test("a table is filled in and explained by keyboard alone", async ({ page }) => {
  const { keyboard } = page;
  async function tabTo(target) {
    for (let presses = 0; presses < 40; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  }
  await page.goto("./");
  await tabTo(page.getByRole("textbox", { name: "Players" }));
  await keyboard.type("3\n");
  await tabTo(page.getByLabel("Name of player 1"));
  await keyboard.type("Ann\nBob\nCyd");
  await tabTo(cell(page, 1, 2));
  for (const key of ["1", "ArrowRight", "Enter", "ArrowDown", "0"]) await keyboard.press(key);
  await expect(column(page, 2)).toHaveText(["Ann", "Cyd", "Bob"]);
  await tabTo(button(page, "Cyd"));
  await keyboard.press("Enter");
  await tabTo(button(page, "Withdraw…"));
  await keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("The table afterwards");
  await keyboard.press("Escape");
  await expect(button(page, "Cyd")).toBeFocused();
});
