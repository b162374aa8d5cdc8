import { useState } from "preact/hooks";

/** The size of a game's cell in a big table, as .crosstable.big sets it. */
export const CELL_PX = 40;
const WHOLE_UP_TO_CELLS = 3600;
const SPARE = 4;

export interface Span {
  from: number;
  to: number;
}

export const holds = ({ from, to }: Span, index: number): boolean => from <= index && index < to;

/** A big crosstable draws only the rows and columns that are in view, and a few beyond. */
export function useViewport(size: number, cycles: number) {
  const [corner, setCorner] = useState({ row: 0, column: 0 });
  const isBig = size * size * cycles > WHOLE_UP_TO_CELLS;
  const columnPx = CELL_PX * cycles;

  function span(first: number, visible: number): Span {
    if (!isBig) return { from: 0, to: size };
    const to = Math.min(size, first + Math.ceil(visible) + SPARE);
    return { from: Math.max(0, to - Math.ceil(visible) - 2 * SPARE), to };
  }

  function onScroll({ currentTarget }: { currentTarget: Element }) {
    if (!isBig) return;
    const row = Math.floor(currentTarget.scrollTop / CELL_PX);
    const column = Math.floor(currentTarget.scrollLeft / columnPx);
    if (row !== corner.row || column !== corner.column) setCorner({ row, column });
  }

  return {
    isBig,
    rows: span(corner.row, isBig ? innerHeight / CELL_PX : 0),
    columns: span(corner.column, isBig ? innerWidth / columnPx : 0),
    onScroll,
  };
}
