/** The event as a link, or as a file, whose content is the answer's bytes. */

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
    /** What follows "#/share/" in a link. */
    "export.share": { args: { event: EventDocument }; value: string };
    "export.receive": { args: { data: string }; value: EventDocument };
  }
}
