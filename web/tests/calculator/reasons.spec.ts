import { eventFile, playersNamed, swissFile } from "../support/events.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, cell, column } from "../support/places.ts";
import { enter, openFile, setSize } from "../support/steps.ts";

test.beforeEach(({ page }) => page.goto("./"));

test("a figure opens into its terms, and the list of tie-breaks can be changed", async ({ page }) => {
  const dialog = page.getByRole("dialog");
  await button(page, "Fill with an example").click();
  await column(page, 4).nth(1).click();
  await expect(dialog.locator("details[open]")).toContainText("2½ + ½ × 8 = 6½");
  await expect(dialog.locator("details[open] tbody tr")).toHaveCount(5);
  await page.keyboard.press("Escape");

  await button(page, "Settings").click();
  await dialog.getByText("Add a tie-break").click();
  await expect(dialog.getByRole("button", { name: /^Add: .*Buchholz/ })).toHaveCount(0);
  await dialog.getByRole("button", { name: /^Add: Direct encounter$/ }).click();
  await dialog.getByRole("button", { name: /^Move up: Direct/ }).press("Enter");
  await expect(dialog.getByRole("button", { name: /^Move up: Direct/ })).toBeFocused();
  await expect(dialog.locator(".chosen .badge")).toHaveText(["DE", "SB"]);

  await dialog.getByText("Cuts, medians").click();
  for (const code of ["nonsense", "ks/l+1"]) {
    await dialog.getByLabel("FIDE code").fill(code);
    await page.keyboard.press("Enter");
    await expect(dialog.getByRole("alert")).toHaveCount(code === "nonsense" ? 1 : 0);
  }
  await expect(dialog.locator(".chosen .badge")).toHaveText(["DE", "SB", "KS/L+1"]);
  await button(page, "Done").click();
  await expect(page.locator(".tie tbody tr")).toHaveCount(3);
});

test("scoring 3–1–0 changes the points, and a word is refused", async ({ page }) => {
  await enter(page, [1, 2, "1"], [1, 3, "="]);
  await button(page, "Settings").click();
  for (const [outcome, points] of [
    ["Win", "3"],
    ["Draw", "1"],
    ["Loss", "none"],
  ]) {
    await page.getByRole("textbox", { name: outcome }).fill(points);
    await page.keyboard.press("Tab");
  }
  await expect(page.getByText("Type a number")).toBeVisible();
  await expect(column(page, 3).first()).toHaveText("4");
});

test("a withdrawal is previewed, applied and undone", async ({ page }) => {
  await setSize(page, "Players", 4);
  await enter(page, [1, 2, "1"], [1, 3, "1"]);
  await column(page, 2).getByText("Player 1").click();
  await button(page, "Withdraw…").click();
  await expect(page.getByRole("dialog")).toContainText("2 of 3, at least half");
  await expect(cell(page, 4, 1)).toHaveText("");
  await button(page, "Withdraw").click();
  await expect(cell(page, 4, 1)).toHaveText("+");
  await page.locator(".toast").getByRole("button", { name: "Undo" }).click();
  await expect(cell(page, 4, 1)).toHaveText("");
});

test("a shared place stays until a play-off is recorded", async ({ page }) => {
  await setSize(page, "Players", 2);
  await enter(page, [1, 2, "="]);
  await expect(column(page, 1)).toHaveText(["1–2", "1–2"]);
  await button(page, "Record a play-off or lots").click();
  await expect(button(page, "Record")).toBeDisabled();
  await page.getByRole("dialog").getByLabel("Player 1").selectOption({ label: "2" });
  await button(page, "Record").click();
  await expect(column(page, 2)).toHaveText(["Player 2", "Player 1"]);
  await button(page, "Change the play-off or lots").click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(column(page, 1)).toHaveText(["1–2", "1–2"]);
});

test("the page asks for the system where a guess would change a figure", async ({ page }) => {
  const games = [{ first: 1, second: 2, result: "1-0", round: 1 }];
  const byes = [{ player: 3, outcome: "pairing-bye", round: 1 }];
  await openFile(page, eventFile({ players: playersNamed(3), games, byes }));
  await expect(page.getByRole("columnheader", { name: "Round 1" })).toBeVisible();
  await expect(column(page, 3)).toHaveText(["1", "1", "0"]);
  await button(page, "Round robin").click();
  await expect(cell(page, 1, 2)).toHaveText("1");
  await expect(column(page, 3)).toHaveText(["1", "0", "0"]);
  await expect(button(page, "Round robin")).toHaveCount(0);
});

test("an unrated player brings the offer of a substitute rating", async ({ page }) => {
  const players = playersNamed(3).map((player) => ({ ...player, rating: player.id > 1 ? 1500 : null }));
  const games = [
    [1, 2],
    [2, 3],
    [3, 1],
  ].map(([first, second]) => ({ first, second, result: "1-0" }));
  await openFile(
    page,
    eventFile({ players, games, regulations: { system: "round-robin", tiebreaks: ["ARO"] } }),
  );
  await button(page, "Set a substitute rating").click();
  await page.getByRole("textbox", { name: "Substitute rating" }).fill("1400");
  await button(page, "Done").click();
  await expect(column(page, 4)).toHaveText(["1500", "1450", "1450"]);
});

test("a Swiss of 1,000 is drawn as it is scrolled, and can be searched", async ({ page }) => {
  await openFile(page, swissFile(1000, 9));
  await page.locator(".standings-panel tbody").last().scrollIntoViewIfNeeded();
  await expect(
    page.locator(".standings-panel").getByRole("cell", { name: "1000", exact: true }).first(),
  ).toBeVisible();
  expect(await column(page, 2).count()).toBeLessThan(200);
  await page.getByLabel("Find a player").fill("entrant 1000");
  await expect(column(page, 2)).toHaveText(["Entrant 1000"]);
  await expect(page.locator(".standings .round button")).toHaveCount(9);
});

test("a player's dialog compares with one rival, and records lots", async ({ page }) => {
  await setSize(page, "Players", 3);
  await enter(page, [1, 2, "="], [1, 3, "="], [2, 3, "="]);
  await expect(column(page, 1)).toHaveText(["1–3", "1–3", "1–3"]);
  await column(page, 2).getByText("Player 1").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Compare with").selectOption({ label: "Player 3" });
  await expect(dialog).toContainText("Player 1 and Player 3 are level on points");
  await button(page, "Play-off or lots…").click();
  await dialog.getByLabel("Player 1").selectOption({ label: "3" });
  await button(page, "Record").click();
  await expect(column(page, 1)).toHaveText(["1–2", "1–2", "3"]);
});
