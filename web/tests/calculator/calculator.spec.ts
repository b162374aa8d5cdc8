import { eventFile, playersNamed } from "../support/events.ts";
import { ENGINE_FILES, expect, test } from "../support/fixtures.ts";
import { button, cell, column } from "../support/places.ts";
import { clearTable, enter, openFile, saveEventFile, setSize } from "../support/steps.ts";

test.describe("while there is no engine", () => {
  test.beforeEach(async ({ page }) => {
    await page.route(ENGINE_FILES, () => {});
    await page.goto("./");
  });

  test("clicks go through 1, ½, 0 and empty, and the mirror cell follows", async ({ page }) => {
    for (const [own, mirror] of [
      ["1", "0"],
      ["½", "½"],
      ["0", "1"],
      ["", ""],
    ]) {
      await cell(page, 1, 2).click();
      await expect(cell(page, 1, 2)).toHaveText(own);
      await expect(cell(page, 2, 1)).toHaveText(mirror);
    }
    await expect(page.locator(".active-game")).toContainText("Player 1 — Player 2");
  });

  test("the first click outlasts a reload and a closed tab", async ({ page, context }) => {
    await cell(page, 3, 1).click();
    await page.reload();
    await expect(cell(page, 3, 1)).toHaveText("1");
    await page.close();
    const next = await context.newPage();
    await next.goto("./");
    await expect(cell(next, 1, 3)).toHaveText("0");
  });

  test("the example shows its standings and working", async ({ page }) => {
    await button(page, "Fill with an example").click();
    await expect(column(page, 3)).toHaveText(["4", "2½", "2½", "2½", "2", "1½"]);
    await expect(column(page, 4)).toHaveText(["9", "6½", "5¼", "4¾", "4", "4½"]);
    await expect(page.locator(".standings .winner th")).toHaveText("Павел Григорьев");
    await expect(page.locator(".working h3")).toHaveText([/Тарасов/, /Белова/, /Орлов/]);
    await page.getByText("The working for the other players").click();
    await expect(page.getByText("7 + ½ × 4 = 9")).toBeVisible();
    await expect(page.locator(".standings .level")).toHaveCount(3);
  });

  test("keys move over the diagonal and enter every kind of result", async ({ page }) => {
    await cell(page, 2, 1).focus();
    for (const key of [
      "1",
      "ArrowRight",
      "=",
      "ArrowRight",
      "0",
      "ArrowDown",
      "+",
      "ArrowDown",
      "1",
      "Delete",
    ]) {
      await page.keyboard.press(key);
    }
    await page.keyboard.press("Shift+Enter");
    await page.getByRole("button", { name: /annulled/ }).press("Enter");
    await expect(cell(page, 5, 4)).toBeFocused();
    await expect(page.locator('[data-cell^="1 "]')).toHaveText(["1", "½", "0", "", ""]);
    await expect(page.locator('[data-cell^="3 "]')).toHaveText(["", "1", "−", "∅", ""]);
  });

  test("undo and redo cover results, names, the example and clearing", async ({ page }) => {
    const name = page.getByLabel("Name of player 1");
    await cell(page, 1, 2).click();
    await name.pressSequentially("Ann");
    await clearTable(page);
    await button(page, "Fill with an example").click();
    await button(page, "Clear").click();
    await expect(name).toHaveValue("");
    for (const expected of ["Павел Григорьев", "", "Ann", ""]) {
      await page.keyboard.press("Control+z");
      await expect(name).toHaveValue(expected);
    }
    await expect(cell(page, 1, 2)).toHaveText("1");
    await button(page, "Redo").click();
    await expect(name).toHaveValue("Ann");
  });

  test("shrinking loses nothing, through a reload and a saved file", async ({ page }) => {
    await setSize(page, "Players", 40);
    await setSize(page, "Cycles", 2);
    await cell(page, 40, 39, 2).click();
    await page.getByLabel("Name of player 40").fill("Last");
    await setSize(page, "Players", 2);
    await button(page, "Cycles: fewer").click();
    await page.reload();
    await openFile(page, await saveEventFile(page));
    await setSize(page, "Players", 40);
    await button(page, "Cycles: more").click();
    await expect(cell(page, 39, 40, 2)).toHaveText("0");
    await expect(page.getByLabel("Name of player 40")).toHaveValue("Last");
  });

  test("a pair's total is shown as a sum, and a click invents no games", async ({ page }) => {
    const totals = [{ first: 1, second: 2, games: 2, points: ["1.5", "0.5"] }];
    await openFile(page, eventFile({ players: playersNamed(3), regulations: { cycles: 2 }, totals }));
    await cell(page, 1, 2).click();
    await expect(cell(page, 1, 2)).toHaveText("Σ1½");
    await expect(cell(page, 2, 1)).toHaveText("Σ½");
  });

  test("in a long table a tap reaches the rows and standings that are out of sight", async ({ page }) => {
    await setSize(page, "Players", 30);
    await cell(page, 2, 3).click();
    await cell(page, 1, 30).click();
    await cell(page, 1, 30).click();
    await expect(page.locator(".crosstable td.figure").last()).toHaveText("¼");
    // Text that is not laid out has no innerText.
    await expect(page.locator("table.standings tbody tr").nth(2)).toHaveText(/Player 30\s+½\s+¼/, {
      useInnerText: true,
    });
  });

  test("a table of 1,000 draws only what is in view, and its far corner works", async ({ page }) => {
    await setSize(page, "Players", 1000);
    await page.locator(".crosstable-frame").evaluate((frame) => frame.scrollTo(1e6, 1e6));
    await cell(page, 1000, 999).click();
    await expect(cell(page, 999, 1000)).toHaveText("0");
    expect(await page.locator("[data-cell]").count()).toBeLessThan(2000);
  });
});

