import { scheduled } from "../support/events.ts";
import { ENGINE_FILES, expect, test } from "../support/fixtures.ts";
import { button, cell, column, link } from "../support/places.ts";
import { enter, setSize, startWith, storedEvent } from "../support/steps.ts";

test.describe("with no need of the engine", () => {
  test.beforeEach(({ context }) => context.route(ENGINE_FILES, () => {}));

  test("an undo across another tab's change of size loses nobody", async ({ page, context }) => {
    await page.goto("./");
    await button(page, "Fill with an example").click();
    const whole = await storedEvent(page);
    const other = await context.newPage();
    await other.goto("./");
    await setSize(page, "Players", 4);
    await setSize(page, "Players", 6);
    await expect(cell(other, 6, 1)).toBeVisible();
    await button(other, "Players: fewer").click();
    await expect(cell(page, 6, 1)).toHaveCount(0);
    await page.locator(".event-head").getByRole("button", { name: "Undo" }).click();
    await expect(page.locator(".toast")).toContainText("changed in another window");
    await setSize(page, "Players", 6);
    const { players, games } = await storedEvent(page);
    expect([players, games.length]).toEqual([whole.players, 15]);
  });

  test("a double tap on Clear is one step", async ({ page }) => {
    await page.goto("./");
    await button(page, "Fill with an example").click();
    await button(page, "Clear").dblclick();
    await expect(cell(page, 1, 3)).toHaveText("");
    await page.keyboard.press("Control+z");
    await expect(cell(page, 1, 3)).toHaveText("1");
  });

  test("the history tells each change, outlasts a reload, and leads back to any point", async ({ page }) => {
    await startWith(page, scheduled());
    await enter(page, [2, 3, "1"], [2, 3, "="], [1, 4, "0"]);
    await page.getByLabel("Name of player 1").pressSequentially(" Ann");
    await page.reload();
    await button(page, "History").click();
    await expect(page.locator(".history li")).toContainText([
      /name — Entrant 1 changed to/,
      "Round 1, board 1, Entrant 1 — Entrant 4: 0–1",
      "Round 1, board 2, Entrant 2 — Entrant 3: 1–0 changed to ½–½",
      "Round 1, board 2, Entrant 2 — Entrant 3: 1–0",
      "Before these changes",
    ]);
    await page.locator(".history li").nth(3).getByRole("button").click();
    await expect(cell(page, 2, 3)).toHaveText("1");
    await expect(cell(page, 1, 4)).toHaveText("");
    await page.keyboard.press("Control+z");
    await expect(cell(page, 1, 4)).toHaveText("0");
  });

  test("the history names a postponed game", async ({ page }) => {
    await startWith(page, scheduled(), "./#/rounds");
    await button(page, "Other results").first().click();
    await button(page, "Postpone the game").press("Enter");
    await button(page, "History").click();
    await expect(page.locator(".history li").first()).toContainText(
      "Postponement changed: Entrant 1 — Entrant 4",
    );
  });

  test("two results for one game that cross are shown, and the person chooses", async ({ page }) => {
    await startWith(page, scheduled());
    await cell(page, 1, 4).evaluate((target, key) => {
      const theirs = JSON.parse(localStorage[key]);
      theirs.document.games[0].result = "0-1";
      target.click();
      localStorage[key] = JSON.stringify(theirs);
      dispatchEvent(new StorageEvent("storage", { key }));
    }, "berger:event:first");
    await expect(page.locator(".conflicts")).toContainText(/Entrant 1 — Entrant 4: 1–0.*The table has: 0–1/);
    await button(page, "Apply this change").click();
    await expect(cell(page, 1, 4)).toHaveText("1");
    await expect(page.locator(".conflicts")).toHaveCount(0);
  });
});

test("Ctrl+Z acts on what is in front", async ({ page }) => {
  await startWith(page, scheduled("1-0", "1-0", "1-0"));
  await enter(page, [1, 2, "1"]);
  await column(page, 2).getByText("Entrant 1").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: /^What if/ }).click();
  const pick = page.getByRole("dialog").getByRole("button", { name: "½–½" }).first();
  await pick.click();
  for (const _ of [1, 2]) await page.keyboard.press("Control+z");
  await expect(pick).toHaveAttribute("aria-pressed", "false");
  await page.keyboard.press("Control+y");
  await expect(pick).toHaveAttribute("aria-pressed", "true");
  await expect(cell(page, 1, 2)).toHaveText("1");
});

test("a newcomer takes over nobody's results, and a removed player stays removed", async ({ page }) => {
  const rows = page.locator(".entrants li");
  await page.goto("./");
  await setSize(page, "Players", 3);
  await enter(page, [1, 2, "1"], [1, 3, "1"]);
  await page.goto("./#/players");
  await page.getByLabel("Paste the names").fill("Ann Lee");
  await button(page, "Add to the list").click();
  await expect(rows).toContainText(["Player 1", "Player 2", "Player 3", "Ann Lee"]);

  await page.getByLabel("More players").fill("lee ann\nBob");
  await button(page, "Add to the list").click();
  await expect(page.getByText("In the list already: lee ann.")).toBeVisible();
  await button(page, "Leave them out").click();
  await expect(rows).toHaveCount(5);

  await rows.first().getByRole("button").click();
  await button(page, "Remove").click();
  await link(page, "Table").click();
  await button(page, "Players: more").click();
  const { players, games } = await storedEvent(page);
  expect([players.length, players.some(({ id }) => id === 1), games]).toEqual([5, false, []]);
});
