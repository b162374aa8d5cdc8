/** Who sits on each board of a match. Until its games are listed, the first players of each roster do. */

import { shelvedOf } from "../event";
import { gameKey, resultFor } from "../games";
import type { Game, Player, PlayerId, Result } from "../types";
import { boardCount, matchTotal } from "./points";
import type { MatchRow, TeamView } from "./view";

export interface Board {
  number: number;
  /** Of the match's first team and of its second. Null on an empty board. */
  seats: [PlayerId | null, PlayerId | null];
  /** If both seats are taken. The document may not list it yet. */
  game?: Game | undefined;
}

export const membersOf = ({ players }: TeamView, team: PlayerId): Player[] =>
  players.find(({ id }) => id === team)?.members ?? [];

export const isListed = ({ games, walkovers }: MatchRow): boolean =>
  Boolean(games?.length || walkovers?.length);

export const hasBoardResults = ({ games = [] }: MatchRow): boolean =>
  games.some(({ result }) => result !== "*");

export const isSeated = (view: TeamView, player: PlayerId): boolean =>
  view.games.some(
    (match) => isListed(match) && boardsOf(view, match).some(({ seats }) => seats.includes(player)),
  );

/** Boards can be entered once both teams have players. */
export const hasRosters = (view: TeamView, { first, second }: MatchRow): boolean =>
  [first, second].every((team) => membersOf(view, team).length > 0);

/** `result` has the side of the match's first team first. */
function gameOf(view: TeamView, match: MatchRow, { number, seats }: Board, result: Result): Game | undefined {
  const [one, other] = seats;
  if (one === null || other === null) return undefined;
  const colour = view.regulations.teams?.colours?.[number - 1] ?? (number % 2 ? "W" : "B");
  const [first, second] = colour === "W" || !match.first_is_white ? [one, other] : [other, one];
  return {
    // The players are in it, so that a result meant for an earlier line-up fits no other.
    id: `${gameKey(match)}/${number}/${one}/${other}`,
    ...{ first, second, round: match.round, first_is_white: match.first_is_white },
    ...{ board: number, match: gameKey(match), result: resultFor({ first: one, result }, first) },
  };
}

export function boardsOf(view: TeamView, match: MatchRow): Board[] {
  const [own = [], theirs = []] = [match.first, match.second].map((team) =>
    membersOf(view, team).map(({ id }) => id),
  );
  const numbers = Array.from({ length: boardCount(view) }, (_, index) => index + 1);
  if (!isListed(match)) {
    const boards = numbers.map(
      (number): Board => ({ number, seats: [own[number - 1] ?? null, theirs[number - 1] ?? null] }),
    );
    return boards.map((board) => ({ ...board, game: gameOf(view, match, board, "*") }));
  }
  const seatsOf = (one: PlayerId, other: PlayerId | null): Board["seats"] =>
    own.includes(one) ? [one, other] : [other, one];
  const boards: Board[] = [
    ...(match.games ?? []).map((game, index) => ({
      number: game.board ?? index + 1,
      seats: seatsOf(game.first, game.second),
      game,
    })),
    ...(match.walkovers ?? []).map(({ board, player }) => ({ number: board, seats: seatsOf(player, null) })),
  ];
  const empty = numbers.filter((number) => boards.every((board) => board.number !== number));
  for (const number of empty.slice(0, Math.max(0, numbers.length - boards.length)))
    boards.push({ number, seats: [null, null] });
  return boards.sort((one, other) => one.number - other.number);
}

export function withBoards(match: MatchRow, boards: Board[]): MatchRow {
  const walkovers = boards.flatMap(({ number, seats, game }) => {
    const player = seats[0] ?? seats[1];
    return game || player === null ? [] : { board: number, player };
  });
  const games = boards.flatMap(({ game }) => game ?? []);
  return { ...match, score: undefined, games, walkovers: walkovers.length ? walkovers : undefined };
}

/** With the teams and matches that come back when the table grows. */
export function withShelved(view: TeamView): TeamView {
  const { players, games = [] } = shelvedOf(view);
  return { ...view, players: [...view.players, ...players], games: [...view.games, ...games] };
}

/** By results that were entered. A game that is still open, or a board without an opponent, can go. */
export function boardsUsed(view: TeamView): number {
  const ofOneBoard = matchTotal(view) / boardCount(view);
  // Two players may meet twice on one board, so its number does not tell how many games there are.
  const used = withShelved(view).games.map((match) =>
    match.score
      ? Math.ceil((Number(match.score[0]) + Number(match.score[1])) / ofOneBoard)
      : boardsOf(view, match).findLastIndex(({ game }) => game && game.result !== "*") + 1,
  );
  return used.reduce((most, boards) => Math.max(most, boards), 1);
}

/** For another number of boards. The last ones go, and on new ones sit the next players of each roster. */
export function refitted(view: TeamView, match: MatchRow, count: number): MatchRow {
  if (!isListed(match)) return match;
  const boards = boardsOf(view, match).slice(0, count);
  const waiting = [match.first, match.second].map((team, side) => {
    const roster = membersOf(view, team).map(({ id }) => id);
    const places = boards.map(({ seats }) => roster.indexOf(seats[side] ?? 0));
    return roster.slice(Math.max(-1, ...places) + 1);
  });
  while (boards.length < count) {
    const [one = null, other = null] = waiting.map((roster) => roster.shift());
    const board: Board = { number: boards.length + 1, seats: [one, other] };
    boards.push({ ...board, game: gameOf(view, match, board, "*") });
  }
  return withBoards(match, boards);
}

const seating = ({ games = [], walkovers = [] }: MatchRow): string =>
  [
    ...games.map((game) => [
      ...[game.board, game.first, game.second, game.round],
      ...[Boolean(game.first_is_white), game.rated !== false],
    ]),
    ...walkovers.map(({ board, player }) => [board, player]),
  ]
    .sort()
    .join(" ");

/** The rosters do not imply it, so only the organiser may list or unlist these boards. */
export const hasOwnLineUp = (view: TeamView, match: MatchRow): boolean =>
  isListed(match) && seating(match) !== seating(withBoards(match, boardsOf(view, withBoards(match, []))));

/** One team's players, board by board. A board keeps its result, so that a wrong name can be corrected. */
export function withLineUp(
  view: TeamView,
  match: MatchRow,
  side: number,
  players: (PlayerId | null)[],
): MatchRow {
  const boards = boardsOf(view, match).map((old, index): Board => {
    const player = players[index] ?? null;
    if (player === old.seats[side]) return old;
    const board: Board = {
      number: old.number,
      seats: side ? [old.seats[0], player] : [player, old.seats[1]],
    };
    return {
      ...board,
      game: gameOf(view, match, board, old.game ? resultFor(old.game, old.seats[0] ?? 0) : "*"),
    };
  });
  return withBoards(match, boards);
}
