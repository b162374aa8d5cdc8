/** What each cell of the crosstable shows, and how the keys move between cells. */

import { cyclesOf } from "../../document/event";
import { type Meeting, resultFor } from "../../document/games";
import type { EventDocument, Player, PlayerId, Result } from "../../document/types";
import type { Standings } from "../../engine/operations/ranking";

/** Rows and columns count from 0, cycles from 1. */
export interface Position {
  row: number;
  column: number;
  cycle: number;
}

/** A withdrawal may have imposed a result, or struck it out. A match shows the team's game points. */
export type Mark = [result: Result, fate?: "imposed" | "struck" | undefined, points?: string];

/** A mark for each cycle, or the pair's total. */
export type Cell = Mark[] | { sum: string; of: number };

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

/** The cells where `rows` meet `columns`. It runs at every tap, so it goes through the games once. */
export function cellsAt(event: EventDocument, rows: Player[], columns: Player[], standings?: Standings) {
  const struck = new Set(standings?.rows.flatMap(({ id, rank }) => (rank === null ? id : [])));
  const cells = rows.map((row) =>
    columns.map(
      (column): Cell =>
        Array(cyclesOf(event)).fill(struck.has(row.id) || struck.has(column.id) ? ["*", "struck"] : ["*"]),
    ),
  );
  const rowOf = new Map(rows.map(({ id }, index) => [id, cells[index]]));
  const columnOf = new Map(columns.map(({ id }, index) => [id, index]));

  function forBothSides(
    { first, second }: Meeting,
    fill: (row: Cell[], at: number, player: PlayerId) => void,
  ) {
    for (const player of [first, second]) {
      const row = rowOf.get(player);
      const at = columnOf.get(player === first ? second : first);
      if (row && at !== undefined) fill(row, at, player);
    }
  }

  function enter(game: Meeting & { result: Result }, imposed?: "imposed") {
    const index = (game.cycle ?? 1) - 1;
    forBothSides(game, (row, at, player) => {
      const games = row[at] as Mark[];
      const fate = imposed ?? games[index]?.[1];
      if (games[index]) games[index] = fate ? [resultFor(game, player), fate] : [resultFor(game, player)];
    });
  }

  for (const game of event.games) enter(game);
  for (const game of standings?.forfeited ?? []) enter(game, "imposed");
  for (const total of event.totals ?? []) {
    forBothSides(total, (row, at, player) => {
      row[at] = { sum: withHalves(String(total.points[total.first === player ? 0 : 1])), of: total.games };
    });
  }
  return cells;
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
