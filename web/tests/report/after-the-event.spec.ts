import { eventFile, nameOf, playersNamed, schoolEvent } from "../support/events.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, link, section } from "../support/places.ts";
import { chooseFile, countPages, downloadFrom, openFile } from "../support/steps.ts";

test("a report is chosen, gets a category and diplomas, and leads to the next event", async ({ page }) => {
  await page.goto("./");
  await openFile(page, schoolEvent(8));
  await link(page, "Report").click();
  const columns = section(page, "Standings").locator("th");
  await expect(page.locator(".paper header")).toContainText("Final report · Тверь · 25 Dec 2026");
  await expect(columns).toContainText(["Title", "Born", "Sex", "Club", "National ID", "Тренер"]);
  await expect(page.locator(".paper")).not.toContainText("rating change");

  await page.getByText("Sections and columns").click();
  await page.getByLabel("National ID").uncheck();
  await page.getByLabel("Clubs", { exact: true }).check();
  await expect(columns.filter({ hasText: "National ID" })).toHaveCount(0);
  await expect(section(page, "Clubs").locator("tbody tr").first()).toContainText("Лицей 153512");

  await page.getByText("Prizes and categories").click();
  // One that is not filled in, or is emptied again, gives nobody a prize.
  await button(page, "Add a category").press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(page.locator(".category")).toHaveCount(0);
  await page.getByLabel("Born in or after").fill("2015");
  await expect(page.locator(".category")).toHaveCount(1);
  await page.getByLabel("Born in or after").fill("");
  await page.goBack();
  await expect(page.locator(".category")).toHaveCount(0);
  await button(page, "Add a category").click();
  await page.getByLabel("Born in or after").fill("2015");
  await page.getByRole("dialog").getByLabel("Sex").selectOption("f");
  await expect(page.getByRole("dialog")).toContainText("Girls born 2015 or later — 4 players");
  await button(page, "Done").click();
  const winners = section(page, "Prizes").locator("td:nth-child(2)");
  await expect(winners).toHaveText([0, 1, 2, 3, 5, 7].map(nameOf));
  await page.getByLabel("One prize a player").uncheck();
  await expect(winners).toHaveText([0, 1, 2, 1, 3, 5].map(nameOf));

  // On a phone a refused prize is seen from its field, and the diplomas with no scrolling.
  await page.setViewportSize({ width: 360, height: 640 });
  const prize = page.getByLabel("Place 1");
  await prize.fill("1550");
  await page.getByLabel("Smallest amount paid").selectOption("100");
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.getByRole("alert").filter({ hasText: "1550" })).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Diplomas and sheets")).toBeInViewport();
  await prize.fill("");
  await prize.blur();

  const workbook = await downloadFrom(page, () => button(page, "Excel").click());
  expect([workbook.name, workbook.content.slice(0, 2)]).toEqual(["Первенство-школы.xlsx", "PK"]);

  await button(page, "Diplomas and sheets").click();
  await page.getByRole("menuitem", { name: "Diplomas" }).click();
  await expect(page.locator(".diploma").nth(3)).toContainText(`${nameOf(1)}МБОУ`);
  expect(await countPages(page)).toBe(6);
  await page.getByLabel("Print").selectOption("blank");
  await page.getByLabel(/^Text/).fill("<b>{name}</b>\n{тренер}");
  await expect(page.locator(".diploma").first()).toHaveText(`<b>${nameOf(0)}</b>Савельева М. И.`);

  await link(page, "Back").click();
  await button(page, "Next event").click();
  await page.getByLabel("Who plays").selectOption("top");
  await page.getByLabel("Carry over").check();
  await page.getByLabel("Name of the new event").fill("Финал");
  await expect(page.getByRole("dialog")).toContainText("2 entrants · 1 result carried over");
  await button(page, "Create").dblclick();
  await link(page, "Report").click();
  await expect(page.locator(".paper header")).toContainText("ФиналFinal report");
  await link(page, "My events").click();
  await expect(page.getByRole("button", { name: /^Финал/ })).toHaveCount(1);

  await page.goto("./#/");
  await openFile(page, schoolEvent(4, { info: { name: "Another" } }));
  await link(page, "Report").click();
  await expect(page.locator(".paper header")).toContainText("Another");
  await expect(columns.filter({ hasText: /National ID|Тренер/ })).toHaveText(["Тренер"]);
});

