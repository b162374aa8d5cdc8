/** Standings and their reasons. Every string is ready to show, in the language asked for. */

import type { Decision, Edition, EventDocument, PlayerId, Result, System } from "../../document/types";
import type { Message } from "../protocol";

interface EventArgs {
  event: EventDocument;
  afterRound?: number;
}

export interface Column {
  code: string;
  header: string;
  name: string;
  /** Direct encounter: it has a figure only among tied players, and no working of its own. */
  amongTied?: true;
}

export interface Row {
  id: PlayerId;
  name: string;
  /** Null for a player whose results are struck out. */
  rank: number | null;
  /** "1", "2–3", or "—" without a rank. */
  place: string;
  points: string;
  /** One for each column. Direct encounter shows the points among the tied, and "—" stands for no value. */
  figures: string[];
  /** Rows level on points have the same number here, counted from 0; a row alone on its score has null. */
  level: number | null;
  /** The index of the column that fixed this place among the level rows, if one did. */
  decidedBy: number | null;
}

export interface Standings {
  provisional: boolean;
  openGames: number;
  system: System;
  /** The other system would change a figure and nothing states which is right, so the page asks. */
  askSystem: boolean;
  /** A Swiss is ranked by Berger's default list, which its regulations are unlikely to state. */
  askTiebreaks: boolean;
  rules: Edition;
  /** One line with the system, scoring, tie-break order and edition. */
  summary: string;
  /** Withdrawals, play-offs and lots, to show under the table. */
  notes: string[];
  /** The last round with a result, or null if the games have no rounds. */
  lastRound: number | null;
  /** The last round that is half done, or 0. An open game of an earlier one was left behind. */
  roundReached: number;
  columns: Column[];
  rows: Row[];
  /** Games that a withdrawal turned into forfeits or struck out, so that the crosstable can show them. */
  forfeited: { first: PlayerId; second: PlayerId; cycle: number; result: Result }[];
  /** Only of teams, where it names the primary score. */
  pointsHeader?: string;
  nameHeader?: string;
  /** One for each decision of the event. */
  decisions: { applies: boolean }[];
  /** With the code "tiebreak-dropped-unrated", offer regulations.unrated_rating. */
  warnings: Message[];
}

export interface Grid {
  head: string[];
  rows: { cells: string[]; cut: boolean }[];
  /** The columns that hold words, not figures. */
  words: number[];
}

/** One figure opened into its terms. */
export interface Working {
  code: string;
  name: string;
  value: string;
  /** "C.07, article 9.1" */
  article: string;
  /** The short form: for the coefficient, the wins and the draws with their sums. */
  lines: string[];
  /** "7 + ½ × 4 = 9", or empty if there is nothing to add up. */
  formula: string;
  /** The long form: a row for each opponent or round. */
  terms: Grid | null;
}

export interface Step {
  text: string;
  /** The mini-table of a direct encounter. */
  table: Grid | null;
}

/** Players level on points, and what ordered them. */
export interface Tie {
  players: PlayerId[];
  steps: Step[];
  /** Groups that the list left level: a play-off or lots may be recorded for each, or already is. */
  unbroken: { players: PlayerId[]; decision: number | null; tie: NonNullable<Decision["ties"]>[number] }[];
}

export interface TiebreakChoice {
  code: string;
  name: string;
  meaning: string;
  /** What the event lacks for it and what to add, or null if it can be used. */
  lacks: string | null;
  /** A cut, a median or another variant of a main code. */
  variant: boolean;
}

declare module "../protocol" {
  interface Operations {
    "ranking.standings": { args: EventArgs; value: Standings };
    /** Every tie's steps and, for `workingOf`, the short working (no `terms`) of each figure. */
    "ranking.reasons": {
      args: EventArgs & { workingOf: PlayerId[] };
      value: { ties: Tie[]; working: { id: PlayerId; figures: Working[] }[] };
    };
    /** One player in full: points first in `figures`, then a figure for each of `columns` that has one. */
    "ranking.explain": {
      /** With `other`, one of the `rivals` on the same points, the steps are about that pair. */
      args: EventArgs & { player: PlayerId; other?: PlayerId | undefined };
      value: {
        headline: string;
        steps: Step[];
        figures: Working[];
        columns: string[];
        rivals: PlayerId[];
        unbroken: Tie["unbroken"][number] | null;
      };
    };
    /** The event's decisions, where each that names no ties is bound to those that it settles now. */
    "ranking.bind": { args: { event: EventDocument }; value: { decisions: Decision[] } };
    /** What suits the event's system. `choices` also holds every code of the event's own list. */
    "ranking.choices": {
      args: EventArgs;
      value: { presets: { name: string; codes: string[] }[]; choices: TiebreakChoice[] };
    };
    /** What would happen if this player withdrew. Nothing is changed. */
    "ranking.withdrawal": {
      args: { event: EventDocument; player: PlayerId };
      value: { text: string; struck: boolean; after: Standings };
    };
  }
}
