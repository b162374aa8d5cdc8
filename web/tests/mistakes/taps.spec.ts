import { playersNamed, swissFile } from "../support/events.ts";
import { ENGINE_FILES, expect, test } from "../support/fixtures.ts";
import { boards, button, cell, link, PHONE, resultButton } from "../support/places.ts";
import {
  centreOf,
  doubleTap,
  enter,
  type Point,
  startWith,
  storedEvent,
  tapTwice,
} from "../support/steps.ts";

test.use({ viewport: PHONE, hasTouch: true });
test.beforeEach(({ context }) => context.route(ENGINE_FILES, () => {}));

test("a double tap on the way to the next round records nothing there", async ({ page }) => {
  // Round 2 has more boards, so one of them comes to lie where the button was.
  const games = [
    [1, 2, 1],
    [1, 3, 2],
    [2, 4, 2],
    [5, 6, 2],
    [7, 8, 2],
  ].map(([first, second, round]) => ({
    first,
    second,
    round,
    result: round === 1 ? "1-0" : "*",
  }));
  await startWith(page, { players: playersNamed(8), games, regulations: { system: "round-robin" } });
  await page.evaluate(() => addEventListener("click", () => window.clicks++));
  const onward = button(page, "On to round 2");
  async function clicksTaken(taps: (point: Point) => Promise<void>) {
    await page.goto("./#/rounds/1");
    await onward.scrollIntoViewIfNeeded();
    await page.evaluate(() => (window.clicks = 0));
    await taps(await centreOf(onward));
    await expect(page.locator(".board")).toHaveCount(4);
    return page.evaluate(() => window.clicks);
  }

  expect(await clicksTaken(({ x, y }) => page.mouse.dblclick(x, y))).toBe(1);
  for (const device of ["mouse", "finger"] as const) {
    for (const [gap, drift] of [
      [50, 0],
      [300, 0],
      [150, device === "mouse" ? 2 : 12],
    ]) {
      const twice = (at: Point) => tapTwice(page, device, at, { ...at, x: at.x + drift }, gap);
      expect(await clicksTaken(twice), `${device}, ${gap} ms`).toBe(1);
    }
  }
  expect((await storedEvent(page)).games).toEqual(games);
});

test("a quick tap counts if it is aimed at the centre of the new control", async ({ page }) => {
  await startWith(page, { players: playersNamed(6) });
  for (const [device, sign] of [
    ["mouse", "1"],
    ["finger", "½"],
  ] as const) {
    await cell(page, 1, 2).scrollIntoViewIfNeeded();
    const centre = await centreOf(cell(page, 1, 2));
    await page.evaluate(() => {
      const cover = Object.assign(document.createElement("button"), { onclick: () => cover.remove() });
      Object.assign(cover.style, { position: "fixed", inset: 0, width: "100%", zIndex: 99 });
      document.body.append(cover);
    });
    await tapTwice(page, device, { ...centre, x: centre.x + 2 }, centre, 100);
    await expect(cell(page, 1, 2)).toHaveText(sign);
  }
});

test("a quick tap counts on a cell that was scrolled under the finger", async ({ page }) => {
  await startWith(page, { players: playersNamed(20) });
  const { x, y, width, height } = await cell(page, 1, 2).boundingBox();
  for (const _ of [1, 2, 3]) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.locator(".crosstable-frame").evaluate(async (frame, step) => {
      await new Promise(requestAnimationFrame);
      frame.scrollLeft += step;
    }, width + 1);
  }
  expect((await storedEvent(page)).games.map(({ second }) => second)).toEqual([2, 3, 4]);
});

test("Back closes a menu, and the tap that puts one away records nothing", async ({ page }) => {
  await page.goto("./");
  await cell(page, 1, 2).tap();
  await button(page, "Save").tap();
  await expect(page.getByRole("menu")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("menu")).toHaveCount(0);
  await button(page, "Save").press("Enter");
  await expect(page.getByRole("menu")).toBeVisible();
  await cell(page, 6, 1).tap();
  await expect(page.getByRole("menu")).toHaveCount(0);
  await expect(cell(page, 6, 1)).toHaveText("");
});

