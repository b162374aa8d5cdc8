/** What an opened file stated, against what its results give. Every string is ready to show. */

import type { EventDocument } from "../../document/types";

export interface Audit {
  verdict: string;
  /** Nothing differs, and the standings show the file's places. */
  isClean: boolean;
  /** A list under which they would, if they do not. */
  tiebreaks: string[] | null;
  /** Of all the differences; only the first `most` are worded. */
  count: number;
  notes: string[];
  differences: { text: string; reason: string }[];
}

declare module "../protocol" {
  interface Operations {
    "audit.check": { args: { event: EventDocument; most: number }; value: Audit };
  }
}
