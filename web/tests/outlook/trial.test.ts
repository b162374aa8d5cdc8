import { expect, test } from "vitest";
import { blankEvent, withRegulations } from "../../src/document/event";
import { tried } from "../../src/view/outlook/trial";

const open = (first, second, cycle = 1) => ({ first, second, cycle, round: null });

test("a pick fills its game in a copy, and a game without one stays open", () => {
  const listed = { first: 2, second: 1, result: "*", round: 3, first_is_white: true, postponed: true };
  const event = { ...blankEvent(3), games: [listed] };
  const copy = tried({ event, games: [open(1, 3), open(2, 1)], picks: [undefined, 2] });
  expect(copy.games).toEqual([{ ...listed, result: "0-1", postponed: undefined }]);
  expect(event.games[0].result).toBe("*");
});

test("picks join a pair's total, from whichever side the game is named", () => {
  const totals = [{ first: 2, second: 1, games: 2, points: ["1.5", "0.5"] }];
  const event = { ...withRegulations(blankEvent(2), { cycles: 4 }), totals };
  const copy = tried({ event, games: [open(1, 2, 3), open(1, 2, 4)], picks: [0, 1] });
  // Player 1 wins and draws: 1½ + 0 + ½ against ½ + 1 + ½.
  expect(copy.totals).toEqual([{ first: 2, second: 1, games: 4, points: ["2", "2"] }]);
  expect(copy.games).toEqual([]);
});
