/** Where things are on the page. */

import type { Locator, Page } from "@playwright/test";

export const PHONE = { width: 360, height: 740 };

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

/** Rows and columns count from 1, as the table shows them. */
export const cell = (page: Page, row: number, column: number, cycle = 1) =>
  page.locator(`[data-cell="${row - 1} ${column - 1} ${cycle}"]`);

export const firstCell = (page: Page) => page.locator('[data-cell="0 1 1"]');

/** A column of the standings, counted from 1: place, name, points, then the figures. */
export const column = (page: Page, index: number) =>
  page.locator(`.standings-panel tbody tr > :nth-child(${index})`);

export const standingsColumn = (page: Page, column: number) =>
  page.locator(`table.standings tbody tr > :nth-child(${column})`);

export const points = (page: Page) => page.locator("table.standings tbody .points");

export const boards = (page: Page) => page.locator(".card:has(.round-picker) .board");

export const resultButton = (board: Locator, name: string) =>
  board.getByRole("button", { name, exact: true });

export const section = (page: Page, heading: string) =>
  page.locator(".paper section").filter({ has: page.getByRole("heading", { name: heading, exact: true }) });
