/** What an opened file stated, against what its results give. Every string is ready to show. */

import type { EventDocument } from "../../document/types";

export interface Audit {
  verdict: string;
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
