import { expect, test } from "vitest";
import { attempt } from "../../src/document/edits";
import { blankEvent, isEvent } from "../../src/document/event";
import { gameKey } from "../../src/document/games";
import { withCycles, withoutPlayer, withPlayerCount } from "../../src/document/shape";
import { play as entering, result } from "../support/tabs";

const play =
  (...game) =>
  (event) =>
    attempt(event, entering(...game)).event;

const scheduled = { first: 2, second: 1, result: "*", round: 3, first_is_white: true };

test("a result keeps the game's round and colours, from whichever side it is entered", () => {
  const event = play(1, 2, "+/-")({ ...blankEvent(), games: [{ ...scheduled, postponed: true }] });
  expect(event.games).toEqual([{ ...scheduled, result: "-/+" }]);
  expect(play(1, 2, "*")(event).games).toEqual([scheduled]);
});

test("clearing a game that has no round leaves no record", () => {
  expect(play(2, 1, "*")(play(1, 2, "1-0")(blankEvent())).games).toEqual([]);
});

function fullEvent() {
  const event = withCycles(blankEvent(5), 2);
  return {
    ...[play(1, 2, "1-0"), play(1, 2, "0-1", 2), play(5, 1, "1/2-0")].reduce(
      (done, next) => next(done),
      event,
    ),
    byes: [{ player: 5, outcome: "zero-bye", round: 1 }],
    totals: [{ first: 2, second: 3, games: 2, points: ["1.5", "0.5"] }],
    awards: [{ player: 4, round: 1, points: "1" }],
    decisions: [{ kind: "lots", order: [[4], [1]] }],
    stated: { rows: [{ player: 1 }, { player: 5 }] },
  };
}

const sorted = (event) => ({
  ...event,
  games: event.games.toSorted((a, b) => gameKey(a).localeCompare(gameKey(b))),
});

test.each([2, 3, 4])("shrinking to %i players and one cycle, then growing, loses nothing", (size) => {
  const small = JSON.parse(JSON.stringify(withCycles(withPlayerCount(fullEvent(), size), 1)));
  expect(isEvent(small)).toBe(true);
  expect(small.games).toHaveLength(1);
  expect(sorted(withCycles(withPlayerCount(small, 5), 2))).toEqual(sorted(fullEvent()));
});

test("a removed player does not return, and a new one takes neither an id nor a number of another", () => {
  const grown = withPlayerCount(withoutPlayer(fullEvent(), 2), 5);
  expect(grown.players.map(({ number }) => number)).toEqual([1, 3, 4, 5, 6]);
  expect(grown.players[4].id).toBeGreaterThan(5);
  expect([grown.games.length, grown.totals, grown.shelved]).toEqual([1, undefined, undefined]);
});

test("a sum stays shelved once its pair has games of its own", () => {
  const grown = withCycles(play(2, 3, "0-1")(withCycles(fullEvent(), 1)), 2);
  expect([result(grown, 2, 3), grown.totals, grown.shelved.totals.length]).toEqual(["0-1", undefined, 1]);
});

test("a returning game gives up a round that has been filled meanwhile", () => {
  const small = withPlayerCount(
    { ...blankEvent(3), games: [{ first: 1, second: 3, result: "1-0", round: 3 }] },
    2,
  );
  const grown = withPlayerCount({ ...small, games: [scheduled] }, 3);
  expect(grown.games).toEqual([scheduled, { first: 1, second: 3, result: "1-0", round: null }]);
});

test.each([{ players: 5 }, { players: [{ id: 1, name: "twice" }, {}] }, { games: [null], decisions: [{}] }])(
  "nonsense on the shelf does not spoil a growing table: %j",
  (shelved) => {
    expect(withPlayerCount({ ...blankEvent(2), shelved }, 3)).toMatchObject({
      ...blankEvent(3),
      players: [
        { id: 1, name: "" },
        { id: 2, name: "" },
        { name: "", number: 3 },
      ],
    });
  },
);
