/** Running an event. Every string is ready to show, in the language asked for. */

import type { Draw, EventDocument, Player, PlayerId } from "../../document/types";
import type { Message } from "../protocol";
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
    "organise.schedule": {
      args: EventArgs & { draw?: Draw | undefined };
      value: { event: EventDocument; notes: string[] };
    };
    /** The players of a pasted list, with nothing that belongs to another event. */
    "organise.entrants": {
      args: { names: string };
      value: {
        players: Player[];
        warnings: Message[];
        /** The names after which a number may be a rating or a year of birth. */
        ratedOrBorn: string[];
      };
    };
    /** How the numbers were given out, with the seed. Empty for an event that has had no draw. */
    "organise.draw": { args: EventArgs; value: string };
    "organise.regulations": { args: EventArgs; value: string };
    "organise.progress": { args: EventArgs; value: Progress };
    "organise.sheet": {
      args: EventArgs & { kind: Exclude<SheetKind, "report">; round?: number };
      value: Sheet;
    };
    "organise.table": { args: { players: number; cycles: number; swapped: boolean }; value: Sheet };
    /** What follows "#/share/" in a link. */
    "organise.share": { args: EventArgs; value: string };
    "organise.receive": { args: { data: string }; value: EventDocument };
  }
}
