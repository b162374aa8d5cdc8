import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { button, cell, column, link, PHONE, resultButton } from "../support/places.ts";
import { chooseFile, saveEventFile, setSize, storedEvent } from "../support/steps.ts";

const ROSTERS = `Old Mill
Ada Finch 1650
Ben Rowe 1500
Cal Young 1200

Northgate
Cleo Marsh 1600
Dev Patel 1400

School 57
Eli Stone 1550
Fay Webb 1300`;

async function switchToTeams(page: Page) {
  await page.goto("./");
  await button(page, "Settings").click();
  await page.getByLabel("Who competes").selectOption("teams");
  await expect(link(page, "Teams")).toBeVisible();
}

test("the calculator takes match scores, mirrors them and explains the places", async ({ page }) => {
  await switchToTeams(page);
  await setSize(page, "Teams", 3);
  await page.getByLabel("Name of team 1").fill("Old Mill");
  const dialog = page.getByRole("dialog");
  await cell(page, 1, 2).press("3");
  await page.keyboard.type(":2\n");
  await expect(dialog).toContainText("Old Mill — Team 2: this score needs more than 4\u00a0boards");
  await dialog.getByLabel("Match score").fill("2:1");
  await page.keyboard.press("Enter");
  await expect(page.locator(".toast")).toContainText("2 : 1 is entered, which does not add up to 4");
  await cell(page, 1, 2).click();
  await dialog.getByLabel("Match score").fill("3:1");
  await page.keyboard.press("Enter");
  await expect(cell(page, 2, 1)).toHaveText("1");
  await cell(page, 2, 3).press("2");
  await page.keyboard.type(",5\n");
  await cell(page, 3, 1).click();
  await button(page, "2½ : 1½").click();
  await expect(cell(page, 1, 3)).toHaveText("1½");
  await expect(column(page, 2)).toHaveText(["Old Mill", "Team 3", "Team 2"]);
  await expect(page.locator(".ties")).toContainText(
    "level on match points (2); the total of game points decides",
  );

  await setSize(page, "Teams", 2);
  await setSize(page, "Teams", 3);
  await page.reload();
  await expect(column(page, 4)).toHaveText(["4½", "4", "3½"]);
  const saved = JSON.parse((await saveEventFile(page)).content);
  expect([saved.players.length, saved.teams.length, saved.matches.length]).toEqual([0, 3, 3]);

  await chooseFile(page, { name: "league.txt", content: "Ash - Elm 2:2\nElm - Oak 3:1\nOak - Ash 1:3" });
  await page.getByLabel("This is a team event").check();
  await expect(dialog).toContainText("3\u00a0teams, 3\u00a0matches");
  await button(page, "Open as a new event").click();
  await expect(page.getByText("Teams usually have another list")).toBeVisible();
  await button(page, "Record a play-off or lots").click();
  await dialog.getByLabel("Ash").selectOption("2");
  await button(page, "Record").click();
  await expect(column(page, 2)).toHaveText(["Elm", "Ash", "Oak"]);
});

