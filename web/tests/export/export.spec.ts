import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { eventFile, playersNamed } from "../support/events.ts";
import { expect, test } from "../support/fixtures.ts";
import { button } from "../support/places.ts";
import { downloadFrom, openFile } from "../support/steps.ts";

const CLICKED = eventFile({
  info: { name: "School cup" },
  players: [{ id: 1, name: "=1+1", club: "Rook" }, ...playersNamed(3).slice(1)],
  games: [
    { first: 1, second: 2, result: "1-0" },
    { first: 1, second: 3, result: "1/2-1/2" },
    { first: 2, second: 3, result: "0-1" },
  ],
});

async function choose(page: Page, format: string) {
  await button(page, "Save").click();
  await page.getByRole("menuitem", { name: format }).click();
}

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await openFile(page, CLICKED);
});

test("every format downloads under the event's name", async ({ page }) => {
  for (const [format, extension, content] of [
    ["Excel", "xlsx", "xl/workbook.xml"],
    ["CSV", "csv", "1,'=1+1,Rook,×,1,0.5,1.5"],
    ["Web page", "html", "<h1>School cup</h1>"],
    ["Markdown", "md", "# School cup"],
    ["Text for a messenger", "txt", "3. Entrant 2 — 0"],
  ] as const) {
    await choose(page, format);
    const file = await downloadFrom(page, () => button(page, "Download").click());
    expect(file.name).toBe(`School-cup.${extension}`);
    expect(file.content).toContain(content);
  }
  const saved = await downloadFrom(page, () => choose(page, "Event file"));
  expect(JSON.parse(saved.content).games).toHaveLength(3);
});

test("a TRF offers the Berger-table order, and says what it made up and dropped", async ({ page }) => {
  const dialog = page.getByRole("dialog");
  await choose(page, "TRF-26");
  await expect(dialog).toContainText("needs the round and the colours");
  await expect(button(page, "Download")).toHaveCount(0);
  await button(page, "Use the Berger-table order").click();
  await expect(dialog).toContainText("They may not be the ones played");
  await expect(dialog).toContainText("leaves out clubs");
  await expect(button(page, "Download")).toBeFocused();
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
  const file = await downloadFrom(page, () => button(page, "Download").click());
  expect(file.content).toContain("192 BERGER_ROUNDROBIN");
});

test("the text is copied by keyboard alone", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Save").press("Enter");
  await page.getByRole("menuitem").first().press("ArrowDown");
  await page.keyboard.press("Enter");
  await button(page, "Copy").press("Enter");
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("1–2. =1+1 — 1½");
  await expect(button(page, "Save")).toBeFocused();
});

test("without a clipboard the text can still be taken", async ({ page }) => {
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await choose(page, "Markdown");
  await button(page, "Copy").click();
  await expect(page.getByRole("alert")).toContainText("did not allow copying");
  await expect(page.getByRole("textbox", { name: "Content of the file" })).toHaveValue(/Entrant 3/);
});
