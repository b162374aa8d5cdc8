/** The first look at a file, which needs no engine and does not read a huge one into memory. */

import { isEvent } from "../document/event";
import type { EventDocument } from "../document/types";
import { BACKUP_FORMAT, type Backup, readBackup } from "./library";
import { parseRecord } from "./records";

// As in src/berger/model/limits.py.
const MEGABYTE = 1024 * 1024;
const PGN_OR_OWN_LIMIT_MB = 200;
const OTHER_LIMIT_MB = 20;
const HEAD_BYTES = 65536;
const PGN_TAG = /\[\s*(Event|White|Black|Result)\s+"/i;
const OWN_FORMAT = /^\s*\{\s*"format"\s*:\s*"berger-/;

export type Intake =
  | { kind: "too-big"; limit: number }
  | { kind: "unreadable" }
  | { kind: "backup"; backup: Backup }
  /** `own` is set for our event file, which can be opened while there is no engine. */
  | { kind: "data"; data: Uint8Array<ArrayBuffer>; own?: EventDocument };

export async function takeIn(file: Blob): Promise<Intake> {
  try {
    const head = await file.slice(0, HEAD_BYTES).text();
    const limit = PGN_TAG.test(head) || OWN_FORMAT.test(head) ? PGN_OR_OWN_LIMIT_MB : OTHER_LIMIT_MB;
    if (file.size > limit * MEGABYTE) return { kind: "too-big", limit };
    const json = /^\s*\{/.test(head) && !PGN_TAG.test(head) ? parseRecord(await file.text()) : {};
    const isBackup = json.format ? json.format === BACKUP_FORMAT : head.includes(`"${BACKUP_FORMAT}"`);
    if (isBackup) return { kind: "backup", backup: readBackup(json) };
    return {
      kind: "data",
      data: new Uint8Array(await file.arrayBuffer()),
      own: isEvent(json) ? json : undefined,
    };
  } catch (error) {
    if (error instanceof DOMException) return { kind: "unreadable" };
    throw error;
  }
}