test("an event goes from pasted rosters through line-ups and boards to the match sheet", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await switchToTeams(page);
  await link(page, "Teams").click();
  await setSize(page, "Boards", 2);
  await page.getByLabel("Teams and rosters").fill(ROSTERS);
  await button(page, "Add").click();
  await expect(page.locator(".rosters b")).toHaveText(["Old Mill", "Northgate", "School 57"]);
  await link(page, "Rounds").click();
  await button(page, "Pair as listed").click();
  await button(page, "Next round").click();
  const match = page.getByRole("region", { name: "Old Mill — Northgate" });
  await match.locator(".match-head").click();
  await page.getByText("Line-ups", { exact: true }).click();
  await page.getByRole("checkbox", { name: "Ada Finch" }).uncheck();
  await page.keyboard.press("Escape");
  const boards = match.locator(".board");
  await expect(boards.locator(".sides")).toHaveText([/Rowe.*Marsh/, /Young.*Patel/]);
  await resultButton(boards.first(), "½–½").click();
  await resultButton(boards.last(), "1–0").click();
  await expect(match.locator(".match-head b")).toHaveText("1½ : ½");
  await expect(page.locator("table.standings tbody tr").first()).toContainText(/Old Mill\s*2\s*1½/);
  await button(page, "Undo").first().click();
  await expect(match.locator(".match-head")).toContainText("under way");
  await button(page, "Redo").click();

  await link(page, "Table").click();
  await setSize(page, "Boards", 3);
  await expect(page.locator(".toast")).toContainText("Every match, played or not");
  await page.locator(".toast").getByRole("button", { name: "Undo" }).click();
  await expect(page.locator(".board-prizes")).toContainText(/Board 3 \(reserves\).*Cal Young/);
  await page.goto("./#/print/slips/2");
  await expect(page.locator(".paper")).toContainText(/Cal Young1 : 0.*Dev Patel.*1½ : ½Captain:Captain:/);
  await page.goto("./#/display");
  await expect(page.locator("body")).toContainText("Old Mill");

  await page.goto("./#/players");
  await page.getByLabel("More teams").fill("Wick\nGus Hill\nHal Ives");
  await button(page, "Add").click();
  await page.getByRole("button", { name: /^1.team with 2.players/ }).click();
  await expect(page.getByRole("dialog", { name: "Late entry" })).toContainText(/Wick.*Northgate/);
  await button(page, "Add to the event").click();
  await page.getByRole("button", { name: /Wick/ }).click();
  await page.getByRole("button", { name: /^2 Hal Ives/ }).click();
  await page.getByLabel("FIDE ID").fill("1234567");
  await page.keyboard.press("Escape");
  await button(page, "Withdraw…").click();
  await page.getByRole("dialog").locator(".primary:enabled").click();
  await expect(page.locator(".rosters .withdrawn")).toHaveText("Wick");
  await expect.poll(async () => (await storedEvent(page)).players.at(-1).fide_id).toBe("1234567");
});

test("a team Swiss is paired round by round", async ({ page }) => {
  await switchToTeams(page);
  await setSize(page, "Teams", 5);
  await link(page, "Teams").click();
  await page.getByRole("button", { name: /^Swiss/ }).click();
  await link(page, "Rounds").click();
  for (const round of [1, 2]) {
    await button(page, `Pair round ${round}`).click();
    await page.getByRole("button", { name: /^Confirm/ }).click();
    for (const table of [0, 1]) {
      await page.locator(".match-head").nth(table).click();
      await button(page, "3 : 1").click();
    }
    await page.getByRole("button", { name: /^On to round/ }).click();
  }
  await link(page, "Teams").click();
  await page.getByLabel("More teams").fill("Late");
  await button(page, "Add").click();
  await page.locator(".rosters button").first().click();
  await expect(button(page, "Withdraw…")).toBeVisible();
  await expect(button(page, "Remove")).toBeHidden();
  await button(page, "Done").click();
  await link(page, "Table").click();
  await expect(column(page, 3).first()).toHaveText(/^[34]$/);
  const saved = JSON.parse((await saveEventFile(page)).content);
  expect([saved.matches.length, saved.team_byes.length]).toEqual([4, 2]);
});

test("typed results go on from one match to the next", async ({ page }) => {
  await switchToTeams(page);
  await link(page, "Teams").click();
  await setSize(page, "Boards", 2);
  await page.getByLabel("Teams and rosters").fill(`${ROSTERS}\n\nWick\nGus Hill\nHal Ives`);
  await button(page, "Add").click();
  await expect(page.locator(".rosters b")).toHaveCount(4);
  await link(page, "Rounds").click();
  await button(page, "Pair as listed").click();
  await resultButton(page.locator(".board").first(), "1–0").focus();
  await page.keyboard.type("1=00");
  await expect(page.locator(".match-head b")).toHaveText(["1½ : ½", "0 : 2"]);
  await button(page, "Undo").first().click();
  await page.goto("./#/display");
  await expect(page.locator("body")).toContainText(/1½ : ½.*\(0 : 1\)/);
});
