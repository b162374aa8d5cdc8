import { expect, test } from "vitest";
import { attempt, clear, setResult } from "../../src/document/edits";
import { apply } from "../../src/document/edits/edit";
import { addPlayers } from "../../src/document/edits/players";
import { addCategory } from "../../src/document/edits/report";
import { confirmRound, setAttendance, setSystem, takeBackRound } from "../../src/document/edits/swiss";
import { setCompetitors } from "../../src/document/edits/teams";
import { blankEvent } from "../../src/document/event";
import { awaited } from "../../src/document/rounds";
import { canTakeBack, swapped, withSystem } from "../../src/document/swiss";

const blank = withSystem(blankEvent(4), "swiss");
const game = {
  first: 1,
  second: 2,
  result: "*",
  round: 1,
  first_is_white: true,
  paired: { scores: ["0", "0"] },
};
const after = (event, ...intents) => attempt(event, intents).event;
const paired = (event) => {
  const byes = [...(event.byes ?? []), { player: 3, outcome: "pairing-bye", round: 1 }];
  return after(event, confirmRound(event, { ...event, games: [game], byes }, 1));
};

test("the default tie-breaks follow the system, and chosen ones stay", () => {
  expect(blank.regulations.tiebreaks).toEqual(["BH/C1", "BH", "SB", "DE", "WIN"]);
  expect(withSystem(blank, "round-robin")).toEqual(blankEvent(4));
  const chosen = { ...blank, regulations: { tiebreaks: ["WIN"] } };
  expect(withSystem(chosen, "swiss").regulations.tiebreaks).toEqual(["WIN"]);
});

test("the rounds follow the first list of names, and no later one", () => {
  const names = (count) => Array.from({ length: count }, (_, n) => ({ name: `Pupil ${count} ${n}` }));
  const listed = after(blank, addPlayers(names(18)));
  expect(listed.regulations.rounds).toBe(5);
  expect(after(listed, addPlayers(names(9))).regulations.rounds).toBe(5);
});

test("a result for a round that was paired again conflicts, even for the same two players", () => {
  const first = paired(blank);
  const result = setResult(first.games[0], "1-0")(first);
  expect(canTakeBack(apply(first, result), 1)).toBe(false);
  expect(apply(paired(after(first, takeBackRound(1))), result)).toBeNull();
});

test("taking a round back keeps the byes that were asked for", () => {
  const asked = after(blank, setAttendance([4], 1, "half-bye"));
  expect(after(paired(asked), takeBackRound(1))).toEqual(asked);
});

test("the game of a player who has left a Swiss still needs its result", () => {
  expect(awaited(after(paired(blank), setAttendance([1], 2, "withdrawn")))(game)).toBe(true);
});

test("coming or leaving in a later round does not touch the rounds before it", () => {
  const long = { ...paired(blank), byes: [], regulations: { system: "swiss", rounds: 5 } };
  const state = (...intents) => {
    const { players, byes } = after(long, ...intents);
    return [Boolean(players[3].withdrawn), byes.map(({ round, outcome }) => `${round} ${outcome}`).sort()];
  };
  const [leaves, returns] = ["withdrawn", "plays"].map((way) => (round) => setAttendance([4], round, way));
  expect(state(leaves(2))).toEqual([true, []]);
  expect(state(leaves(4))).toEqual([false, ["4 zero-bye", "5 zero-bye"]]);
  expect(state(leaves(2), returns(4))).toEqual([false, ["2 zero-bye", "3 zero-bye"]]);
  expect(state(leaves(2), returns(2))).toEqual([false, []]);
  const announces = setAttendance([4], 5, "half-bye");
  expect(state(announces, setAttendance([4], 2, "zero-bye"))).toEqual([false, ["2 zero-bye", "5 half-bye"]]);
  expect(state(announces, leaves(2), returns(2))).toEqual([false, ["5 half-bye"]]);
});

test("two players change places, and two without a game make a board", () => {
  const seating = { boards: [[1, 2]], bye: 3 };
  expect(swapped(seating, 1, 2)).toEqual({ boards: [[2, 1]], bye: 3 });
  expect(swapped(seating, 3, 2)).toEqual({ boards: [[1, 3]], bye: 2 });
  expect(swapped(seating, 4, 3).boards).toEqual([...seating.boards, [4, 3]]);
  expect(swapped(seating, 4, 3).bye).toBeNull();
});

test("the default tie-breaks are the same whether the system or the teams were chosen first", () => {
  const [swiss, teams] = [setSystem("swiss"), setCompetitors(true)];
  const listAfter = (...intents) => after(blankEvent(4), ...intents).regulations.tiebreaks;
  expect(listAfter(teams, swiss)).toEqual(["MPVGP", "BH/C1", "BH", "DE"]);
  expect(listAfter(swiss, teams)).toEqual(["MPVGP", "BH/C1", "BH", "DE"]);
  expect(listAfter(swiss, teams, setSystem("round-robin"))).toEqual(["MPVGP", "DE", "SB"]);
  expect(listAfter(swiss, teams, setCompetitors(false))).toEqual(blank.regulations.tiebreaks);
});

test("a cleared Swiss is still a Swiss, of players or of teams", () => {
  const cleared = after(paired(blank), clear);
  expect(cleared.regulations).toEqual(blank.regulations);
  expect([cleared.games, cleared.byes, cleared.players[0].number]).toEqual([[], undefined, null]);
  expect(clear(cleared)).toBeNull();
  const league = after(blank, addPlayers([{ name: "Ash" }]), setCompetitors(true));
  const { regulations, teams } = after(league, clear);
  expect([regulations, teams[0].name]).toEqual([league.regulations, ""]);
});

test("an age group whose first letters are typed quickly is added once", () => {
  const typed = after(blank, addCategory(7, { name: "U" }), addCategory(7, { name: "U8" }));
  expect(typed.categories).toEqual([{ id: 7, name: "U8" }]);
});
