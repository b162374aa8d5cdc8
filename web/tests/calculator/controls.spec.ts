/** The calculator stays simple: a new control for its visitor must take the place of an old one. */

import type { Locator } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { button, link } from "../support/places.ts";
import { enter } from "../support/steps.ts";

/** On a laptop, with an empty table and with a finished one. Cells, rows and the text below are not counted. */
const MOST = {
  Table: [17, 24],
  Settings: [15, 16],
  Players: [18, 19],
  Rounds: [7, 10],
  Report: [16, 20],
  "My events": [3, 5],
};

/** What shows that a view is complete. */
const LAST_DRAWN = {
  Players: ".entrants",
  Rounds: "main .notice",
  Report: ".beside:has(.checks) .paper",
  "My events": ".events",
};

const CONTROLS =
  ":is(button, a, input, select, textarea, summary):not(table *, .entrants *, .about *, .site-foot *, .toast *):visible";

test("a visitor meets no more controls than a plain calculator needs", async ({ page }) => {
  const met: Record<string, number[]> = {};
  async function count(view: string, within: Locator) {
    met[view] = [...(met[view] ?? []), await within.locator(CONTROLS).count()];
  }
  async function tour() {
    await count("Table", page.locator("body"));
    await button(page, "Settings").click();
    await expect(button(page, "The Berger coefficient alone")).toBeVisible();
    await count("Settings", page.getByRole("dialog"));
    await button(page, "Done").press("Enter");
    for (const [view, last] of Object.entries(LAST_DRAWN)) {
      await link(page, view).click();
      await expect(page.locator(last).first()).toBeVisible();
      await count(view, page.locator("main"));
    }
    await link(page, "Berger").click();
  }

  await page.goto("./");
  await tour();
  for (let row = 1; row <= 6; row++) {
    for (let other = row + 1; other <= 6; other++)
      await enter(page, [row, other, row + other === 3 ? "=" : "1"]);
  }
  await expect(button(page, "Record a play-off or lots")).toBeVisible();
  await tour();
  expect(met).toEqual(MOST);
});
