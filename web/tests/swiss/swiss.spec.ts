import type { Page } from "@playwright/test";
import { eventFile } from "../support/events.ts";
import { expect, test } from "../support/fixtures.ts";
import { boards, button, link, PHONE, resultButton, standingsColumn } from "../support/places.ts";
import { openFile, playRound } from "../support/steps.ts";

test.use({ serviceWorkers: "allow" });

const ENTRANTS = [
  "Ann 2000",
  "Bob 1900",
  "Cyd 1800",
  "Dan 1700",
  "Eve 1600",
  "Fay 1500",
  "Gus 1400",
  "Hal 1300",
];
const drafted = (page: Page) => page.locator(".draft-board .side");
const seated = (page: Page) => boards(page).locator(".side");
const names = (...all: string[]) => all.map((name) => RegExp(`^${name}`));

async function choose(page: Page, menu: string, item: string) {
  await button(page, menu).click();
  await page.getByRole("menuitem", { name: item }).click();
}

async function pair(page: Page, round: number) {
  await button(page, `Pair round ${round}`).click();
  await button(page, "Confirm the pairs").click();
  await expect(boards(page).first()).toBeVisible();
}

test("a Swiss runs on a phone from the entry list to the final table, offline", async ({ page, context }) => {
  await page.setViewportSize(PHONE);
  await page.goto("./#/events");
  await button(page, "New event").click();
  await page.getByRole("button", { name: "Swiss" }).click();
  await page.getByLabel("Paste the names").fill(ENTRANTS.toReversed().join("\n"));
  await button(page, "Add to the list").click();
  await expect(page.locator(".listed-rule")).toContainText("Buchholz");
  await expect(page.getByLabel("Number of rounds")).toHaveValue("4");
  await page.getByLabel("Number of rounds").fill("3");
  await page.getByLabel("Number 1 starts with").selectOption("white");
  await link(page, "On to the check-in").click();
  await page.getByRole("checkbox", { name: "Hal" }).uncheck();
  await expect(page.getByText("Check-in: 7 of 8")).toBeVisible();

  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  await page.reload();
  await button(page, "Pair round 1").click();
  await expect(drafted(page)).toHaveText(["Ann", "Dan", "Eve", "Bob", "Cyd", "Fay"]);
  await page.getByRole("button", { name: /^Gus/ }).click();
  await page.getByRole("button", { name: /^Hal.*Out until ticked/ }).click();
  await expect(drafted(page).last()).toHaveText("Hal");
  await button(page, "Discard").click();
  await pair(page, 1);
  await expect(page.getByLabel("Gus: why not playing")).toHaveValue("pairing-bye");
  expect((await boards(page).first().boundingBox())?.height).toBeLessThanOrEqual(66);

  // A round that is paired again has new games.
  const gameIds = () =>
    page.evaluate(() => JSON.stringify(localStorage).match(/(?<=\\"id\\":\\")\w+/g) ?? []);
  const before = new Set(await gameIds());
  await choose(page, "Pairs", "Take back the round");
  await pair(page, 1);
  expect(new Set((await gameIds()).filter((id) => !before.has(id))).size).toBeGreaterThanOrEqual(3);

  await resultButton(boards(page).first(), "1–0").focus();
  await page.keyboard.type("10");
  await button(page, "Next round").click();
  await button(page, "Pair round 2").click();
  await expect(page.getByRole("alert")).toContainText("Cyd – Fay");
  await link(page, "To the open games").click();
  await resultButton(boards(page).last(), "1–0").click();
  await button(page, "On to round 2").click();

  await page.getByText("Who plays: 7 of 8").click();
  await page.getByRole("checkbox", { name: "Hal" }).check();
  await page.getByRole("checkbox", { name: "Fay" }).uncheck();
  await page.getByLabel("Fay: why not playing").selectOption("half-bye");
  await button(page, "History").click();
  await expect(page.getByRole("dialog")).toContainText(
    /Fay — round 2, half-point bye.*Hal — withdrawal cancelled/,
  );
  await button(page, "Close").click();
  await button(page, "Pair round 2").click();
  await expect(drafted(page)).toHaveText(names("Gus", "Ann", "Bob", "Cyd", "Dan", "Hal"));
  await drafted(page).getByText("Gus").click();
  await drafted(page).getByText("Dan").click();
  await expect(page.getByText("Dan and Ann have already played each other, in round 1.")).toBeVisible();
  await button(page, "Discard").click();
  await pair(page, 2);
  await playRound(page);

  await button(page, "Previous round").click();
  await resultButton(boards(page).first(), "½–½").click();
  await expect(page.locator(".toast")).toContainText("The later rounds keep their pairings");
  await button(page, "Next round").click();
  await expect(seated(page)).toHaveText(names("Gus", "Ann", "Bob", "Cyd", "Dan", "Hal"));
  await standingsColumn(page, 2).getByText("Ann").click();
  await page.getByRole("dialog").locator("summary", { hasText: "Gus" }).click();
  await expect(page.getByRole("dialog")).toContainText("An earlier result has changed since");
  await expect(page.getByRole("dialog")).toContainText(
    "Has Black. Ann is due Black, having had White once more.",
  );
  await button(page, "Close").click();

  await choose(page, "Print", "Find your board");
  await expect(page.locator("tbody tr").first()).toHaveText("Ann1BlackGus");
  await link(page, "Back").click();
  await link(page, "Table").click();
  await expect(page.locator(".standings-panel .badge")).not.toHaveText("Final");
  await page.goto("./#/rounds/3");
  await pair(page, 3);
  await playRound(page, "½–½");
  await link(page, "Table").click();
  await expect(page.locator(".standings-panel .badge")).toHaveText("Final");
});

test("a round that cannot be paired is relaxed, or paired by hand", async ({ page }) => {
  const players = ["Ann", "Bob", "Cyd", "Dan"].map((name, row) => ({
    id: row + 1,
    number: row + 1,
    name,
    club: row ? "Rooks" : "",
  }));
  await page.goto("./");
  await openFile(page, eventFile({ regulations: { system: "swiss", rounds: 4 }, players, games: [] }));
  await link(page, "Players").click();
  await expect(page.getByText("Play a round robin, or fewer rounds.")).toBeVisible();
  await page.getByText("Byes, acceleration, keeping apart").click();
  await button(page, "Keep players apart").click();
  await page.getByLabel("To round").selectOption("1");
  await button(page, "Add").click();
  await link(page, "Rounds").click();
  await button(page, "Pair round 1").click();
  await button(page, "Let some of them meet").click();
  await expect(page.getByText("meet, though they were to be kept apart")).toBeVisible();
  await button(page, "Confirm the pairs").click();
  for (const round of [2, 3, 4]) {
    await expect(boards(page)).toHaveCount(2);
    await playRound(page, "½–½");
    await button(page, `On to round ${round}`).press("Enter");
    await button(page, `Pair round ${round}`).press("Enter");
    if (round < 4) await button(page, "Confirm the pairs").press("Enter");
  }
  await expect(page.getByRole("alert")).toContainText("Round 4 has no legal pairing");
  await button(page, "Pair by hand").click();
  await button(page, "Confirm the pairs").click();
  await expect(boards(page)).toHaveCount(2);
});
