/** Finding a game and recording its result. */

import type { EventDocument, Game, PlayerId, Result } from "./types";

/** Names a game whether or not the document lists it. */
export type Meeting = Pick<Game, "first" | "second" | "cycle" | "id" | "round">;

const MIRRORED: Record<Result, Result> = {
  "1-0": "0-1",
  "1/2-1/2": "1/2-1/2",
  "0-1": "1-0",
  "+/-": "-/+",
  "-/+": "+/-",
  "-/-": "-/-",
  "1/2-0": "0-1/2",
  "0-1/2": "1/2-0",
  "0-0": "0-0",
  annulled: "annulled",
  "*": "*",
};

export const RESULTS = Object.keys(MIRRORED) as Result[];

/** In the order of the outlook's picks. */
export const USUAL_RESULTS = ["1-0", "1/2-1/2", "0-1"] as const;

export const meetingKey = ({ first, second, cycle = 1 }: Meeting): string =>
  first < second ? `${first}-${second}-${cycle}` : `${second}-${first}-${cycle}`;

/** The game's id, as Game.key in the engine. One that follows from the pair is the same on every device. */
export const gameKey = (game: Meeting): string => game.id || meetingKey(game);

/** The result with `player`'s side first. */
export const resultFor = (game: Pick<Game, "first" | "result">, player: PlayerId): Result =>
  game.first === player ? game.result : MIRRORED[game.result];

export function findGame(event: EventDocument, { id, first, second, cycle = 1 }: Meeting): Game | undefined {
  if (id) return event.games.find((game) => game.id === id);
  return event.games.find(
    (game) =>
      ((game.first === first && game.second === second) ||
        (game.first === second && game.second === first)) &&
      (game.cycle ?? 1) === cycle,
  );
}

export function resultOf(event: EventDocument, meeting: Meeting): Result {
  const game = findGame(event, meeting);
  return game ? resultFor(game, meeting.first) : "*";
}

/** A round robin need not list such a game. */
const saysNothing = ({ result, id, round, first_is_white, rated }: Game) =>
  result === "*" && !id && !round && !first_is_white && rated !== false;

/** Equal for two records that say the same of a game, however each is written. */
export function plainGame(game: Game | undefined): Partial<Game> | undefined {
  if (!game || saysNothing(game)) return undefined;
  const { first, second, cycle = 1, first_is_white = false, rated = true, postponed = false } = game;
  const [one, other] = first_is_white || first < second ? [first, second] : [second, first];
  const sides = { first: one, second: other, result: resultFor(game, one) };
  return { ...game, ...sides, cycle, first_is_white, rated, postponed, round: game.round ?? null };
}

/**
 * `result` has the side of `meeting.first` first. The game keeps its round and colours. A result ends a
 * postponement, and taking it back restores the one that `meeting` names.
 */
export function withResult(
  event: EventDocument,
  meeting: Omit<Game, "result">,
  result: Result,
): EventDocument {
  if (resultOf(event, meeting) === result) return event;
  const { first, second, cycle = 1, postponed } = meeting;
  const old = findGame(event, meeting);
  const { postponed: _, ...kept } = old ?? ({ first, second, ...(cycle > 1 && { cycle }) } as Game);
  const game = {
    ...kept,
    result: resultFor({ first, result }, kept.first),
    ...(result === "*" && postponed && { postponed }),
  };
  if (!old) return { ...event, games: [...event.games, game] };
  const games = saysNothing(game)
    ? event.games.filter((other) => other !== old)
    : event.games.map((other) => (other === old ? game : other));
  return { ...event, games };
}

export function withPostponed(event: EventDocument, meeting: Meeting, postponed: boolean): EventDocument {
  const key = gameKey(meeting);
  return {
    ...event,
    games: event.games.map((game) =>
      gameKey(game) === key ? { ...game, postponed: postponed || undefined } : game,
    ),
  };
}
