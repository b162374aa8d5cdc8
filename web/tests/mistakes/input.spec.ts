import { scheduled } from "../support/events.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, link } from "../support/places.ts";
import { openSettings, setSize, startWith, storedEvent } from "../support/steps.ts";

test("numbers are read as people type them, and a refused one leaves the earlier value", async ({ page }) => {
  async function type(label: string, text: string) {
    const field = page.getByRole("textbox", { name: label }).last();
    await field.selectText();
    await field.pressSequentially(text);
    await field.blur();
  }
  await startWith(page, scheduled());
  await setSize(page, "Players", 5000);
  await expect(page.locator(".toast")).toContainText("from 2 to 1000. The value stays 4.");

  await openSettings(page);
  await type("Win", "0");
  await expect(page.getByRole("alert")).toContainText("The scoring stays 1–0.5–0.");
  expect((await storedEvent(page)).regulations.scoring).toBeUndefined();
  await type("Win", "3");
  await expect.poll(async () => (await storedEvent(page)).regulations.scoring?.win).toBe("3");
  await page.getByText("Add a tie-break").click();
  await button(page, "Add: Direct encounter").click();
  await expect(button(page, "Add: Direct encounter")).toHaveCount(0);
  await page.getByText("Cuts, medians").click();
  await page.getByLabel("Or by its FIDE code").fill("sb");
  await button(page, "Add").click();
  await expect(page.getByText("SB is in the list already.")).toBeVisible();
  await page.getByRole("textbox", { name: "Draw" }).fill("5");
  await button(page, "Done").click();
  await expect(page.locator(".toast")).toContainText("The scoring stays 3–0.5–0.");

  await link(page, "Players").click();
  await page.locator(".entrants li button").first().click();
  await type("Year of birth", "2015");
  await type("Year of birth", "20165");
  await expect(page.getByText("or a date. The value stays 2015.")).toBeVisible();
  await type("Year of birth", "2015");
  await type("Rating", "1 600");
  await type("Rating", "18500");
  await expect(page.getByText("to 9999. The value stays 1600.")).toBeVisible();
  await button(page, "Done").click();
  await expect(page.locator(".toast")).toContainText(/^Rating: .*The value stays 1600/);
  expect((await storedEvent(page)).players[0]).toMatchObject({ rating: 1600, birth: "2015" });

  await page.getByLabel("Start numbers").selectOption("lots");
  await page.getByText("Repeat an earlier draw").click();
  await type("Its seed", "652 113");
  await button(page, "Draw again").click();
  await expect.poll(async () => (await storedEvent(page)).draw.seed).toBe(652113);

  await link(page, "Report").click();
  await page.getByText("Prizes and categories").click();
  await type("Place 1", "1,500");
  expect((await storedEvent(page)).prizes.amounts).toEqual(["1500"]);
});

test("a pasted heading is no player, and a year of birth is no rating", async ({ page }) => {
  await page.goto("./#/players");
  await page.getByLabel("Paste the names").fill("Фамилия, имя\nПетров Иван 2015\nСидоров Олег 2014");
  await button(page, "Add to the list").click();
  await expect(page.getByText("taken for years of birth")).toBeVisible();
  const { players } = await storedEvent(page);
  expect(players.map(({ name, birth, rating }) => [name, birth, rating])).toEqual([
    ["Петров Иван", "2015", undefined],
    ["Сидоров Олег", "2014", undefined],
  ]);

  // Beside ratings it may be either.
  for (const [list, answer, last] of [
    ["Орлов Глеб 2100\nКим Ева 2016", "Year of birth", "Ким Ева born 2016"],
    ["Жуков Семён 2010", "Rating", "Жуков Семён rated 2010"],
  ]) {
    await page.getByLabel("More players").fill(list);
    await button(page, "Add to the list").click();
    await button(page, answer).click();
    await expect(page.locator(".entrants li span").last()).toHaveText(last);
    await expect(page.getByText("taken for")).toHaveCount(0);
  }
});
