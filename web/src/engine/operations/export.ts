/** The event as a file. The answer's bytes are its content. */

import type { EventDocument } from "../../document/types";
import type { Message } from "../protocol";

export type ExportFormat = "json" | "trf26" | "trf16" | "xlsx" | "csv" | "html" | "markdown" | "text";

declare module "../protocol" {
  interface Operations {
    /** With the problem "trf-needs-order", offer to ask again with `bergerOrder`. */
    "export.file": {
      args: { event: EventDocument; format: ExportFormat; bergerOrder?: boolean };
      value: { extension: string; mediaType: string; warnings: Message[] };
    };
  }
}
