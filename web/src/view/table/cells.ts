/** What each cell of the crosstable shows, and how the keys move between cells. */

import { cyclesOf } from "../../document/event";
import { gameKey, type Meeting, resultFor } from "../../document/games";
import type { EventDocument, Game, PairTotal, PlayerId, Result } from "../../document/types";
import type { Standings } from "../../engine/operations/ranking";

/** Rows and columns count from 0, cycles from 1. */
export interface Position {
  row: number;
  column: number;
  cycle: number;
}

/** A withdrawal may have `imposed` a result or `struck` it out. A pair's total stands in place of its games. */
export type Cell = { games: { result: Result; fate?: "imposed" | "struck" }[] } | { sum: string; of: number };

export const NEXT_ON_CLICK: Partial<Record<Result, Result>> = {
  "*": "1-0",
  "1-0": "1/2-1/2",
  "1/2-1/2": "0-1",
  "0-1": "*",
};

const RESULT_OF_KEY: Record<string, Result> = {
  "1": "1-0",
  "=": "1/2-1/2",
  "5": "1/2-1/2",
  "½": "1/2-1/2",
  "0": "0-1",
  "+": "+/-",
  "-": "-/+",
  Delete: "*",
  Backspace: "*",
};

export const resultOfKey = (key: string, twoPoints: boolean): Result | undefined =>
  RESULT_OF_KEY[(twoPoints && { "2": "1", "1": "=" }[key]) || key];

const withHalves = (exact: string) => exact.replace(/^0?(\d*)\.5$|^1\/2$/, "$1½");

export function cellReader(event: EventDocument, standings?: Standings) {
  const index = <T extends Meeting>(list: T[] = []) => new Map(list.map((item) => [gameKey(item), item]));
  const games = index<Game>(event.games);
  const imposed = index(standings?.forfeited);
  const struck = new Set(standings?.rows.flatMap(({ id, rank }) => (rank === null ? id : [])));
  const totals = index<PairTotal>(event.totals);
  const cycles = Array.from({ length: cyclesOf(event) }, (_, index) => index + 1);
  return (first: PlayerId, second: PlayerId): Cell => {
    const total = totals.size && totals.get(gameKey({ first, second }));
    if (total)
      return { sum: withHalves(String(total.points[total.first === first ? 0 : 1])), of: total.games };
    return {
      games: cycles.map((cycle) => {
        const key = gameKey({ first, second, cycle });
        const forfeit = imposed.size && imposed.get(key);
        if (forfeit) return { result: resultFor(forfeit, first), fate: "imposed" };
        const game = games.get(key);
        const result = game ? resultFor(game, first) : "*";
        return struck.has(first) || struck.has(second) ? { result, fate: "struck" } : { result };
      }),
    };
  };
}

export function meetingAt(event: EventDocument, { row, column, cycle }: Position) {
  const [first, second] = [event.players[row]?.id, event.players[column]?.id];
  const exists = first !== undefined && second !== undefined && cycle <= cyclesOf(event);
  return exists ? { first, second, cycle } : null;
}

/** Steps over the diagonal and stops at the edges. Null for a key that does not move. */
export function moved(from: Position, key: string, size: number, cycles: number): Position | null {
  const direction = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
  if (!direction) return null;
  const beside = (index: number, diagonal: number) =>
    index + (index + direction === diagonal ? 2 * direction : direction);
  let { row, column, cycle } = from;
  if (key === "ArrowUp" || key === "ArrowDown") row = beside(row, column);
  else if (cycle + direction >= 1 && cycle + direction <= cycles) cycle += direction;
  else [column, cycle] = [beside(column, row), direction > 0 ? 1 : cycles];
  return Math.min(row, column) < 0 || Math.max(row, column) >= size ? from : { row, column, cycle };
}