test("known names are offered with their details, and an entry list splits into groups", async ({ page }) => {
  await page.goto("./");
  await openFile(page, schoolEvent(8, { games: [] }));
  await link(page, "Players").click();
  await expect(page.locator(".entrants li").first()).toContainText("born 2014");
  await button(page, "Split into groups").click();
  await expect(page.getByRole("dialog")).toContainText(
    `Group B · 4 entrants${[1, 2, 5, 6].map(nameOf).join(" · ")}`,
  );
  await button(page, "Create").dblclick();
  await expect(page.getByText("Первенство школы · Group A")).toHaveCount(1);

  await page.goto("./#/");
  await openFile(page, eventFile({ regulations: { system: "round-robin" }, players: playersNamed(2) }));
  await page.locator("tbody th input").first().fill("ева");
  await page.getByRole("button", { name: "Ким Ева 2015" }).click();
  await link(page, "Players").click();
  await page.getByLabel("More players").fill("Бел");
  await page.getByRole("button", { name: "Белова Дарья 2017" }).click();
  await button(page, "Add to the list").click();
  await expect(page.locator(".entrants li")).toContainText([
    /Ким Ева.*1687/,
    "Entrant 2",
    /Белова Дарья.*Лицей 1535/,
  ]);
});

test("a table of 40 is split, in type of 8 pt or more, and a postponed game is named", async ({ page }) => {
  await page.goto("./");
  const { games } = JSON.parse(schoolEvent(40).content);
  await openFile(
    page,
    schoolEvent(40, { games: games.with(0, { ...games[0], result: "*", postponed: true }) }),
  );
  await link(page, "Report").click();
  await expect(page.locator(".notice.warning")).toContainText(
    `still to be played: ${nameOf(0)} – ${nameOf(1)}`,
  );
  for (const sheet of ["report", "crosstable"]) {
    await page.goto(`./#/print/${sheet}`);
    await expect(page.locator(`.${sheet}-sheet`)).toContainText(/part 2 of/i);
    const measured = await page.locator(".paper").evaluate((paper) => ({
      smallest: Math.min(
        ...Array.from(paper.querySelectorAll("th, td, p"), (each) =>
          Number.parseFloat(getComputedStyle(each).fontSize),
        ),
      ),
      overhang: Math.max(
        ...Array.from(paper.querySelectorAll("section"), (each) => each.scrollWidth - each.clientWidth),
      ),
    }));
    expect(measured.smallest * 0.75).toBeGreaterThan(7.99);
    expect(measured.overhang).toBeLessThanOrEqual(1);
  }
});

test("a season asks about a doubtful name, and keeps the answer, in a backup too", async ({ page }) => {
  await page.goto("./");
  for (const [name, winner] of [
    ["Spring", "Ann Lee"],
    ["Autumn", "Lee Ann"],
  ]) {
    const players = [winner, "Bob Moss"].map((each, row) => ({ id: row + 1, name: each }));
    await openFile(
      page,
      eventFile({
        info: { name, start: "2026/12/25" },
        players,
        games: [{ first: 1, second: 2, result: "1-0" }],
      }),
    );
  }
  await page.goto("./#/season");
  await page.getByLabel("Spring · 25 Dec 2026").check();
  await page.getByLabel("Autumn").check();
  await expect(page.locator(".notice.warning")).toContainText("Ann Lee (Spring)Lee Ann (Autumn)");
  await button(page, "One player").click();
  await page.getByLabel("What is added up").selectOption("places");
  await page.reload();
  await expect(page.locator(".paper tbody tr")).toHaveText(["1Lee Ann101020", "2Bob Moss8816"]);

  await page.goto("./#/events");
  const backup = await downloadFrom(page, () => button(page, "Back up all events").click());
  await page.goto("./#/season");
  await page.getByLabel("Spring").uncheck();
  await page.goto("./#/events");
  await chooseFile(page, backup);
  await page.getByLabel("Take the backup’s").check();
  await button(page, "Restore").click();
  await page.goto("./#/season");
  await expect(page.locator(".paper tbody tr")).toHaveText(["1Lee Ann101020", "2Bob Moss8816"]);

  await page.goto("./#/events");
  await page.getByRole("listitem").filter({ hasText: "Autumn" }).getByRole("button").last().click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await page.goto("./#/season");
  await expect(page.getByLabel("Autumn · deleted, so not counted")).toBeChecked();
  await page.getByLabel(/^For places/).fill("5,3,1");
  await expect(page.locator(".paper tbody tr")).toHaveText(["1Ann Lee55", "2Bob Moss33"]);
});
