import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { python } from "../../build/engine-data.ts";
import { WEB } from "../../build/paths.ts";
import { blankEvent } from "../../src/document/event";
import { firstAnswer } from "../../src/engine/first-answer";

test("figures and words equal the engine's on 2,000 seeded tables", { timeout: 120_000 }, () => {
  const cases = JSON.parse(python(join(WEB, "tests", "engine", "plain_tables.py"), "2000"));
  for (const [seed, { asked, answers }] of cases.entries()) {
    for (const [operation, answer] of Object.entries(answers)) {
      const ours = { value: firstAnswer(operation, asked) };
      if (!isDeepStrictEqual(ours, answer)) expect(ours, `${operation}, seed ${seed}`).toEqual(answer);
    }
  }
  const said = JSON.stringify(cases);
  for (const rare of [
    "may-have-withdrawn",
    "only-one-unfinished",
    "others are level",
    "some of them — from",
  ]) {
    expect(said.includes(rare), rare).toBe(true);
  }
});

const plain = blankEvent(3);
const game = { first: 1, second: 2, result: "1-0" };
const ruled = (change: object) => ({ regulations: { ...plain.regulations, ...change } });
const first = (change: object) => ({
  players: [{ ...plain.players[0], ...change }, ...plain.players.slice(1)],
});

test.each(
  Object.entries({
    "a Swiss": ruled({ system: "swiss" }),
    "an unstated system": ruled({ system: null }),
    "another list": ruled({ tiebreaks: ["DE", "SB"] }),
    "no tie-break": ruled({ tiebreaks: [] }),
    "other scoring": ruled({ scoring: { win: "3", draw: "1" } }),
    "a withdrawal": first({ withdrawn: true }),
    "a penalty": first({ bonus: "-0.5" }),
    "a bye": { byes: [{ player: 1, outcome: "full-bye" }] },
    "a pair's total": { totals: [{ first: 1, second: 2, games: 1, points: ["1", "0"] }] },
    "a play-off": { decisions: [{ kind: "play-off", order: [[1], [2]] }] },
    "a key that it does not know": { novelty: [{}] },
    "a game listed twice": { games: [game, game] },
    "an unknown player": { games: [{ ...game, second: 9 }] },
    "a cycle too many": { games: [{ ...game, cycle: 2 }] },
  }),
)("it declines %s", (_, change) => {
  expect(firstAnswer("ranking.standings", { event: plain, lang: "en" })).toBeDefined();
  expect(firstAnswer("ranking.standings", { event: { ...plain, ...change }, lang: "en" })).toBeUndefined();
});

test("it declines an earlier round", () => {
  expect(firstAnswer("ranking.standings", { event: plain, lang: "en", afterRound: 1 })).toBeUndefined();
});
