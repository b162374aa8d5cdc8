import { expect, test } from "vitest";
import { attempt, clear, type Intent, resize, setInfo, setResult } from "../../src/document/edits";
import { apply, applyAll, invertAll } from "../../src/document/edits/edit";
import { removePlayer } from "../../src/document/edits/players";
import {
  addTeams,
  listBoards,
  matchOf,
  setCompetitors,
  setLineUp,
  setOutcome,
  setTeamRules,
} from "../../src/document/edits/teams";
import { blankEvent, isEvent } from "../../src/document/event";
import { boardsOf } from "../../src/document/teams/lineUps";
import { readScore } from "../../src/document/teams/points";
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

test("a cleared table is still one of teams", () => {
  const cleared = after(played, clear);
  expect([cleared.teams.length, cleared.players.length, cleared.games.length]).toEqual([3, 0, 0]);
});

test.each(["2½:1½", "2,5-1,5", "2.5 – 1.5", "2 1/2 : 1 1/2", "2 ½", "2,5"])(
  "%s is read as a score",
  (typed) => {
    expect(readScore(typed, 4)).toEqual([2.5, 1.5]);
  },
);

test.each(["", "2:", "1:1:2", "-1", "two"])("“%s” is no score", (typed) => {
  expect(readScore(typed, 4)).toBeNull();
});
