import { existsSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WEB } from "../../build/paths.ts";
import { eventFile, playersNamed } from "../support/events.ts";
import { ENGINE_FILES, expect, test } from "../support/fixtures.ts";
import { button, cell, column } from "../support/places.ts";
import { answeredFiles } from "../support/samples.ts";
import { chooseFile, openFile } from "../support/steps.ts";

const previewed = (page) => page.getByRole("dialog").locator("tbody th");
const pgnGame = (event, white, black) =>
  `[Event "${event}"]\n[White "${white}"]\n[Black "${black}"]\n[Result "1-0"]\n\n1-0\n\n`;

const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

test("a sample of each format gives the standings that it gives outside the browser", async ({ page }) => {
  await page.goto("./");
  for (const { name, content, standings } of answeredFiles("samples")) {
    await test.step(name, async () => {
      await openFile(page, { name, content });
      await expect(page.getByRole("dialog")).toHaveCount(0);
      const { rows } = standings.value;
      if (rows.every(({ points }) => points === "0"))
        await expect(page.locator(".name span")).toHaveCount(rows.length);
      else await expect(column(page, 3)).toHaveText(rows.map(({ points }) => points));
    });
  }
});

test("the Candidates of 2013 open from their real PGN", async ({ page }) => {
  const folder = join(WEB, "../../shared/cases/real/pgn-candidates-2013-default-sb");
  test.skip(!existsSync(folder), "there is no ../shared");
  const { standings } = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"));
  const written = (figure) => `${Math.floor(figure)}${["", "¼", "½", "¾"][(figure % 1) * 4]}`;
  await page.goto("./");
  await openFile(page, join(folder, "input.pgn"));
  await expect(column(page, 2)).toHaveText(standings.map(({ name }) => name));
  await expect(column(page, 3)).toHaveText(standings.map(({ points }) => written(points)));
  await expect(column(page, 4)).toHaveText(standings.map(({ tiebreaks }) => written(tiebreaks.SB)));
});

test("pasted results offer a merge, and open beside the event that was there", async ({ page }) => {
  await page.goto("./");
  await cell(page, 5, 6).click();
  await paste(page, "Alexander Carter - Singh 1:0\nSingh - Novak 1:0\nNovak - Alexandr Carter 0:1\n");
  await expect(previewed(page)).toHaveCount(4);
  await button(page, "Merge").click();
  await expect(previewed(page)).toHaveCount(3);
  await button(page, "Open as a new event").click();
  await expect(column(page, 3)).toHaveText(["2", "1", "0"]);
  await page.getByRole("link", { name: "My events" }).click();
  await page.getByRole("button", { name: /^Untitled event.*6 players/ }).click();
  await expect(cell(page, 5, 6)).toHaveText("1");
});

test("a dropped file of several events asks which one", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "club.pgn"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    pgnGame("Spring", "Ann", "Bob") + pgnGame("Autumn", "Cyd", "Dan"),
  );
  await page.getByLabel("several events").selectOption("Autumn");
  await expect(previewed(page)).toHaveText(["Cyd", "Dan"]);
});

test("a guessed encoding is shown and can be changed", async ({ page }) => {
  const inWindows1251 = (text) => Buffer.from([...text].map((c) => c.charCodeAt(0) - (c >= "А" ? 0x350 : 0)));
  await page.goto("./");
  await chooseFile(page, { name: "games.pgn", content: inWindows1251(pgnGame("Кубок", "Иванов", "Петров")) });
  await expect(previewed(page)).toHaveText(["Иванов", "Петров"]);
  await page.getByLabel("Text encoding").selectOption("cp1252");
  await expect(previewed(page).first()).toHaveText("Èâàíîâ");
});

test("text that contradicts itself names the players, and can be corrected", async ({ page }) => {
  const table = "Name,1,2\nAnn,x,1\nBob,1,x\n";
  await page.goto("./");
  await paste(page, table);
  await expect(page.getByRole("alert")).toContainText(/Ann.*Bob|Bob.*Ann/);
  await button(page, "Back").click();
  await expect(page.getByLabel("Or paste")).toHaveValue(table);
  await page.getByLabel("Or paste").fill(table.replace("Bob,1", "Bob,0"));
  await button(page, "Read the text").click();
  await expect(previewed(page)).toHaveText(["Ann", "Bob"]);
});

test("an edit does not turn a big inferred round robin into a Swiss", async ({ page }) => {
  const players = playersNamed(26);
  const games = players.flatMap(({ id: first }) =>
    players.slice(first).map(({ id: second }) => ({ first, second, result: "1-0" })),
  );
  await page.goto("./");
  await openFile(page, eventFile({ players, games }));
  await expect(column(page, 3).first()).toHaveText("25");
  await button(page, "Players: more").click();
  await expect(page.getByText("26 games left")).toBeVisible();
  await expect(cell(page, 1, 2)).toHaveText("1");
});

test("a file over the limit is refused with no engine", async ({ page }, { outputDir }) => {
  await page.route(ENGINE_FILES, () => {});
  await page.goto("./");
  mkdirSync(outputDir, { recursive: true });
  for (const [head, limit] of [
    ["Name,1,2\n", 20],
    [pgnGame("Big", "Ann", "Bob"), 200],
  ]) {
    const path = join(outputDir, `big-${limit}`);
    writeFileSync(path, head);
    truncateSync(path, limit * 2 ** 20 + 1);
    await chooseFile(page, path);
    await expect(page.getByRole("alert")).toContainText(`larger than ${limit} MB`);
    await page.keyboard.press("Escape");
    truncateSync(path, 0);
  }
});
