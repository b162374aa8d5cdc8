import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { PlayerId } from "../../document/types";
import type { Row, Standings } from "../../engine/operations/ranking";
import { afterPaint } from "../base/afterPaint";
import { holds, type Span } from "./useViewport";

const AT_ONCE_UP_TO_PLAYERS = 16;

/** By the mean height of a row. */
function rowsInSight(frame: HTMLElement, count: number): Span {
  const edges = frame.getBoundingClientRect();
  const { top, height } = frame.querySelector("tbody")?.getBoundingClientRect() ?? edges;
  const rowAt = (y: number) => ((y - top) / height) * count;
  return { from: rowAt(Math.max(0, edges.top)) - 1, to: rowAt(Math.min(innerHeight, edges.bottom)) };
}

/**
 * One result moves nearly every coefficient, and each row that changes is laid out and painted again.
 * So after `holdUnseen`, the rows out of sight keep their figures for one frame.
 */
export function useRowsSeenFirst(frame: RefObject<HTMLElement | null>, standings: Standings | undefined) {
  const ranked = useMemo(() => new Map(standings?.rows.map((row) => [row.id, row])), [standings]);
  const [held, setHeld] = useState<{ ranked: typeof ranked; seen: Span }>();
  useLayoutEffect(() => held && afterPaint(() => setHeld(undefined)), [held]);
  return {
    standingOf: (id: PlayerId, row: number): Row | undefined =>
      (held && !holds(held.seen, row) ? held.ranked : ranked).get(id),
    holdUnseen(): void {
      if (frame.current && ranked.size > AT_ONCE_UP_TO_PLAYERS)
        setHeld({ ranked, seen: rowsInSight(frame.current, ranked.size) });
    },
  };
}
