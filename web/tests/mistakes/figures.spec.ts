/** Sentences, sheets and files that once said more, or other, than the results do. */

import type { Page } from "@playwright/test";
import { eventFile, playersNamed } from "../support/events.ts";
import { expect, test } from "../support/fixtures.ts";
import { boards, button, column, link } from "../support/places.ts";
import { chooseFile, downloadFrom, openFile, playRound, startEvent } from "../support/steps.ts";

/** The results of all pairs in order: 1 against 2, 1 against 3 and so on. The first of a pair has White. */
function allPairs(size: number, marks: string) {
  const results = { "1": "1-0", "=": "1/2-1/2", "0": "0-1" };
  const players = playersNamed(size);
  const games = players
    .flatMap(({ id }) => players.slice(id).map((other) => ({ first: id, second: other.id })))
    .map((pair, index) => ({ ...pair, result: results[marks[index]], first_is_white: true }));
  return { players, games };
}

async function exportAs(page: Page, format: string) {
  await button(page, "Save").click();
  await page.getByRole("menuitem", { name: format }).click();
  await expect(button(page, "Download")).toBeVisible();
}

const download = (page: Page) => downloadFrom(page, () => button(page, "Download").click());

test("a coefficient decides only for those whom it parts, and a play-off or colours survive an export or are said not to", async ({
  page,
}) => {
  const dialog = page.getByRole("dialog");
  const table = allPairs(5, "101=11==11"); // the first three have 2½, with 4½, 4½ and 4¼
  await page.goto("./");
  await openFile(page, eventFile({ ...table, regulations: { system: "round-robin" } }));
  await expect(page.locator(".tie")).toContainText("separates only some of them — 4½, 4½ and 4¼");
  await expect(page.locator(".standings-panel .decides")).toHaveText(["4¼"]);

  await openFile(page, eventFile({ ...table, decisions: [{ kind: "play-off", order: [[2], [1]] }] }));
  await exportAs(page, "CSV");
  await expect(dialog).not.toContainText("other places");
  await openFile(page, await download(page));
  await expect(page.getByRole("region", { name: "Check of the opened file" })).toContainText(
    "No differences",
  );
  await expect(column(page, 1)).toHaveText(["1", "2", "3", "4", "5"]);
  await expect(column(page, 2).first()).toHaveText("Entrant 2");

  await openFile(page, eventFile({ ...table, regulations: { tiebreaks: ["BWG"] } }));
  await exportAs(page, "CSV");
  await expect(dialog).toContainText("this file gives other places to");
  await chooseFile(page, await download(page));
  await expect(dialog).toContainText("get other places than the file gives them");
});

test("rounding to 100 leaves a round prize alone, and a TRF takes what a rating report lacks", async ({
  page,
}) => {
  const dialog = page.getByRole("dialog");
  await page.goto("./");
  await openFile(
    page,
    eventFile({
      ...allPairs(4, "======"),
      regulations: { tiebreaks: ["TPN"] },
      players: playersNamed(4).map((player) => ({ ...player, number: player.id })),
      prizes: { amounts: ["4000", "1500", "700", "200"], method: "hort", unit: "100" },
    }),
  );
  await link(page, "Report").click();
  await expect(page.locator("main")).toContainText(/2\s800[\s\S]*1\s600[\s\S]*1\s100[\s\S]*900/);

  await button(page, "Save").click();
  await page.getByRole("menuitem", { name: "TRF-26" }).click();
  await button(page, "Use the Berger-table order").click();
  await expect(dialog).toContainText("the federation (032)");
  await button(page, "Fill in").press("Enter");
  await dialog.getByLabel("Federation code").fill("FRA");
  await dialog.getByLabel("Round 1").fill("1.5");
  await expect(dialog).toContainText("Write the date as");
  for (const round of [1, 2, 3]) await dialog.getByLabel(`Round ${round}`).fill(`${round}.5.2026`);
  await button(page, "Done").press("Enter");
  await expect(dialog).toContainText("the city (022)");
  await expect(dialog.locator(".notice").last()).not.toContainText(/032|132/);
  expect((await download(page)).content).toMatch(/^132 {88}26\/05\/01 {2}26\/05\/02 {2}26\/05\/03/m);
});

test("a late entrant leaves the played boards alone, and nobody has one colour four times running", async ({
  page,
}) => {
  await startEvent(page, ["Ann", "Bob", "Cyd", "Dan", "Eve", "Fay", "Gus"]);
  await playRound(page);
  await expect(boards(page)).toHaveCount(3);
  await link(page, "Players").click();
  for (const name of ["Hal", "Ida"]) {
    await page.getByLabel("More players").fill(name);
    await button(page, "Add to the list").press("Enter");
    await expect(button(page, "Add to the event")).toBeEnabled();
    await button(page, "Add to the event").press("Enter");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await page.goto("./#/print/schedule");
  const rows = page.locator(".paper tbody tr");
  await expect(rows).toHaveCount(36);
  const games = await rows.evaluateAll((all) =>
    all.map((row) => [...row.cells].map((c) => c.textContent.slice(0, 3))),
  );
  expect(games.slice(0, 4).map(String)).toEqual([
    "1,Bob,Gus,1–0",
    "2,Cyd,Fay,1–0",
    "3,Dan,Eve,1–0",
    "4,Ann,Hal,",
  ]);
  for (const name of new Set(games.map((game) => game[1]))) {
    const colours = games.map((game) => ["", "w", "b"][game.indexOf(name)] ?? "").join("");
    expect(colours, name).not.toMatch(/wwww|bbbb/);
  }
});

test("print brackets a struck-out player's result, and a wide sheet asks for landscape", async ({ page }) => {
  const players = playersNamed(4).map((player) => ({ ...player, withdrawn: player.id === 4 }));
  const games = [
    { first: 1, second: 4, result: "1-0", round: 1, first_is_white: true },
    { first: 2, second: 3, result: "0-1", round: 1, first_is_white: true },
  ];
  await page.goto("./");
  await openFile(page, eventFile({ players, games, regulations: { system: "round-robin" } }));
  for (const sheet of ["schedule", "round/1"]) {
    await page.goto(`./#/print/${sheet}`);
    await expect(page.locator(".paper tbody td:last-child")).toHaveText(["(1–0)", "0–1"]);
    await expect(page.locator(".paper")).toContainText("Entrant 4. Their games count for nobody");
  }
  await page.goto("./#/print/crosstable");
  await expect(page.getByText("choose landscape")).toBeVisible();
  await expect(page.locator(".paper")).toBeVisible();
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf).toMatch(/MediaBox \[0 0 84\d[.\d]* 59\d/);
});

test("a file that is refused after a guess offers the other encodings", async ({ page }) => {
  await page.goto("./");
  await chooseFile(page, {
    name: "cup.csv",
    content: Buffer.from("Name;1;2\nÅse Sørbø;x;½\nNúñez;½;x", "latin1"),
  });
  await expect(page.getByRole("alert")).toContainText("The encoding was guessed");
  await page.getByLabel("Text encoding").selectOption("cp1252");
  await expect(page.getByRole("dialog")).toContainText("Åse Sørbø");
  await expect(button(page, "Open as a new event")).toBeVisible();
});
