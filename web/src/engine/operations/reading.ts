/** Opening a file or pasted text. Every string is ready to show, in the language asked for. */

import type { EventDocument, Player } from "../../document/types";
import type { Message } from "../protocol";

export interface EncodingChoice {
  /** What to pass as `encoding`. */
  code: string;
  name: string;
}

/** Two spellings that may be one player. */
export interface Merge {
  /** The spelling that stays. */
  keep: string;
  drop: string;
}

/** What the user has settled about a file. */
export interface Choices {
  encoding?: string;
  event?: string;
  merges?: Merge[];
  /** A column's `number` with one of its table's `roles`. */
  columns?: [column: number, role: string][];
  /** The `key` of each row to leave out. */
  skipLines?: string[];
  /** Such as "2,1,0". */
  scoring?: string;
  countRepeats?: boolean;
  /** A table or a list holds match scores. A file with rosters gives its teams unless this is false. */
  teams?: boolean;
}

export interface SourceColumn {
  number: number;
  letter: string;
  /** Empty if it has none. */
  role: string;
  label: string;
  /** It looks like results, and was not counted. */
  leftOut: boolean;
}

export interface SourceRow {
  line: number;
  key: string;
  fate: "used" | "warned" | "header" | "harmless" | "left-out" | "skipped" | "other-event" | "fault";
  /** One for each column, or one for the whole line. */
  cells: string[];
}

/** A part of the user's own table, with what the reading made of it. */
export interface SourceTable {
  name: string;
  roles: [role: string, label: string][];
  /** Empty where lines are read whole. */
  columns: SourceColumn[];
  rows: SourceRow[];
  /** How many rows are not shown. */
  more: number;
}

export interface Source {
  tables: SourceTable[];
  /** Other choices that would settle a warning or a refusal. */
  offers: { label: string; choice: Choices }[];
}

export interface Preview {
  source: Source;
  event: EventDocument;
  /** "Crosstable", "PGN" and so on. */
  format: string;
  /** Null for a workbook, which has no text encoding. */
  encoding: (EncodingChoice & { guessed: boolean }) | null;
  /** Without the guessed encoding and the near spellings, which have fields of their own. */
  warnings: Message[];
  /** To accept one, read again with it added to `merges`. */
  nearSpellings: (Merge & { text: string })[];
}

export interface Reading {
  /** The names to pass as `event` if the file holds several, otherwise empty. */
  events: string[];
  /** Null while the file holds several events and none is chosen. */
  preview: Preview | null;
}

declare module "../protocol" {
  interface Operations {
    /** The bytes go in `data`; pasted text goes as UTF-8. Long reads report progress. */
    "reading.read": { args: Choices & { file?: string }; value: Reading };
    /** For the same bytes and choices, after a refusal. */
    "reading.refused": { args: Choices; value: Source };
    /** The players of a pasted list, with nothing that belongs to another event. */
    "reading.entrants": {
      args: { names: string };
      value: {
        players: Player[];
        warnings: Message[];
        /** The names after which a number may be a rating or a year of birth. */
        ratedOrBorn: string[];
      };
    };
    "reading.encodings": { args: object; value: EncodingChoice[] };
  }
}
