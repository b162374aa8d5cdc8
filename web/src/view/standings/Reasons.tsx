import type { Grid, Step } from "../../engine/operations/ranking";
import { Table } from "../base/parts";
import { Scroller } from "../base/Scroller";
import { text } from "./messages";

export const GridTable = ({ grid, label }: { grid: Grid; label: string }) => (
  <Scroller label={label}>
    <Table grid={grid} class="terms" cutTitle={text().leftOut} />
  </Scroller>
);

/** The sentences that order a tie, each with its mini-table if it has one. */
export function Steps({ steps }: { steps: Step[] }) {
  return (
    <>
      {steps.map(({ text: sentence, table }, index) => (
        <div key={index} class="step">
          <p>{sentence}</p>
          {table && <GridTable grid={table} label={text().miniTable} />}
        </div>
      ))}
    </>
  );
}
