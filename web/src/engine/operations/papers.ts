/** The schedule and the printed sheets. Every string is ready to show, in the language asked for. */

import type { Draw, EventDocument, PlayerId } from "../../document/types";
import type { Grid } from "./ranking";

interface EventArgs {
  event: EventDocument;
}

/** A heading, a table and the lines under it. Any of them may be missing. */
export interface Part {
  heading: string;
  grid: Grid | null;
  lines: string[];
}

export interface Sheet {
  title: string;
  lines: string[];
  parts: Part[];
  signatures: string[];
  /** The paper is turned on its side. */
  across: boolean;
}

export type SheetKind = "crosstable" | "report" | "schedule" | "round" | "boards" | "slips" | "wall";

export interface Progress {
  rounds: number[];
  /** In the present order of places, with a rank for each of `rounds`; null once struck out. */
  lines: { id: PlayerId; name: string; ranks: (number | null)[] }[];
}

declare module "../protocol" {
  interface Operations {
    /** Lists every game with its round and colours, after giving out the numbers if `draw` is passed. */
    "papers.schedule": {
      args: EventArgs & { draw?: Draw | undefined };
      value: { event: EventDocument; notes: string[] };
    };
    /** How the numbers were given out, with the seed. Empty for an event that has had no draw. */
    "papers.draw": { args: EventArgs; value: string };
    "papers.regulations": { args: EventArgs; value: string };
    "papers.progress": { args: EventArgs; value: Progress };
    "papers.sheet": {
      args: EventArgs & { kind: Exclude<SheetKind, "report">; round?: number };
      value: Sheet;
    };
    "papers.table": { args: { players: number; cycles: number; swapped: boolean }; value: Sheet };
  }
}
