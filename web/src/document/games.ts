/** Finding a game and recording its result. */

import type { EventDocument, Game, PlayerId, Result } from "./types";

/** Names a game whether or not the document lists it. */
export type Meeting = Pick<Game, "first" | "second" | "cycle">;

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

export const gameKey = ({ first, second, cycle = 1 }: Meeting): string =>
  first < second ? `${first} ${second} ${cycle}` : `${second} ${first} ${cycle}`;

/** The result with `player`'s side first. */
export const resultFor = (game: Pick<Game, "first" | "result">, player: PlayerId): Result =>
  game.first === player ? game.result : MIRRORED[game.result];

export function findGame(event: EventDocument, { first, second, cycle = 1 }: Meeting): Game | undefined {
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

/** `result` has the side of `meeting.first` first. The game keeps its round and colours. */
export function withResult(event: EventDocument, meeting: Meeting, result: Result): EventDocument {
  if (resultOf(event, meeting) === result) return event;
  const { first, second, cycle = 1 } = meeting;
  const old = findGame(event, meeting);
  if (!old) {
    return { ...event, games: [...event.games, { first, second, result, ...(cycle > 1 && { cycle }) }] };
  }
  const { postponed: _, ...kept } = old;
  const game = { ...kept, result: resultFor({ first, result }, old.first) };
  const saysNothing = result === "*" && !old.round && !old.first_is_white && old.rated !== false;
  const games = saysNothing
    ? event.games.filter((other) => other !== old)
    : event.games.map((other) => (other === old ? game : other));
  return { ...event, games };
}
