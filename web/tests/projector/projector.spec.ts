import { roundRobin } from "../../benchmarks/events.ts";
import { ENGINE_FILES, expect, test } from "../support/fixtures.ts";

const SURNAMES = ["Константинопольский", "Преображенский", "Мухаметзянов", "Петров-Водкин", "Соколов"];
const GIVEN = [
  "Александр",
  "Святослав",
  "Вячеслав",
  "Константин",
  "Максимилиан",
  "Григорий",
  "Даниил",
  "Иннокентий",
];

/** In its third round, with a game of the first postponed. */
function scheduled(size: number) {
  const players = Array.from({ length: size }, (_, n) => ({
    id: n + 1,
    name: `${SURNAMES[n % 5]} ${GIVEN[Math.floor(n / 5)]} Владимирович`,
  }));
  const games = [1, 2, 3].flatMap((round) =>
    players.slice(0, size / 2).map(({ id }) => ({
      first: id,
      second: size / 2 + 1 + ((id + round) % (size / 2)),
      round,
      first_is_white: true,
      result: round === 3 || (round === 1 && id === 1) ? "*" : "1-0",
    })),
  );
  return { ...roundRobin(2), version: 2, players, games };
}

async function show(page, size: number) {
  await page.route(ENGINE_FILES, () => {});
  await page.addInitScript((document) => {
    localStorage.setItem("berger:event:a", JSON.stringify({ version: 2, updated: 1, log: [], document }));
  }, scheduled(size));
  await page.goto("./#/display");
}

const fitting = (page) =>
  page.locator(".stage").evaluate((stage) => {
    const room = stage.getBoundingClientRect();
    const boxes = [...stage.querySelectorAll("td, th, .pairing > *")].map((each) =>
      each.getBoundingClientRect(),
    );
    return {
      outside: boxes.filter(({ right, bottom }) => right > room.right + 1 || bottom > room.bottom + 1).length,
      isLegible: Number.parseFloat(getComputedStyle(stage.firstChild).fontSize) > innerHeight / 48,
    };
  });

test("twenty full names fit every screen, with board numbers and the postponed game", async ({ page }) => {
  await show(page, 20);
  await expect(page.locator(".pairing > small")).toHaveText([..."123456789", "10", "R1"]);
  await expect(page.locator(".standings tbody tr")).toHaveCount(20);
  for (const [width, height] of [
    [1024, 768],
    [1280, 720],
    [1280, 1024],
    [3840, 2160],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => fitting(page)).toEqual({ outside: 0, isLegible: true });
  }
});

test("what cannot fit legibly is paged", async ({ page }) => {
  await page.clock.install();
  await page.setViewportSize({ width: 1024, height: 768 });
  await show(page, 40);
  const boards = new Set<string>();
  for (const label of ["1 / 2", "2 / 2"]) {
    await expect(page.locator(".stage h2 small").filter({ hasText: label })).toHaveCount(2);
    expect(await fitting(page)).toEqual({ outside: 0, isLegible: true });
    for (const number of await page.locator(".pairing > small").allTextContents()) boards.add(number);
    await page.clock.runFor(10_000);
  }
  expect(boards.size).toBe(21);
});
