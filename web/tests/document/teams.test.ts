import { expect, test } from "vitest";
import { attempt, clear, type Intent, resize, setInfo, setResult } from "../../src/document/edits";
import { apply, applyAll, invertAll } from "../../src/document/edits/edit";
import { addPlayers, removePlayer } from "../../src/document/edits/players";
import { addTeams, raiseMember } from "../../src/document/edits/rosters";
import { setSystem } from "../../src/document/edits/swiss";
import {
  holdsMoreThanNames,
  listBoards,
  matchOf,
  setBoards,
  setByeWorth,
  setCompetitors,
  setGameScoring,
  setLineUp,
  setOutcome,
  setTeamRules,
} from "../../src/document/edits/teams";
import { blankEvent, isEvent } from "../../src/document/event";
import { boardsOf, boardsUsed } from "../../src/document/teams/lineUps";
import { byeWorthOf, readScore } from "../../src/document/teams/points";
import { teamView } from "../../src/document/teams/view";
import type { EventDocument } from "../../src/document/types";

function after(event: EventDocument, ...intents: Intent[]): EventDocument {
  const done = attempt(event, intents);
  expect(isEvent(done.event)).toBe(true);
  expect(applyAll(done.event, invertAll(done.edits))).toEqual(event);
  return done.event;
}

const roster = (name: string) => ({ name, members: [1, 2, 3].map((place) => ({ name: `${name}${place}` })) });
const entered = after(
  blankEvent(3),
  setCompetitors(true),
  setTeamRules({ boards: 2 }),
  addTeams([..."ABC"].map(roster)),
);
const meeting = { first: 3, second: 1 };
const gamesOf = (event: EventDocument) =>
  boardsOf(teamView(event), matchOf(teamView(event), meeting)).map(({ game }) => game);
const pointsOf = (event: EventDocument) => matchOf(teamView(event), meeting).points;
const [top, second] = gamesOf(entered);
const played = after(entered, listBoards(meeting), setResult(top, "1-0"), setResult(second, "1/2-1/2"));

test("the match score follows the boards", () => {
  expect(pointsOf(played)).toEqual([1.5, 0.5]);
});

test("an edit that changes nothing is no step in a team event either", () => {
  expect(attempt(played, [setInfo({}), resize(3), listBoards(meeting)]).edits).toEqual([]);
});

test("a team leaves with its players and games, and comes back from the shelf with them", () => {
  const smaller = after(played, resize(2));
  expect([smaller.players.length, smaller.games.length]).toEqual([6, 0]);
  expect(after(smaller, resize(3))).toEqual(played);
  const without = after(played, removePlayer(3), resize(3));
  expect([without.players.length, without.games.length]).toEqual([6, 0]);
});

test("a corrected line-up keeps the board's result, and an empty board goes to the opponent", () => {
  const [, , reserve] = entered.teams[2].roster;
  const corrected = after(played, setLineUp(meeting, 3, [reserve, null], ""));
  expect(corrected.games).toMatchObject([{ first: reserve, result: "1-0" }]);
  expect(pointsOf(corrected)).toEqual([1, 1]);
});

test("a result for an earlier line-up, or a score for a team that has gone, is a conflict", () => {
  const listed = after(entered, listBoards(meeting));
  const [, , reserve] = entered.teams[2].roster;
  expect(
    apply(after(listed, setLineUp(meeting, 3, [reserve, null], "")), setResult(top, "1-0")(listed)),
  ).toBeNull();
  expect(
    apply(after(entered, removePlayer(3)), setOutcome(meeting, { score: [2, 0] }, "")(entered)),
  ).toBeNull();
});

test("two devices can each enter the first score of an event", () => {
  const here = after(entered, setOutcome(meeting, { score: [2, 0] }, ""));
  expect(
    apply(here, setOutcome({ first: 1, second: 2 }, { score: [1, 1] }, "")(entered))?.matches,
  ).toHaveLength(2);
});

test("a board that is added seats the next players, and goes again while it has no result", () => {
  const wider = after(played, setBoards(4));
  const [reserves, empty] = boardsOf(teamView(wider), matchOf(teamView(wider), meeting)).slice(2);
  expect([reserves.seats, empty.seats]).toEqual([
    [entered.teams[2].roster[2], entered.teams[0].roster[2]],
    [null, null],
  ]);
  expect(matchOf(teamView(wider), meeting).result).toBe("*");
  expect(after(wider, setBoards(2))).toEqual(played);
});

test("a second game on one board counts among the boards that are used", () => {
  const again = played.games.map((game) => ({ ...game, id: `${game.id} again` }));
  const wide = after(entered, setBoards(4)).regulations;
  expect(boardsUsed(teamView({ ...played, regulations: wide, games: [...played.games, ...again] }))).toBe(4);
});

test("a bye that is worth a win stays one when the boards or either scoring change", () => {
  const scoring = { win: "2", draw: "1", loss: "0" };
  const changed = after(
    entered,
    setByeWorth("win"),
    setBoards(3),
    setTeamRules({ win: "3" }),
    setGameScoring(scoring),
  );
  expect(changed.regulations.teams).toMatchObject({ bye_match_points: "3", bye_game_points: "6" });
  expect(byeWorthOf(after(changed, setByeWorth("draw"), setBoards(4)))).toBe("draw");
});

test("only bare names change between players and teams in place", () => {
  const named = after(blankEvent(2), addPlayers([{ name: "Ann" }, { name: "Bob" }]));
  const rated = after(blankEvent(2), addPlayers([{ name: "Ann", rating: 1500 }, { name: "Bob" }]));
  const events = [named, after(named, setCompetitors(true)), rated, entered];
  expect(events.map(holdsMoreThanNames)).toEqual([false, false, true, true]);
});

test("the first list of teams sets the rounds of a Swiss", () => {
  const swiss = after(blankEvent(), setCompetitors(true), setSystem("swiss"));
  expect(after(swiss, addTeams([..."ABCDEFGHIJ"].map(roster))).regulations.rounds).toBe(5);
});

test("a player moves up the roster by one place", () => {
  const [one, two, three] = entered.teams[0].roster;
  expect(after(entered, raiseMember(1, three), raiseMember(1, one)).teams[0].roster).toEqual([
    one,
    three,
    two,
  ]);
});

test("a cleared table is still one of teams", () => {
  const cleared = after(played, clear);
  expect([cleared.teams.length, cleared.players.length, cleared.games.length]).toEqual([3, 0, 0]);
});

test.each(["2½:1½", "2,5-1,5", "2.5 – 1.5", "2 1/2 : 1 1/2", "2 ½", "2,5", "2.50:1.50"])(
  "%s is read as a score",
  (typed) => {
    expect(readScore(typed, 4)).toEqual([2.5, 1.5]);
  },
);

test.each(["", "2:", "1:1:2", "-1", "two", "2,3", "3.25:0.75"])("“%s” is no score", (typed) => {
  expect(readScore(typed, 4)).toBeNull();
});

test("a shelved match follows a change of the boards, and so can come back", () => {
  const shrunk = after(entered, listBoards(meeting), setResult(top, "1-0"), resize(2));
  expect(gamesOf(after(shrunk, setBoards(1), resize(3))).map(({ result }) => result)).toEqual(["1-0"]);
});

test("a score that crossed with a board's result does not hide it", () => {
  const paired = { ...entered, matches: [{ ...meeting, round: 1 }] };
  const score = setOutcome(meeting, { score: [2, 0] }, "")(paired);
  expect(apply(after(paired, listBoards(meeting), setResult(gamesOf(paired)[0], "0-1")), score)).toBeNull();
});
