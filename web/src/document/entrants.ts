/** Adding players to the list. */

import { shelvedOf } from "./event";
import { newPlayerId } from "./ids";
import { MIN_PLAYERS, withoutPlayer } from "./shape";
import type { EventDocument, Game, Player, PlayerId } from "./types";

export type Entrant = Omit<Player, "id">;

/**
 * The entrants take the rows that have no name, then new rows. Unused empty rows go. A row with results is
 * taken only if the entrants `areItsPlayers`.
 */
export function withEntrants(
  event: EventDocument,
  entrants: Entrant[],
  areItsPlayers = false,
): EventDocument {
  const waiting = [...entrants];
  let id = newPlayerId();
  let number = Math.max(0, ...event.players.map((player) => player.number ?? 0));
  const isNumbered = number > 0;
  const active = playersWithResults(event);
  const seated = event.players.map((player) =>
    player.name.trim() || (active.has(player.id) && !areItsPlayers)
      ? player
      : { ...player, ...waiting.shift(), id: player.id, number: player.number ?? null },
  );
  const added = waiting.map((entrant) => ({ ...entrant, id: id++, number: isNumbered ? ++number : null }));
  return withoutEmptyRows({ ...event, players: [...seated, ...added] });
}

/** Shelved results count too. */
export function playersWithResults(event: EventDocument): Set<PlayerId> {
  const records = [event, shelvedOf(event)].flatMap(({ games = [], totals = [] }) => [
    ...games.filter(({ result, points }: Game) => result !== "*" || points),
    ...totals,
  ]);
  return new Set(records.flatMap(({ first, second }) => [first, second]));
}

function withoutEmptyRows(event: EventDocument): EventDocument {
  const active = playersWithResults(event);
  return event.players
    .filter(({ id, name }) => !name.trim() && !active.has(id))
    .reverse()
    .reduce((left, { id }) => (left.players.length > MIN_PLAYERS ? withoutPlayer(left, id) : left), event);
}

/** Gives the player another start number. Those in between move by one. */
export function withPlayerAt(event: EventDocument, player: PlayerId, row: number): EventDocument {
  const others = event.players.filter(({ id }) => id !== player);
  const moved = event.players.filter(({ id }) => id === player);
  const players = [...others.slice(0, row), ...moved, ...others.slice(row)];
  return {
    ...event,
    players: players.map((each, index) => ({ ...each, number: index + 1 })),
    ...(event.swiss && { swiss: { ...event.swiss, numbering: "list" } }),
    ...(event.draw && { draw: { swapped: event.draw.swapped ?? true } }),
  };
}
