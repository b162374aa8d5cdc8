import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** Rows and columns count from 1, as the table shows them. */
export const cell = (page: Page, row: number, column: number, cycle = 1) =>
  page.locator(`[data-cell="${row - 1} ${column - 1} ${cycle}"]`);

/** A column of the standings, counted from 1: place, name, points, then the figures. */
export const column = (page: Page, index: number) =>
  page.locator(`.standings-panel tbody tr > :nth-child(${index})`);

export async function enter(page: Page, ...results: [row: number, column: number, key: string][]) {
  for (const [row, opponent, key] of results) await cell(page, row, opponent).press(key);
}

export async function setSize(page: Page, label: string, size: number) {
  const field = page.getByRole("textbox", { name: label, exact: true });
  await field.fill(String(size));
  await field.press("Enter");
}

export async function chooseFile(page: Page, file: string | { name: string; content: string | Buffer }) {
  await button(page, "Open").click();
  const given =
    typeof file === "string" ? file : { name: file.name, mimeType: "", buffer: Buffer.from(file.content) };
  await page.locator("input[type=file]").setInputFiles(given);
}

export async function openFile(page: Page, file: Parameters<typeof chooseFile>[1]) {
  await chooseFile(page, file);
  await button(page, "Open as a new event").click();
}

export async function downloadFrom(page: Page, action: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), content: await readFile(await download.path(), "utf8") };
}

export async function saveEventFile(page: Page) {
  await button(page, "Save").click();
  return downloadFrom(page, () => page.getByRole("menuitem", { name: "Event file" }).click());
}

export async function clearTable(page: Page) {
  await button(page, "Settings").click();
  await button(page, "Clear the table").click();
}

export const eventFile = (fields: object) => ({
  name: "event.json",
  content: JSON.stringify({
    format: "berger-event",
    version: 1,
    info: {},
    regulations: {},
    games: [],
    ...fields,
  }),
});

export const playersNamed = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ id: index + 1, name: `Entrant ${index + 1}` }));

/** Nobody meets twice while there are fewer rounds than half the players. */
export function swissFile(size: number, rounds: number) {
  const half = size / 2;
  const games = Array.from({ length: half * rounds }, (_, index) => {
    const [board, round] = [index % half, Math.floor(index / half) + 1];
    const result = ["1-0", "1/2-1/2", "0-1"][((board * round * 7 + board * board + round) % 11) % 3];
    return {
      first: board + 1,
      second: half + 1 + ((board + round) % half),
      round,
      result,
      first_is_white: true,
    };
  });
  return eventFile({
    players: playersNamed(size),
    games,
    regulations: { system: "swiss", tiebreaks: ["BH/C1", "BH", "SB"] },
  });
}
