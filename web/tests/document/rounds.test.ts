import { expect, test } from "vitest";
import { withEntrants } from "../../src/document/entrants";
import { blankEvent } from "../../src/document/event";
import { currentRound, postponedGames } from "../../src/document/rounds";
import { withPlayer } from "../../src/document/shape";

const PAIRS = ["14", "23", "43", "12", "24", "31"];

/** Four players. A letter for each game in schedule order: w is a result, and a dot is an open game. */
const played = (marks: string) => ({
  ...blankEvent(4),
  games: PAIRS.map(([first, second], index) => ({
    first: Number(first),
    second: Number(second),
    round: Math.floor(index / 2) + 1,
    result: marks[index] === "w" ? "1-0" : "*",
  })),
});

test.each([
  ["......", 0, 1, 0],
  ["w.....", 1, 1, 0],
  ["ww....", 1, 2, 0],
  ["w.w...", 2, 2, 1],
  ["w.wwww", 3, 3, 1],
  ["w.w...", undefined, 1, 0],
  ["w.ww..", undefined, 3, 1],
])(
  "after %s, with round %s reached, the current is %i, with %i left behind",
  (marks, reached, round, behind) => {
    const event = played(marks);
    expect([currentRound(event, reached), postponedGames(event, reached).length]).toEqual([round, behind]);
  },
);

test("no round waits for a player who withdrew", () => {
  expect(currentRound(withPlayer(played("w....."), 3, { withdrawn: true }))).toBe(2);
});

test("pasted names fill the empty rows that have no result, and the rest of those go", () => {
  const event = { ...blankEvent(6), games: [{ first: 1, second: 5, result: "1-0" }] };
  const { players, games } = withEntrants(event, [{ name: "Ann" }, { name: "Bob" }]);
  expect(players.map(({ id, name }) => `${id}${name}`)).toEqual(["1", "2Ann", "3Bob", "5"]);
  expect(games).toEqual(event.games);
});
