/** A Swiss in the document: setting it up, its byes, and its rounds as they are paired and taken back. */

import { blankEvent, withRegulations } from "./event";
import { newId } from "./ids";
import type { ByeKind, EventDocument, PlayerId, System } from "./types";
import { isSame } from "./values";

const STARTING_TIEBREAKS = {
  players: { "round-robin": blankEvent().regulations.tiebreaks, swiss: ["BH/C1", "BH", "SB", "DE", "WIN"] },
  teams: { "round-robin": ["MPVGP", "DE", "SB"], swiss: ["MPVGP", "BH/C1", "BH", "DE"] },
};
const LARGEST_SUGGESTED_ROUND_ROBIN = 12;

export const startingTiebreaks = (system: System, ofTeams: boolean) =>
  STARTING_TIEBREAKS[ofTeams ? "teams" : "players"][system];

export const suggestedSystem = (players: number): System =>
  players > LARGEST_SUGGESTED_ROUND_ROBIN ? "swiss" : "round-robin";

/** What organisers usually choose for such a field. */
export const suggestedRounds = (players: number): number =>
  Math.min(players > 80 ? 9 : players > 20 ? 7 : 5, Math.ceil(players / 2));

/** For an event without results. Its pairings go, and a default list of tie-breaks follows the system. */
export function withSystem(
  { draw: _, swiss: __, byes: ___, ...event }: EventDocument,
  system: System,
): EventDocument {
  const { rounds: _rounds, cycles: _cycles, system_inferred: _inferred, ...kept } = event.regulations;
  const old = startingTiebreaks(system === "swiss" ? "round-robin" : "swiss", Boolean(kept.teams));
  const usual = startingTiebreaks(system, Boolean(kept.teams));
  const tiebreaks = !kept.tiebreaks || isSame(kept.tiebreaks, old) ? usual : kept.tiebreaks;
  const rounds = system === "swiss" && { rounds: suggestedRounds(event.players.length) };
  return {
    ...event,
    regulations: { ...kept, system, tiebreaks, ...rounds },
    // A Swiss gives out its numbers with round 1.
    players: event.players.map((player, row) => ({ ...player, number: rounds ? null : row + 1 })),
    games: [],
  };
}

/** The first list of names may be longer or shorter than the guess that a Swiss was given its rounds by. */
export function withRoundsFitted(before: EventDocument, after: EventDocument): EventDocument {
  const { players, games, regulations } = before;
  const isGuess = regulations.system === "swiss" && regulations.rounds === suggestedRounds(players.length);
  return isGuess && !games.length && players.every(({ name }) => !name.trim())
    ? withRegulations(after, { rounds: suggestedRounds(after.players.length) })
    : after;
}

export const lastPairedRound = ({ games }: EventDocument): number =>
  games.reduce((last, { round }) => Math.max(last, round ?? 0), 0);

/** Where the number of rounds is not known, there is always one more. */
export function roundsToPair(event: EventDocument): number[] {
  const next = lastPairedRound(event) + 1;
  return Array.from({ length: (event.regulations.rounds ?? next) - next + 1 }, (_, later) => next + later);
}

export const byesIn = ({ byes = [] }: EventDocument, round: number): Map<PlayerId, ByeKind> =>
  new Map(byes.filter((bye) => bye.round === round).map(({ player, outcome }) => [player, outcome]));

export function withBye(
  event: EventDocument,
  player: PlayerId,
  round: number,
  outcome?: ByeKind,
): EventDocument {
  if (byesIn(event, round).get(player) === outcome) return event;
  const others = event.byes?.filter((bye) => bye.player !== player || bye.round !== round) ?? [];
  return { ...event, byes: outcome ? [...others, { player, outcome, round }] : others };
}

/** A game that has just been paired gets an id of its own, so that no result meant for an earlier one fits it. */
export const withGameIds = (event: EventDocument, round: number): EventDocument => ({
  ...event,
  games: event.games.map((game) =>
    game.round === round && game.paired && !game.id ? { ...game, id: newId() } : game,
  ),
});

export const canTakeBack = (event: EventDocument, round: number): boolean =>
  round === lastPairedRound(event) &&
  event.games.every((game) => game.round !== round || (game.result === "*" && !game.points));

/** The byes that players asked for stay. */
export const withoutRound = (event: EventDocument, round: number): EventDocument => ({
  ...event,
  games: event.games.filter((game) => game.round !== round),
  byes: event.byes?.filter((bye) => bye.round !== round || bye.outcome !== "pairing-bye"),
});

/** Who sits where in one round. White comes first. */
export interface Seating {
  boards: PlayerId[][];
  bye: PlayerId | null;
}

export function seatingOf(event: EventDocument, round: number): Seating {
  const games = event.games.filter((game) => game.round === round);
  const bye = [...byesIn(event, round)].find(([, outcome]) => outcome === "pairing-bye");
  return { boards: games.map(({ first, second }) => [first, second]), bye: bye?.[0] ?? null };
}

/** Two players change places. Two who have no game make a new board. */
export function swapped({ boards, bye }: Seating, one: PlayerId, other: PlayerId): Seating {
  if (!boards.flat().some((player) => player === one || player === other))
    return { boards: [...boards, [one, other]], bye: bye === one || bye === other ? null : bye };
  const moved = (player: PlayerId) => (player === one ? other : player === other ? one : player);
  return { boards: boards.map((board) => board.map(moved)), bye: bye === null ? null : moved(bye) };
}
