/**
 * What a person does on seeing an event, within what the page offers, for the model of two tabs. An action
 * gives its intents, the marks of the items that it `removes` on purpose, and the item that it `enters`.
 */

import { competitors } from "../../src/document/competitors";
import { answered, postpone, resize, setCycles, setPlayer, setResult } from "../../src/document/edits";
import { addPlayers, movePlayer, removePlayer } from "../../src/document/edits/players";
import * as report from "../../src/document/edits/report";
import * as rosters from "../../src/document/edits/rosters";
import * as swiss from "../../src/document/edits/swiss";
import * as teams from "../../src/document/edits/teams";
import { cyclesOf, hasPlayBegun, shelvedOf } from "../../src/document/event";
import { meetingKey, resultFor } from "../../src/document/games";
import { newPlayerId } from "../../src/document/ids";
import { canTakeBack, lastPairedRound, seatingOf, swapped } from "../../src/document/swiss";
import * as lineUps from "../../src/document/teams/lineUps";
import { boardCount } from "../../src/document/teams/points";

const who = (id) => `<${id}>`;
const lower = ({ first, second }) => Math.min(first, second);
const pairMark = (game) => `[${meetingKey(game).replace(/^(\d+)-(\d+)/, "<$1><$2>")}]`;
const resultItem = (game) => `${pairMark(game)} ${resultFor(game, lower(game))}`;
const scoreItem = (match, score) =>
  `${pairMark(match)} score ${match.first === lower(match) ? score : [...score].reverse()}`;
const boardMark = (match, board) => `${pairMark(match)} board ${board}`;

function boardItem(match, game, rows) {
  const isLower = rows.find(({ id }) => id === lower(match)).members.some(({ id }) => id === game.first);
  return `${boardMark(match, game.board)} ${resultFor(game, isLower ? game.first : game.second)}`;
}

/** Every player, team, result, bye that was asked for, category and choice, in the table or on the shelf. */
export function inventory(event): string[] {
  const view = competitors(event);
  const shelved = shelvedOf(view);
  const rows = [...view.players, ...shelved.players];
  const hasResult = ({ result }) => result !== "*";
  function itemsOf(game) {
    if (!game.games) return hasResult(game) ? resultItem(game) : [];
    // A score hides the boards, so they would be as good as lost.
    const boards = game.score ? [] : game.games.filter(hasResult).map((each) => boardItem(game, each, rows));
    return [...boards, game.score && scoreItem(game, game.score), game.ruling && resultItem(game)];
  }
  return [
    ...rows.flatMap(({ id, members = [] }) => [
      `row ${who(id)}`,
      ...members.map((each) => who(id) + who(each.id)),
    ]),
    ...[...view.games, ...(shelved.games ?? [])].flatMap(itemsOf),
    ...[...(view.byes ?? []), ...(shelved.byes ?? [])]
      .filter(({ outcome }) => outcome === "half-bye")
      .map(({ player, round }) => `bye ${who(player)} round ${round}`),
    ...(view.categories ?? []).map(({ id }) => `category ${who(id)}`),
    ...Object.entries({ ...view.report, ...view.prizes }).map(([key, value]) => `${key}: ${value}`),
  ].filter(Boolean);
}

const pick = (list, number) => list[number % list.length];
const isSwiss = ({ regulations }) => regulations.system === "swiss";

/** In a Swiss a game of the last round, and otherwise any cell of the crosstable. */
function meetingOf(view, [row, column, cycle]) {
  const { players, games } = view;
  if (isSwiss(view))
    return pick(
      games.filter(({ round }) => round === lastPairedRound(view)),
      row,
    );
  const second = pick(players, row + 1 + (column % (players.length - 1))).id;
  return { first: pick(players, row).id, second, cycle: 1 + (cycle % cyclesOf(view)) };
}

/** An action on a match. */
const inMatch = (act) => (turn) => {
  const meeting = meetingOf(turn.view, turn.numbers);
  return meeting && act(teams.matchOf(turn.view, meeting), turn);
};

