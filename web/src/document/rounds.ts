/** The document's games, seen round by round. */

import { cyclesOf } from "./event";
import type { EventDocument, Game } from "./types";

/** In order of rounds. The document lists a round's games in board order. */
export function gamesByRound({ games }: EventDocument): Map<number, Game[]> {
  const rounds = new Map<number, Game[]>();
  for (const game of games) {
    if (game.round) rounds.get(game.round)?.push(game) ?? rounds.set(game.round, [game]);
  }
  return new Map([...rounds].sort(([a], [b]) => a - b));
}

export function isWhollyScheduled(event: EventDocument): boolean {
  const size = event.players.length;
  return event.games.filter(({ round }) => round).length === (cyclesOf(event) * size * (size - 1)) / 2;
}

/** Tells the games that still need a result: in a round robin, those of a player who withdrew do not. */
export function awaited({ players, regulations }: EventDocument): (game: Game) => boolean {
  const left = regulations.system === "swiss" ? [] : players.filter(({ withdrawn }) => withdrawn);
  const absent = new Set(left.map(({ id }) => id));
  return ({ first, second, result }) => result === "*" && !absent.has(first) && !absent.has(second);
}

const lastFullRound = (event: EventDocument): number =>
  [...gamesByRound(event)].findLast(([, games]) => games.every(({ result }) => result !== "*"))?.[0] ?? 0;

/**
 * Marked as postponed, or left open before the round reached. The standings name that round; until they
 * come, the last one that has all its results stands in.
 */
export function postponedGames(event: EventDocument, reached = lastFullRound(event)): Game[] {
  return event.games
    .filter(awaited(event))
    .filter(({ round, postponed }) => round && (postponed || round < reached));
}

/** The first round with a game still to play that is not postponed, or else the last. */
export function currentRound(event: EventDocument, reached?: number): number | undefined {
  const isAwaited = awaited(event);
  const postponed = new Set(postponedGames(event, reached));
  const rounds = [...gamesByRound(event)];
  const isDue = (game: Game) => isAwaited(game) && !postponed.has(game);
  return (rounds.find(([, games]) => games.some(isDue)) ?? rounds.at(-1))?.[0];
}
