import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { eventFile, playersNamed } from "../support/events.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, cell, column } from "../support/places.ts";
import { openFile } from "../support/steps.ts";

/** Ann and Bob have 1½ each, Cyd 1 and Dan 0. Ann–Dan and Bob–Cyd are left. */
function lastRound() {
  return eventFile({
    players: ["Ann", "Bob", "Cyd", "<b>Dan"].map((name, row) => ({ id: row + 1, name })),
    games: [
      { first: 1, second: 2, result: "1/2-1/2" },
      { first: 1, second: 3, result: "1-0" },
      { first: 2, second: 4, result: "1-0" },
      { first: 3, second: 4, result: "1-0" },
    ],
    regulations: { system: "round-robin" },
  });
}

/** Three rounds to go in a field of 30, with a tie-break that has no bounds: no search ends in seconds. */
function hardEvent() {
  const players = playersNamed(30).map((player) => ({ ...player, rating: 2000 + player.id }));
  const games = players.flatMap(({ id: first }) =>
    players
      .filter(({ id }) => id > first && (id + first) % 10 !== 0)
      .map(({ id: second }) => ({
        first,
        second,
        result: ["1-0", "1/2-1/2", "0-1", "1-0", "1/2-1/2"][((first * 7 + second * second) % 13) % 5],
      })),
  );
  return eventFile({ players, games, regulations: { system: "round-robin", tiebreaks: ["APRO"] } });
}

const panel = (page: Page) => page.locator("section.outlook");
const trial = (page: Page) => page.getByRole("dialog", { name: "What if…" });
const trialNames = (page: Page) => trial(page).locator("table.standings tbody th");

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).include("section.outlook").analyze();
  expect(violations).toEqual([]);
}

test.beforeEach(({ page }) => page.goto("./"));

test("before the last round it says what each contender needs, and follows the results", async ({ page }) => {
  await openFile(page, lastRound());
  await expect(panel(page)).toContainText("Only Ann, Bob and Cyd can still finish first.");
  await expect(panel(page)).toContainText("With a draw or a loss, Cyd cannot be first.");
  await expect(panel(page).getByRole("rowheader", { name: "<b>Dan" })).toBeVisible();
  await expect(panel(page)).not.toContainText("%");
  await expectAccessible(page);

  await cell(page, 1, 4).press("1");
  await expect(panel(page)).toContainText("Only Ann and Bob can still finish first.");
  await panel(page).getByLabel("Places that matter").selectOption("Top 2");
  await expect(panel(page)).toContainText("Sure of the top 2: Ann. In the race for the top 2: Bob and Cyd.");
  await cell(page, 2, 3).press("1");
  await expect(panel(page)).toHaveCount(0);
});

test("a place opens results that give it, and trying others leaves the event untouched", async ({ page }) => {
  await openFile(page, lastRound());
  const best = button(page, "Cyd. Best place: 1");
  await best.press("Enter");
  await expect(trialNames(page).first()).toHaveText("Cyd");
  await expectAccessible(page);

  const game = (name: string) => trial(page).getByRole("group", { name });
  await expect(game("Bob – Cyd").getByRole("button", { pressed: true })).toHaveText("0–1");
  await button(page, "Clear the results").click();
  await game("Bob – Cyd").getByRole("button", { name: "1–0" }).click();
  await expect(trialNames(page).first()).toHaveText("Bob");
  await game("Ann – <b>Dan").getByRole("button", { name: "1–0" }).click();
  await expect(trial(page).locator(".step").first()).toContainText("2½");

  await page.keyboard.press("Escape");
  await expect(best).toBeFocused();
  await page.reload();
  await expect(column(page, 3)).toHaveText(["1½", "1½", "1", "0"]);
});

test("a cell of the grid opens its two results", async ({ page }) => {
  await openFile(page, lastRound());
  await panel(page).locator(".outlook-winners").getByRole("button", { name: "Cyd" }).first().click();
  await expect(trial(page).getByRole("button", { pressed: true })).toHaveCount(2);
  await expect(trialNames(page).first()).toHaveText("Cyd");
});

test("a pair that has only a total so far can be tried too", async ({ page }) => {
  const totals = [{ first: 2, second: 1, games: 2, points: ["0.5", "1.5"] }];
  await openFile(page, eventFile({ players: playersNamed(2), totals, regulations: { cycles: 3 } }));
  await button(page, "Entrant 2. Best place: 1–2").click();
  await expect(trial(page).locator("tbody .points")).toHaveText(["1½", "1½"]);
});

test("early on it is one line, and a long search holds up nothing and can be stopped", async ({ page }) => {
  await openFile(page, hardEvent());
  await expect(panel(page)).toHaveText("Who can still winShow");
  await button(page, "Show").click();
  await expect(panel(page)).toContainText("Not exact");

  await cell(page, 1, 9).press("1");
  await expect(page.locator(".standings-panel")).toContainText("41 games");
  await button(page, "Stop").click();
  await expect(button(page, "Search longer")).toBeFocused();
  await expect(panel(page).getByRole("progressbar")).toHaveCount(0);
});

test.describe("in Russian", () => {
  test.use({ locale: "ru-RU", viewport: { width: 360, height: 740 }, colorScheme: "dark" });

  test("it fits a phone", async ({ page }) => {
    await button(page, "Заполнить примером").click();
    await page.locator(".standings .points").first().click();
    await expect(page.locator("dialog table").first()).toBeVisible();
    await page.keyboard.press("Escape");
    await cell(page, 1, 2).press("Delete");
    await cell(page, 1, 3).press("Delete");
    await expect(panel(page)).toContainText(/Набрав .*, Павел Григорьев занимает первое место/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });
});
