import { eventFile } from "../tests/support/events.ts";
import { test } from "../tests/support/fixtures.ts";
import { button } from "../tests/support/places.ts";
import { openFile } from "../tests/support/steps.ts";
import { report, spread } from "./figures.ts";

const ROUNDS = 7;
const KEYS = "10=10110=01";

test("pairing a Swiss of 60", async ({ page }) => {
  const players = Array.from({ length: 60 }, (_, n) => ({
    id: n + 1,
    name: `Player ${n + 1}`,
    rating: 2200 - n,
  }));
  await page.goto("./");
  await openFile(page, eventFile({ regulations: { system: "swiss", rounds: ROUNDS }, players, games: [] }));
  const times: number[] = [];
  for (let round = 1; round <= ROUNDS; round++) {
    await page.goto(`./#/rounds/${round}`);
    const pair = button(page, `Pair round ${round}`);
    await pair.waitFor();
    const start = performance.now();
    await pair.press("Enter");
    await button(page, "Confirm the pairs").waitFor();
    times.push(performance.now() - start);
    await button(page, "Confirm the pairs").press("Enter");
    await page.locator(".results button").first().focus();
    await page.keyboard.type(KEYS.repeat(4).slice(round, round + players.length / 2));
  }
  report("Round 1, with the download of the pairing engine", `${times[0].toFixed(0)} ms`);
  report("Each later round, from the press to the pairs (goal: 2,000 ms)", spread(times.slice(1)));
});