test("standings follow each result, share places, and become final", async ({ page }) => {
  await page.goto("./");
  await setSize(page, "Players", 3);
  await enter(page, [1, 2, "1"], [1, 3, "+"]);
  await expect(column(page, 1)).toHaveText(["1", "2–3", "2–3"]);
  await expect(page.getByText("Provisional · 1 game left")).toBeVisible();
  await enter(page, [2, 3, "="]);
  await expect(column(page, 3)).toHaveText(["2", "½", "½"]);
  await expect(column(page, 4)).toHaveText(["1", "¼", "¼"]);
  await expect(page.getByText("Final", { exact: true })).toBeVisible();
});

test("a name stays text", async ({ page }) => {
  await page.goto("./");
  await page.getByLabel("Name of player 1").fill("<img src=x>");
  await cell(page, 1, 2).click();
  await column(page, 2).getByText("<img src=x>").click();
  await expect(page.getByRole("dialog")).toContainText("C.07");
  await expect(page.locator("img")).toHaveCount(0);
});

test.describe("on a Russian phone", () => {
  test.use({ locale: "ru-RU", viewport: { width: 360, height: 640 }, hasTouch: true });

  test("the name, points and coefficient stay in view beside the tapped cell", async ({ page }) => {
    await page.goto("./");
    await page.getByLabel("Участников", { exact: true }).fill("12");
    await page.keyboard.press("Enter");
    await cell(page, 2, 11).tap();
    await button(page, "Неявка, другое…").tap();
    await page.getByRole("button", { name: /^\+ : − неявка: / }).tap();
    const row = page.locator(".crosstable tbody tr").nth(1);
    await expect(row.locator(".points, .figure")).toHaveText(["1", "0"]);
    for (const part of [".name", ".points", ".figure"])
      await expect(row.locator(part)).toBeInViewport({ ratio: 0.9 });
    await expect(page.getByText("ещё 65 партий")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("the chosen language is kept", async ({ page }) => {
    await page.goto("./");
    await expect(button(page, "Заполнить примером")).toBeVisible();
    await page.getByRole("button", { name: "English" }).tap();
    await page.reload();
    await expect(button(page, "Fill with an example")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});
