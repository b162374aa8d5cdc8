/** What a user does on the page. */

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type BrowserContext, expect, type Locator, type Page } from "@playwright/test";
import { SITE } from "../../build/paths.ts";
import { eventFile, finishedEvent } from "./events.ts";
import { boards, button, cell, firstCell, link, points, resultButton } from "./places.ts";
import { SAMPLE_POINTS, sample } from "./samples.ts";

const KEY = "berger:event:first";

/** Starts with the event in a store of version 1, which spares the wait for the engine to read a file. */
export async function startWith(page: Page, fields: object, address = "./") {
  const record = `{"version":1,"updated":1,"document":${eventFile(fields).content}}`;
  await page.addInitScript(
    ([key, text]) =>
      void (location.protocol === "about:" || localStorage[key] || localStorage.setItem(key, text)),
    [KEY, record],
  );
  await page.goto(address);
}

export const storedEvent = (page: Page) =>
  page.evaluate((key) => JSON.parse(localStorage[key]).document, KEY);

export async function enter(page: Page, ...results: [row: number, column: number, key: string][]) {
  for (const [row, opponent, key] of results) await cell(page, row, opponent).press(key);
}

export async function setSize(page: Page, label: string, size: number) {
  const field = page.getByRole("textbox", { name: label, exact: true });
  await field.fill(String(size));
  await field.press("Enter");
}

export type Point = { x: number; y: number };

export async function centreOf(target: Locator): Promise<Point> {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The taps carry their own times, so that a busy machine cannot part them. */
export async function tapTwice(
  page: Page,
  device: "mouse" | "finger",
  one: Point,
  other: Point,
  gapMs: number,
) {
  await page.keyboard.press("Shift"); // parts them from any tap before
  const input = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const [point, time] of [
    [one, start],
    [other, start + gapMs],
  ] as const) {
    await sleep(Math.max(0, time - Date.now()));
    const timestamp = time / 1000;
    if (device === "mouse") {
      for (const type of ["mousePressed", "mouseReleased"] as const)
        await input.send("Input.dispatchMouseEvent", {
          type,
          ...point,
          button: "left",
          clickCount: 1,
          timestamp,
        });
    } else {
      await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    }
  }
  await input.detach();
}

/** Two taps on one spot of the screen, whatever is there by the second. */
export async function doubleTap(page: Page, target: Locator) {
  await target.scrollIntoViewIfNeeded();
  const centre = await centreOf(target);
  await tapTwice(page, "finger", centre, centre, 50);
}

export const openSettings = (page: Page) => button(page, "Settings").click();

export async function clearTable(page: Page) {
  await openSettings(page);
  await button(page, "Clear the table").click();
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

/** Pastes the names and pairs them as listed, which leaves the page on round 1. */
export async function startEvent(page: Page, names: string[]) {
  await page.goto("./#/players");
  await page.getByLabel("Paste the names").fill(names.join("\n"));
  await button(page, "Add to the list").click();
  await expect(page.locator(".entrants li").first()).toContainText(names[0]);
  await link(page, "Rounds").click();
  await button(page, "Pair as listed").click();
  await expect(boards(page)).toHaveCount(Math.floor(names.length / 2));
}

export async function playRound(page: Page, result = "1–0") {
  for (const board of await boards(page).all()) await resultButton(board, result).click();
}

export async function openScheduled(page: Page, size: number, cycles = 1, address = "./") {
  await page.goto(address);
  await openFile(page, finishedEvent(size, cycles));
  await link(page, "Rounds").click();
  await button(page, "Pair as listed").click();
  await expect(boards(page).first()).toBeVisible();
}

/** A pretended public address. Its requests are answered from the built site and never leave the browser. */
export async function publish(context: BrowserContext): Promise<string> {
  const address = "https://club.invalid/chess/";
  await context.route("https://club.invalid/**", (route) =>
    route.fulfill({ path: join(SITE, route.request().url().slice(address.length) || "index.html") }),
  );
  return address;
}

export const countPages = async (page: Page) =>
  (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type \/Page\b/g)?.length;

/** The page ranks a plain table by itself, so only a figure's full terms show that Python runs. */
export async function expectEngineToRank(page: Page): Promise<void> {
  await button(page, "Fill with an example").click();
  await firstCell(page).click();
  await expect(points(page)).toHaveText(["3½", "3", "2½", "2½", "2", "1½"]);
  await points(page).first().click();
  await expect(page.locator("dialog table").first()).toBeVisible();
  await button(page, "Close").click();
}

export async function expectWorkbookToOpen(page: Page): Promise<void> {
  await openFile(page, { name: "crosstable.xlsx", content: sample("crosstable.xlsx") });
  await expect(points(page)).toHaveText(SAMPLE_POINTS);
}
