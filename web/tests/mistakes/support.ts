import type { Locator, Page } from "@playwright/test";
import { button, eventFile, playersNamed } from "../page/support.ts";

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

/** Four players by the Berger table, with these results for its first games. */
export function scheduled(...results: string[]) {
  const games = ["14", "23", "43", "12", "24", "31"].map(([first, second], index) => ({
    first: Number(first),
    second: Number(second),
    round: Math.floor(index / 2) + 1,
    first_is_white: true,
    result: results[index] ?? "*",
  }));
  const players = playersNamed(4).map((player) => ({ ...player, number: player.id }));
  return { players, games, draw: {}, regulations: { system: "round-robin" } };
}

/** Two taps on one spot of the screen, whatever is there by the second. */
export async function doubleTap(page: Page, target: Locator) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  for (const _ of [1, 2]) await page.touchscreen.tap(x + width / 2, y + height / 2);
}

export const openSettings = (page: Page) => button(page, "Settings").click();
