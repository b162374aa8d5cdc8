/** Opening a file or pasted text. Every string is ready to show, in the language asked for. */

import type { EventDocument } from "../../document/types";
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

export interface Preview {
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
    "reading.read": {
      args: { file?: string; encoding?: string; event?: string; merges?: Merge[] };
      value: Reading;
    };
    "reading.encodings": { args: object; value: EncodingChoice[] };
  }
}