export const LIST = {
  rename: ({ view, numbers: [row, letter] }) => ({
    intents: [setPlayer(pick(view.players, row).id, { name: `N${letter}` })],
  }),
  move: ({ view, numbers: [row, to] }) =>
    !hasPlayBegun(view) && { intents: [movePlayer(pick(view.players, row).id, to % view.players.length)] },
  add: ({ view }) => ({
    intents: [addPlayers([{ name: "Late" }])],
    removes: view.players.filter(({ name }) => !name).map(({ id }) => who(id)),
  }),
  remove({ view, numbers: [row] }) {
    const { id } = pick(view.players, row);
    const mustStay =
      isSwiss(view) && inventory(view).some((item) => item[0] === "[" && item.includes(who(id)));
    return view.players.length > 2 && !mustStay && { intents: [removePlayer(id)], removes: [who(id)] };
  },
};

export const RESULT = {
  result({ view, numbers, result }) {
    const game = meetingOf(view, numbers);
    const enters = game && result !== "*" && resultItem({ ...game, result });
    return game && { intents: [setResult(game, result)], removes: [pairMark(game)], enters };
  },
};

export const ROUND_ROBIN = {
  resize: ({ numbers: [size] }) => ({ intents: [resize(2 + size)] }),
  cycles: ({ numbers: [cycles] }) => ({ intents: [setCycles(1 + (cycles % 3))] }),
};

export const SCHEDULE = {
  async schedule({ event, ask }) {
    const { value } = await ask("papers.schedule", {
      event,
      draw: event.draw ? undefined : { method: "hand" },
    });
    return value && { intents: [answered("schedule", event, value.event)] };
  },
};

export const SWISS = {
  async pair({ event, ask }) {
    const { value } = await ask("swiss.pair", { event, way: "rules" });
    return value && { intents: [swiss.confirmRound(event, value.event, value.round)] };
  },
  /** All the open games of the last round at once, or the next round would seldom come. */
  finish: ({ view }) => ({
    intents: view.games
      .filter(({ result, points }) => result === "*" && !points)
      .map((game) => (game.games ? teams.setOutcome(game, { ruling: "+/-" }, "") : setResult(game, "1-0"))),
    overrules: ["["],
  }),
  async swap({ event, view, numbers, ask }) {
    const round = lastPairedRound(view);
    const [one, other] = numbers.map((row) => pick(view.players, row).id);
    if (!round || one === other || !canTakeBack(view, round)) return;
    const { value } = await ask("swiss.arrange", {
      event,
      round,
      ...swapped(seatingOf(view, round), one, other),
    });
    const removes = [one, other].map((id) => `bye ${who(id)} round ${round}`);
    return value && { intents: [swiss.confirmRound(event, value.event, round)], removes };
  },
  takeBack({ view }) {
    const round = lastPairedRound(view);
    return canTakeBack(view, round) && { intents: [swiss.takeBackRound(round)] };
  },
  attendance({ view, numbers: [row, kind] }) {
    const [{ id }, round] = [pick(view.players, row), lastPairedRound(view) + 1];
    const wanted = pick(["half-bye", "half-bye", "zero-bye", "plays", "withdrawn"], kind);
    const bye = `bye ${who(id)} round ${round}`;
    return {
      intents: [swiss.setAttendance([id], round, wanted)],
      removes: [bye],
      enters: wanted === "half-bye" && bye,
    };
  },
  apart: ({ view, numbers: [row] }) => ({
    intents: [
      swiss.setSwiss({ apart: [{ players: [row, row + 1].map((at) => pick(view.players, at).id) }] }),
    ],
  }),
  postpone({ view, numbers }) {
    const game = meetingOf(view, numbers);
    return (
      game?.result === "*" && { intents: [postpone(game, !game.postponed)], overrules: [pairMark(game)] }
    );
  },
};

