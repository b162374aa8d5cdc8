import { ENGINE_FILES, expect, test } from "../support/fixtures.ts";
import { button } from "../support/places.ts";

test("players are typed down a column and pasted as a block, which is undone as one", async ({ page }) => {
  const field = (name: string) => page.getByRole("textbox", { name, exact: true });
  const paste = (name: string, cells: string) =>
    field(name).evaluate((input, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, cells);
  await page.route(ENGINE_FILES, () => {});
  await page.goto("./#/players");
  await button(page, "Edit as a table").click();
  await field("Name 1").focus();
  await page.keyboard.type("Ann\nBob");
  await page.keyboard.press("Tab");
  await page.keyboard.type("1 500");

  await paste("Name 5", "Eve\tstrong\r\n");
  await expect(page.locator(".toast")).toContainText("“strong” falls under Rating");
  await paste("Name 5", "Eve\nFay\nGus");
  await expect(page.locator(".toast")).toContainText("do not fit");
  await expect(field("Name 5")).toHaveValue("");
  await paste("Name 3", "Cyd\t1700\t2012\r\nDan\t\t2013\r\n");
  await expect(field("Year of birth 4")).toHaveValue("2013");
  await page.locator(".toast").getByRole("button", { name: "Undo" }).click();
  await expect(field("Name 3")).toHaveValue("");

  await page.reload();
  await expect(page.locator(".entrants li").nth(1)).toContainText("Bob rated 1500");
});
