import { eventFile, playersNamed } from "../support/events.ts";
import { ENGINE_FILES, expect, test } from "../support/fixtures.ts";
import { boards, button, cell, link, resultButton, standingsColumn } from "../support/places.ts";
import { openFile, playRound, startEvent } from "../support/steps.ts";

const FIVE = ["Ann", "Bob", "Cyd", "Dan", "Eve"];
const pairs = (page) => boards(page).locator(".side");

test("the round view and the crosstable show the same games", async ({ page }) => {
  await startEvent(page, FIVE);
  await expect(pairs(page)).toHaveText(["Bob", "Eve", "Cyd", "Dan"]);
  await expect(page.getByText("Free round: Ann")).toBeVisible();
  await resultButton(boards(page).first(), "0–1").click();
  await link(page, "Table").click();
  await expect(cell(page, 5, 2)).toHaveText("1");
  await cell(page, 4, 3).press("=");
  await page.goto("./#/rounds/1");
  await expect(resultButton(boards(page).last(), "½–½")).toHaveAttribute("aria-pressed", "true");
});

test("under 2–1–0 the boards have the crosstable's figures and keys", async ({ page }) => {
  const regulations = { system: "round-robin", scoring: { win: "2", draw: "1", loss: "0" } };
  await page.goto("./");
  await openFile(page, eventFile({ regulations, players: playersNamed(4), games: [] }));
  await link(page, "Rounds").click();
  await button(page, "Pair as listed").click();
  await resultButton(boards(page).first(), "0–2").focus();
  await page.keyboard.type("21");
  await expect(boards(page).locator("[aria-pressed=true]")).toHaveText(["2–0", "1–1"]);
});

test("a result is entered and kept while the engine has not loaded", async ({ page }) => {
  await startEvent(page, FIVE);
  await page.route(ENGINE_FILES, () => {});
  await page.reload();
  await resultButton(boards(page).first(), "1–0").click();
  await page.reload();
  await expect(resultButton(boards(page).first(), "1–0")).toHaveAttribute("aria-pressed", "true");
});

test("a postponed game is listed until it has a result, and earlier standings stay at hand", async ({
  page,
}) => {
  await startEvent(page, FIVE);
  await resultButton(boards(page).first(), "1–0").click();
  await resultButton(boards(page).last(), "Other results").click();
  await button(page, "Postpone the game").click();
  await button(page, "On to round 2").click();
  await playRound(page);
  const postponed = page.getByRole("group", { name: "Round 1: Cyd — Dan" });
  await resultButton(postponed, "½–½").click();
  // It stays where it is, so that a second tap cannot land on another game.
  await expect(resultButton(postponed, "½–½")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Next round").click();
  await expect(page.getByRole("heading", { name: "Postponed games" })).toBeHidden();
  await button(page, "Previous round").click();

  await button(page, "Previous round").click();
  await expect(page.getByRole("heading", { name: "Standings after round 1" })).toBeVisible();
  await expect(standingsColumn(page, 3)).toHaveText(["1", "½", "½", "0", "0"]);
  await page.locator("summary", { hasText: "Places round by round" }).click();
  await page.locator(".chart").getByRole("button", { name: "Cyd" }).click();
  await expect(page.getByText("Cyd: places by round — 2, 4")).toBeVisible();
});

test("a late entrant takes the free rounds, every result is kept, and one undo takes it back", async ({
  page,
}) => {
  await startEvent(page, FIVE);
  await playRound(page);
  await link(page, "Players").click();
  await page.getByLabel("More players").fill("Fay 1400");
  await button(page, "Add to the list").click();
  await expect(page.getByRole("dialog")).toContainText(/The pairings stay as they were.*1 game falls/);
  await button(page, "Add to the event").click();
  await expect(page.locator(".toast")).toContainText("Added: Fay");
  await link(page, "Rounds").click();
  await expect(page.getByRole("group", { name: "Round 1: Ann — Fay" })).toBeVisible();
  await expect(standingsColumn(page, 3)).toHaveText(["1", "1", "0", "0", "0", "0"]);
  await page.locator(".event-head").getByRole("button", { name: "Undo" }).click();
  await expect(standingsColumn(page, 3)).toHaveText(["1", "1", "0", "0", "0"]);
  await expect(page.getByText("Some games have no round")).toBeHidden();
});

test("the crosstable's own controls redo the schedule and say so", async ({ page }) => {
  await startEvent(page, FIVE);
  await link(page, "Table").click();
  await expect(cell(page, 1, 2)).toBeVisible();
  await button(page, "Players: fewer").click();
  await expect(page.getByText("The schedule follows the Berger table: 3 rounds.")).toBeVisible();
});

test("numbers given by hand change the pairings", async ({ page }) => {
  await startEvent(page, FIVE);
  await link(page, "Players").click();
  await page.getByRole("button", { name: "Eve" }).click();
  await page.getByRole("dialog").getByLabel("Start number").selectOption({ label: "1" });
  await page.getByLabel("Rating", { exact: true }).fill("15oo");
  await expect(page.getByText("Type a whole number from 0 to 9999")).toBeVisible();
  await button(page, "Done").click();
  await link(page, "Rounds").click();
  await expect(pairs(page)).toHaveText(["Ann", "Dan", "Bob", "Cyd"]);
});

test("the projector's window follows each result", async ({ page, context }) => {
  await startEvent(page, FIVE);
  const [display] = await Promise.all([context.waitForEvent("page"), link(page, "Projector window").click()]);
  await expect(standingsColumn(display, 3)).toHaveCount(5);
  await resultButton(boards(page).first(), "0–1").click();
  await expect(display.locator(".pairing").first()).toHaveText("1Bob0–1Eve");
  await expect(standingsColumn(display, 2).first()).toHaveText("Eve");
});

test("the page gives the Berger table of any field from 3 to 40", async ({ page }) => {
  await page.goto("reference/en/tables.html");
  await link(page, "Any other size, or several cycles").click();
  for (let players = 3; players <= 40; players++) {
    await page.getByRole("textbox", { name: "Players" }).fill(String(players));
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Berger table for ${players} players`);
    const games = (await page.locator("td", { hasText: "–" }).allTextContents()).map((game) =>
      game.split("–"),
    );
    expect(games).toHaveLength((players * (players - 1)) / 2);
    expect(new Set(games.map((game) => game.toSorted().join())).size).toBe(games.length);
    for (let player = 1; player <= players; player++) {
      const whites = games.filter(([white]) => Number(white) === player).length;
      expect(Math.abs(2 * whites - (players - 1))).toBeLessThanOrEqual(1);
    }
  }
});

test("a withdrawn player's board takes no stray tap, and the example spares a running event", async ({
  page,
}) => {
  await startEvent(page, FIVE);
  await standingsColumn(page, 2).getByText("Cyd").click();
  await button(page, "Withdraw…").click();
  await button(page, "Withdraw").click();
  await expect(boards(page).last()).toContainText("∅ · not played");
  await expect(resultButton(boards(page).last(), "1–0")).toBeDisabled();

  await link(page, "Table").click();
  await button(page, "New table").click();
  await expect(page.locator(".toast")).toContainText("under My events");
});
