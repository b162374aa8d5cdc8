import { readFileSync } from "node:fs";
import { eventFile, playersNamed, scheduled } from "../support/events.ts";
import { ENGINE_FILES, expect, test } from "../support/fixtures.ts";
import { button, cell, column } from "../support/places.ts";
import { chooseFile, downloadFrom, enter, openSettings, startWith, storedEvent } from "../support/steps.ts";

const DRAW = "1/2-1/2";
/** Entrants 1 and 2 have 2 points and equal coefficients, 3 has 1½ and 4 has ½. */
const SHARED = scheduled("1-0", DRAW, DRAW, DRAW, "1-0", DRAW);

test("a play-off settles its own tie alone, is listed, and can be removed", async ({ page }) => {
  const listed = page.locator(".decisions li");
  await startWith(page, { ...SHARED, regulations: { system: "round-robin", tiebreaks: [] } });
  await button(page, "Record a play-off or lots").click();
  await page.getByRole("dialog").getByLabel("Entrant 1").selectOption({ label: "2" });
  await button(page, "Record").click();
  await expect(listed).toContainText("for places 1–2 applies1. Entrant 2; 2. Entrant 1");
  await expect(column(page, 1)).toHaveText(["1", "2", "3", "4"]);
  await enter(page, [3, 4, "Delete"]);
  await expect(column(page, 1)).toHaveText(["1–2", "1–2", "3", "4"]);
  await enter(page, [3, 4, "1"]);
  await expect(column(page, 1)).toHaveText(["1–3", "1–3", "1–3", "4"]);
  await enter(page, [3, 1, "1"], [3, 2, "1"]);
  await expect(column(page, 1)).toHaveText(["1", "2–3", "2–3", "4"]);
  await expect(listed).toContainText("does not apply");
  await listed.getByRole("button", { name: "Remove" }).click();
  await expect(page.getByText("is not applied")).toHaveCount(0);
  expect((await storedEvent(page)).decisions).toEqual([]);
});

test("a play-off of version 1 keeps to its tie, though results change before the engine comes", async ({
  page,
  context,
}) => {
  await context.route(ENGINE_FILES, () => {});
  await startWith(page, { ...SHARED, decisions: [{ kind: "play-off", order: [[2], [1]] }] });
  await enter(page, [3, 1, "1"], [3, 2, "1"]);
  await context.unrouteAll();
  await page.reload();
  await expect(page.locator(".decisions li")).toContainText("for places 1–2 does not apply");
  await expect(column(page, 1)).toHaveText(["1", "2–3", "2–3", "4"]);
  await enter(page, [3, 1, "="], [3, 2, "="]);
  await expect(column(page, 2)).toHaveText(["Entrant 2", "Entrant 1", "Entrant 3", "Entrant 4"]);
});

test("direct encounter displaces no coefficient, and a figure opens its own working", async ({ page }) => {
  await startWith(page, { ...SHARED, regulations: { system: "round-robin", tiebreaks: ["DE", "SB", "KS"] } });
  // Entrant 1 beat 4 (½) and drew with 2 (2) and 3 (1½).
  const coefficient = page.locator(".crosstable td.figure").first();
  await expect(coefficient).toHaveText("2¼");
  for (const [figure, name] of [
    [coefficient, "Sonneborn-Berger"],
    [column(page, 5).first(), "Sonneborn-Berger"],
    [column(page, 6).first(), "Koya"],
  ] as const) {
    await figure.click();
    await expect(page.locator(".figure-terms[open] summary")).toContainText(name);
    await page.keyboard.press("Escape");
  }
});

test("a late entrant's rounds and colours are shown before anything is stored", async ({ page }) => {
  await startWith(page, scheduled("1-0", "0-1"), "./#/players");
  const before = await storedEvent(page);
  await page.getByLabel("More players").fill("Ann Lee");
  await button(page, "Add to the list").click();
  await expect(page.getByRole("dialog")).toContainText(/Rounds: \d instead of 3/);
  await expect(page.getByRole("dialog").getByRole("cell", { name: /^(White|Black)$/ })).toHaveCount(4);
  await button(page, "Cancel").click();
  expect(await storedEvent(page)).toEqual(before);
  await button(page, "Add to the list").click();
  await button(page, "Add to the event").click();
  const { games } = await storedEvent(page);
  expect([games.length, games[0], games[1]]).toMatchObject([10, ...before.games.slice(0, 2)]);
});

test("a list that may be a small Swiss brings the question, and its dialog outlasts the answer", async ({
  page,
}) => {
  const games = [1, 2, 3].flatMap((round) =>
    [1, 2, 3, 4].map((first) => ({ first, second: 5 + ((first + round) % 4), round, result: "1-0" })),
  );
  await startWith(page, { players: playersNamed(8), games });
  await expect(page.getByText("Is this a round robin or a Swiss?")).toBeVisible();
  await openSettings(page);
  await page.getByRole("combobox", { name: "System" }).selectOption("swiss");
  await expect(cell(page, 1, 2)).toHaveCount(0);
  await expect(page.getByRole("dialog")).toContainText("Only the listed games count");
});

test("a share link that is opened again stores no second copy", async ({ page }) => {
  const address = readFileSync(new URL("../fixtures/share-link-v1.txt", import.meta.url), "utf8").trim();
  for (const _ of [1, 2]) {
    await page.goto(`./${address}`);
    // By key, since a second click on that spot so soon would pass for a double tap.
    await button(page, "Make my own copy").press("Enter");
    await expect(page.locator(".crosstable")).toBeVisible();
  }
  await page.goto("./#/events");
  await expect(page.locator(".events > ul b")).toHaveCount(1);
});

test("restored events keep their dates, and a deleted event's address shows no other", async ({
  page,
  context,
}) => {
  await context.route(ENGINE_FILES, () => {});
  const named = (name: string) => JSON.parse(eventFile({ info: { name }, players: playersNamed(2) }).content);
  const backup = (fields: object) => ({
    name: "b.json",
    content: JSON.stringify({ format: "berger-backup", version: 1, ...fields }),
  });
  await page.goto("./");
  await page.getByLabel("Name of the event").fill("Today");
  await page.goto("./#/events");
  for (const fields of [
    { events: [named("Dated")], updated: [Date.UTC(2020, 5, 15)] },
    { events: [named("Undated")] },
  ]) {
    await chooseFile(page, backup(fields));
    await button(page, "Restore").click();
  }
  await expect(page.locator(".events > ul li")).toContainText([
    "Today",
    /Dated.*2020/,
    /Undated.*date unknown/,
  ]);
  const { content } = await downloadFrom(page, () => button(page, "Back up all events").click());
  expect(JSON.parse(content).updated.slice(1)).toEqual([Date.UTC(2020, 5, 15), 0]);

  await button(page, "Actions: Today").click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await page.goto("./#/display?event=first");
  await expect(page.getByText("The event at this address has been deleted")).toBeVisible();
  await expect(page.getByText("Dated")).toHaveCount(0);
});