test("a Swiss keeps whoever has played, and breaks no surname on a board", async ({ page }) => {
  const names = ["Константинопольский Александр Сергеевич", "Абдурахманова Гульнара Рашидовна", "Ким Артём"];
  const players = names.map((name, row) => ({ id: row + 1, name }));
  const games = [{ first: 1, second: 2, round: 1, first_is_white: true, result: "1-0" }];
  await startWith(page, { players, games, regulations: { system: "swiss", rounds: 2 } }, "./#/rounds/1");
  const lines = await page
    .locator(".side > span")
    .first()
    .evaluate(({ firstChild }) => {
      const surname = new Range();
      surname.setStart(firstChild, 0);
      surname.setEnd(firstChild, firstChild.textContent.indexOf(" "));
      return surname.getClientRects().length;
    });
  expect(lines).toBe(1);
  await link(page, "Players").tap();
  const remove = page.getByRole("dialog").getByRole("button", { name: "Remove" });
  await page.getByRole("button", { name: "Ким Артём" }).press("Enter");
  await expect(remove).toBeVisible();
  await button(page, "Done").press("Enter");
  await page.getByRole("button", { name: names[0] }).press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(remove).toHaveCount(0);
});

test("quick taps on one cell, and on its neighbour, all count", async ({ page }) => {
  await page.goto("./");
  await doubleTap(page, cell(page, 1, 2));
  await cell(page, 1, 3).tap();
  await expect(cell(page, 1, 2)).toHaveText("½");
  await expect(cell(page, 1, 3)).toHaveText("1");
});

test("a toast covers no cell, takes its own taps and can be closed", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 440 });
  await page.goto("./");
  await button(page, "Fill with an example").tap();
  await page.evaluate(() => scrollTo(0, 0));
  const toast = page.locator(".toast");
  const covered = () =>
    toast.evaluate((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      const cells = [...document.querySelectorAll("[data-cell]")].map((each) => each.getBoundingClientRect());
      return cells.filter((box) => box.top < bottom && box.bottom > top).length;
    });
  await expect.poll(covered).toBe(0);
  const before = await storedEvent(page);
  await toast.locator("span").tap();
  await button(page, "Hide the message").tap();
  await expect(toast).toHaveCount(0);
  expect(await storedEvent(page)).toEqual(before);
});

test("on a screen that is all boards, a toast takes no button away", async ({ page }) => {
  await startWith(page, JSON.parse(swissFile(60, 2).content), "./#/rounds/1");
  await boards(page)
    .nth(15)
    .evaluate((board) => board.scrollIntoView({ block: "center" }));
  const withinReach = () =>
    page.locator(".results button").evaluateAll((buttons) =>
      buttons.flatMap((each) => {
        const { left, top, bottom } = each.getBoundingClientRect();
        return [top + 2, bottom - 2].map((y) => each.contains(document.elementFromPoint(left + 15, y)));
      }),
    );
  const before = await withinReach();
  await boards(page).nth(15).locator("[aria-pressed=false]").first().tap();
  await expect(page.locator(".toast")).toBeInViewport({ ratio: 1 });
  expect(await withinReach()).toEqual(before);
  await button(page, "Hide the message").tap();
  await button(page, "Next round").tap();
  await expect(resultButton(boards(page).first(), "1–0")).toBeInViewport();
});

test("a tap on a game of a withdrawn player asks first", async ({ page }) => {
  const players = playersNamed(4).map((player) => ({ ...player, withdrawn: player.id === 1 }));
  await startWith(page, { players, regulations: { system: "round-robin" } });
  await enter(page, [2, 3, "1"]);
  await doubleTap(page, cell(page, 1, 4));
  await expect(page.getByRole("dialog")).toContainText("Entrant 1 has withdrawn");
  expect((await storedEvent(page)).games).toHaveLength(1);
});

test("typed text outlasts a tap outside its dialog, and Back closes only the dialog", async ({ page }) => {
  const typed = page.getByRole("dialog").getByRole("textbox");
  await page.goto("./#/events");
  await link(page, "Berger").tap();
  await expect(cell(page, 1, 2)).toBeVisible();
  await button(page, "Open").tap();
  await typed.fill("Ann 1-0 Bob");
  await page.touchscreen.tap(180, 10);
  await expect(typed).toHaveValue("Ann 1-0 Bob");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(page, "Open").click();
  await expect(typed).toHaveValue("Ann 1-0 Bob");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "My events" })).toBeVisible();
});
