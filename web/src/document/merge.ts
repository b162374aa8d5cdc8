/** Replays a change on a document that another tab has changed since. */

import { isCoherent, isRecord } from "./event";
import { gameKey } from "./games";
import type { EventDocument, Game, Player } from "./types";

export interface Change {
  before: EventDocument;
  after: EventDocument;
}

type Merge<T> = (before: T, after: T, current: T) => T;

export const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Where both sides changed one value, the current one stays. */
const mergeValue = <T>(before: T, after: T, current: T): T => (isSame(before, current) ? after : current);

function mergeFields<T>(before: T, after: T, current: T): T {
  if (!isRecord(before) || !isRecord(after) || !isRecord(current)) return mergeValue(before, after, current);
  const fields = Object.keys({ ...current, ...after })
    .map((key) => [key, mergeFields(before[key], after[key], current[key])])
    .filter(([, value]) => value !== undefined);
  return Object.fromEntries(fields);
}

function mergeList<T>(keyOf: (item: T) => unknown, mergeItem: Merge<T | undefined>): Merge<T[]> {
  const index = (list: T[]) => new Map(list.map((item) => [keyOf(item), item]));
  return (before, after, current) => {
    const [old, wanted, present] = [index(before), index(after), index(current)];
    const order = mergeValue([...old.keys()], [...wanted.keys()], [...present.keys()]);
    return [...new Set([...order, ...present.keys(), ...wanted.keys()])].flatMap(
      (key) => mergeItem(old.get(key), wanted.get(key), present.get(key)) ?? [],
    );
  };
}

const mergePlayers = mergeList<Player>(({ id }) => id, mergeFields);
// A result means nothing apart from the order of its players, so a game is merged whole.
const mergeGames = mergeList<Game>(gameKey, mergeValue);

/** Null if the two do not fit together, as when one removes a player and the other gives them a result. */
export function replay({ before, after }: Change, current: EventDocument): EventDocument | null {
  if (current === before) return after;
  const merged = {
    ...mergeFields(before, after, current),
    players: mergePlayers(before.players, after.players, current.players),
    games: mergeGames(before.games, after.games, current.games),
  };
  return isCoherent(merged) ? merged : null;
}
