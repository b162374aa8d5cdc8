/** Eleven children, two cycles and one phone: once by touch and once by keyboard alone. */

import type { Locator, Page } from "@playwright/test";
import { CHILDREN } from "../support/events.ts";
import { expect, test } from "../support/fixtures.ts";
import { boards, button, link, PHONE, resultButton, standingsColumn } from "../support/places.ts";
import { downloadFrom } from "../support/steps.ts";

test.use({ viewport: PHONE, hasTouch: true, serviceWorkers: "allow" });

const ROUNDS = 22;
const LEAVER = "Тимур Хайруллин";
const LEAVES_AFTER = 13;
const MOST_KEY_PRESSES = 80;
const POINTS = { "1–0": [1, 0], "½–½": [0.5, 0.5], "0–1": [0, 1] };

type Use = (control: Locator) => Promise<void>;

const byTouch: Use = (control) => control.tap();

/** Moves towards the control with Tab, or with the arrows inside a menu, and presses Enter on a button. */
const byKeyboard: Use = async (control) => {
  const { keyboard } = control.page();
  for (let presses = 0; presses < MOST_KEY_PRESSES; presses++) {
    const key = await control.evaluate((target) => {
      if (target === document.activeElement) return target.matches("textarea") ? "End" : "Enter";
      if (target.role === "menuitem") return "ArrowDown";
      const isBehind =
        document.activeElement.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
      return isBehind ? "Shift+Tab" : "Tab";
    });
    await keyboard.press(key);
    if (key === "Enter" || key === "End") return;
  }
  throw new Error(`The keyboard does not reach ${control}`);
};

async function setUp(page: Page, use: Use) {
  await page.goto("./");
  await use(link(page, "Players"));
  await use(page.getByLabel("Paste the names"));
  await page.keyboard.insertText(CHILDREN.map((name, row) => `${row + 1}. ${name}`).join("\n"));
  await use(button(page, "Add to the list"));
  await expect(page.locator(".entrants li")).toHaveCount(11);
  await use(button(page, "Cycles: more"));
  await use(button(page, "Make the schedule"));
  await expect(page.getByText(/drawn by lots with the seed \d+/)).toBeVisible();
  await use(link(page, "Go to the rounds"));
}

/** Enters a round, and adds it to the tally that the standings are checked against. */
async function play(page: Page, use: Use, round: number, tally: Map<string, number>) {
  await expect(page.getByRole("heading", { name: `Round ${round}`, exact: true })).toBeAttached();
  await expect(boards(page)).toHaveCount(5);
  let needsForfeit = round === 3;
  for (const [index, board] of (await boards(page).all()).entries()) {
    const names = await board.locator(".side").allTextContents();
    let result = Object.keys(POINTS)[(round * round + index * round + index) % 3];
    if (round > LEAVES_AFTER && names.includes(LEAVER)) {
      result = names[0] === LEAVER ? "0–1" : "1–0";
      await expect(board).toContainText("withdrawal");
    } else if (needsForfeit) {
      [needsForfeit, result] = [false, "1–0"];
      await use(resultButton(board, "Other results"));
      await use(page.getByRole("button", { name: /^\+ : − .+ forfeits/ }));
      await expect(board).toContainText("+ : −");
    } else {
      await use(resultButton(board, result));
    }
    if (round === 5 && index === 0) {
      result = result === "1–0" ? "0–1" : "1–0";
      await use(resultButton(board, result));
    }
    for (const [side, name] of names.entries())
      tally.set(name, (tally.get(name) ?? 0) + POINTS[result][side]);
  }
}

async function withdraw(page: Page, use: Use) {
  await use(link(page, "Players"));
  await use(page.getByRole("button", { name: LEAVER }));
  await use(button(page, "Withdraw…"));
  await expect(page.getByRole("dialog")).toContainText("at least half");
  await use(button(page, "Withdraw"));
  await use(link(page, "Rounds"));
}

for (const [way, use] of Object.entries({ touch: byTouch, keyboard: byKeyboard })) {
  test(`from pasted names to TRF and report by ${way}`, async ({ page, context, host }) => {
    test.slow();
    await setUp(page, use);
    const tally = new Map<string, number>();
    for (let round = 1; round <= ROUNDS; round++) {
      await play(page, use, round, tally);
      if (round === ROUNDS / 2) {
        await expect(page.getByText("Ready to work offline")).toBeVisible();
        host.refuses = () => true;
        await context.setOffline(true);
        await page.reload();
      }
      if (round === LEAVES_AFTER) await withdraw(page, use);
      else if (round < ROUNDS) await use(button(page, `On to round ${round + 1}`));
    }

    const written = (points: number) => `${Math.floor(points)}${points % 1 ? "½" : ""}`;
    const expected = [...tally.values()].sort((a, b) => b - a).map(written);
    await expect(standingsColumn(page, 3)).toHaveText(expected);
    const order = await standingsColumn(page, 2).allTextContents();
    expect(order.map((name) => written(tally.get(name)))).toEqual(expected);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

    await use(link(page, "On to the report"));
    // The report pushes Save down when it comes.
    await use(button(page, "Save"));
    await use(page.getByRole("menuitem", { name: "TRF-26" }));
    const { content } = await downloadFrom(page, () => use(button(page, "Download")));
    const lines = content.split(/\r?\n/).filter((line) => line.startsWith("001"));
    expect(new Map(lines.map((line) => [line.slice(14, 47).trim(), Number(line.slice(80, 84))]))).toEqual(
      tally,
    );
    expect(content).toContain("FIDE_DOUBLEROUNDROBIN");

    await use(link(page, "Print or PDF"));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Final report");
    await expect(page.locator(".paper section").first().locator("td.text")).toHaveText(order);
    await expect(page.locator(".paper")).toContainText(`${LEAVER}: withdrew`);
    await expect(page.locator(".paper footer")).toContainText("Chief arbiter");
  });
}