export const TEAMS = {
  board: inMatch((match, { view, numbers, result }) => {
    const { game } = pick(lineUps.boardsOf(view, match), numbers[2]);
    if (!game || match.score || match.ruling || !lineUps.hasRosters(view, match)) return;
    return {
      intents: [teams.listBoards(match), setResult(game, result)],
      removes: [boardMark(match, game.board)],
      enters: result !== "*" && boardItem(match, { ...game, result }, view.players),
      overrules: [pairMark(match)],
    };
  }),
  score: inMatch((match, { view, numbers }) => {
    const score = [boardCount(view) - (numbers[2] % 2), numbers[2] % 2];
    const intents = [teams.setOutcome(match, { score }, "")];
    const removes = ["score", "+/-", "-/+"].map((word) => `${pairMark(match)} ${word}`);
    const overrules = [pairMark(match)];
    return (
      !lineUps.hasBoardResults(match) && { intents, removes, overrules, enters: scoreItem(match, score) }
    );
  }),
  ruling: inMatch((match, { result }) => ({
    intents: [teams.setOutcome(match, result === "*" ? {} : { ruling: "+/-" }, "")],
    removes: ["score", "+/-", "-/+"].map((word) => `${pairMark(match)} ${word}`),
  })),
  clearBoards: inMatch(
    (match) =>
      lineUps.hasBoardResults(match) && {
        intents: [teams.clearBoards(match, "")],
        removes: [pairMark(match)],
      },
  ),
  lineUp: inMatch((match, { view, numbers: [, , skipped] }) => {
    const players = lineUps
      .membersOf(view, match.first)
      .map(({ id }) => id)
      .toSpliced(skipped % 3, 1);
    const emptied = lineUps.boardsOf(view, match).slice(players.length);
    if (match.score || match.ruling || !lineUps.hasRosters(view, match)) return;
    return {
      intents: [teams.setLineUp(match, match.first, players, "")],
      removes: emptied.map(({ number }) => boardMark(match, number)),
      overrules: [pairMark(match)],
    };
  }),
  addMember({ view, numbers: [row] }) {
    const { id } = pick(view.players, row);
    return { intents: [rosters.addMembers(id, [{ name: "New" }])], overrules: [who(id)] };
  },
  changeMember({ view, numbers: [row, place, way] }) {
    const team = pick(view.players, row);
    const { id } = pick(team.members, place) ?? {};
    if (!id || way % 2)
      return id && { intents: [rosters.raiseMember(team.id, id)], overrules: [who(team.id)] };
    return (
      !lineUps.isSeated(view, id) && {
        intents: [rosters.dropMember(team.id, id)],
        removes: [who(id)],
        overrules: [who(team.id)],
      }
    );
  },
  boards: ({ view, numbers: [count] }) => ({
    intents: [teams.setBoards(Math.max(lineUps.boardsUsed(view), 1 + (count % 3)))],
  }),
};

export const REPORT = {
  addCategory() {
    const id = newPlayerId();
    return { intents: [report.addCategory(id)], enters: `category ${who(id)}` };
  },
  changeCategory({ view: { categories = [] }, numbers: [at, way] }) {
    const { id } = pick(categories, at) ?? {};
    const intent = pick(
      [report.setCategory(id, { sex: "f" }), report.raiseCategory(id), report.removeCategory(id)],
      way,
    );
    return id && { intents: [intent], removes: way % 3 === 2 ? [who(id)] : [] };
  },
  choose({ view, numbers: [which, count] }) {
    const [key, value] = pick(
      [
        ["clubs_best", 1 + count],
        ["clubs_by", "club"],
        ["places", 1 + count],
        ["currency", "€"],
      ],
      which,
    );
    const intent = key.startsWith("clubs")
      ? report.setReport({ ...view.report, [key]: value })
      : report.setPrizes(() => ({ [key]: value }));
    return { intents: [intent], removes: [`${key}:`], enters: `${key}: ${value}` };
  },
};
