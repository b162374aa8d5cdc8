/** Who can still finish where. Every string is ready to show. */

import type { EventDocument, PlayerId } from "../../document/types";

/** An open game's result: 0 if its first player wins, 1 for a draw, 2 if the second wins. */
export type Pick = 0 | 1 | 2;

/** By the index of the open game. A game without a pick stays open. */
export type Picks = (Pick | undefined)[];

export interface OpenGame {
  first: PlayerId;
  second: PlayerId;
  cycle: number;
  round: number | null;
}

export interface Extreme {
  /** "1", "2–3", or a safe bound such as "≥2". */
  text: string;
  /** One for each open game, giving this place. Null for a bound. */
  picks: Pick[] | null;
}

export interface WinnersGrid {
  caption: string;
  /** Indexes of the open games: that of the rows, and that of the columns if there is one. */
  games: number[];
  head: string[];
  /** Rows and columns are in the order of the picks. */
  rows: { head: string; cells: { text: string; winners: PlayerId[] }[] }[];
}

export interface Outlook {
  headline: string;
  /** Empty if every place is exact. */
  caveat: string;
  /** More time might tell more. */
  cutShort: boolean;
  /** "First place" or "Top 3". */
  goal: string;
  rows: { id: PlayerId; name: string; best: Extreme; worst: Extreme; status: string; statusText: string }[];
  needs: { id: PlayerId; name: string; lines: string[] }[];
  games: OpenGame[];
  grid: WinnersGrid | null;
}

declare module "../protocol" {
  interface Operations {
    "outlook.search": { args: { event: EventDocument; top: number; seconds: number }; value: Outlook };
    /** A copy with these results, which is never stored. */
    "outlook.tried": { args: { event: EventDocument; picks: Picks }; value: EventDocument };
  }
}
