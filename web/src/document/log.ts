/** The log that travels beside an event: its history, its open conflicts, and the ids that have been applied. */

import { revision, setResult } from "./edits";
import { apply, applyAll, type Edit, invertAll } from "./edits/edit";
import { isPatch } from "./edits/patch";
import { newId } from "./ids";
import type { EventDocument } from "./types";
import { isListOfRecords, isRecord } from "./values";

export const MOST_ENTRIES = 500;
export const MOST_LOG_CHARACTERS = 100_000;
/** A bigger entry would push out the rest, so it keeps only its name. */
const MOST_ENTRY_CHARACTERS = MOST_LOG_CHARACTERS / 2;

/** One step of one person. Its edits apply together or not at all. */
export interface Entry {
  id: string;
  /** In milliseconds since 1970. */
  at: number;
  edits: Edit[];
  /** It takes back an earlier step. */
  undoes?: true;
  /** It was not applied, and waits for somebody to choose. */
  conflict?: true;
  /** The id of the conflict that it closes. */
  settles?: string;
  /** The ids of the keystrokes before it in one field. In the log it takes their place. */
  continues?: string[];
}

export interface Journal {
  event: EventDocument;
  log: Entry[];
}

export const entryOf = (edits: Edit[], marks: Partial<Entry> = {}): Entry => ({
  id: newId(),
  at: Date.now(),
  edits,
  ...marks,
});

/** Makes the edits, and restates them as what they changed in this document, so that they invert exactly. */
export function remade(event: EventDocument, edits: Edit[], make: typeof apply) {
  const done = { event, edits: [] as Edit[] };
  for (const edit of edits) {
    const next = make(done.event, edit);
    if (!next) return null;
    const intent =
      edit.kind === "set-result"
        ? setResult(edit.game, edit.to)
        : revision(edit.kind, () => next, edit.about);
    const restated = intent(done.event);
    if (restated) done.edits.push(restated);
    done.event = next;
  }
  return done;
}

/** Passes over the entries that the log holds. Each other is applied, or is or becomes a conflict. */
export function replay(journal: Journal, entries: Entry[]): Journal {
  return entries.reduce(({ event, log }, entry) => {
    if (log.some(({ id, continues }) => id === entry.id || continues?.includes(entry.id)))
      return { event, log };
    const made = !entry.conflict && remade(event, entry.edits, apply);
    if (!made) return { event, log: bounded([...log, { ...entry, conflict: true }]) };
    return {
      event: made.event,
      log: bounded(folded({ event, log }, { ...entry, edits: made.edits }, made.event)),
    };
  }, journal);
}

function folded({ event, log }: Journal, entry: Entry, after: EventDocument): Entry[] {
  const [last, [edit]] = [log.at(-1), entry.edits];
  const isContinued = last && !last.conflict && last.id === entry.continues?.at(-1);
  const before = isContinued && applyAll(event, invertAll(last.edits));
  if (!before || !edit || edit.kind === "set-result") return [...log, entry];
  const whole = revision(edit.kind, () => after, edit.about)(before);
  const continues = [...(last.continues ?? []), last.id].slice(-MOST_ENTRIES);
  return [...log.slice(0, -1), { ...entry, edits: whole ? [whole] : [], continues }];
}

export function openConflicts(log: Entry[]): Entry[] {
  const settled = new Set(log.map(({ settles }) => settles));
  return log.filter(({ id, conflict }) => conflict && !settled.has(id));
}

const sizes = new WeakMap<Entry, number>();

function sizeOf(entry: Entry): number {
  const size = sizes.get(entry) ?? JSON.stringify(entry).length;
  sizes.set(entry, size);
  return size;
}

function slimmed(entry: Entry): Entry {
  if (sizeOf(entry) <= MOST_ENTRY_CHARACTERS || entry.conflict) return entry;
  return {
    ...entry,
    edits: entry.edits.map((edit) => ("patch" in edit ? { ...edit, patch: undefined } : edit)),
  };
}

/** The oldest entries go first. An open conflict stays. */
function bounded(log: Entry[]): Entry[] {
  const open = new Set(openConflicts(log));
  const entries = log.map(slimmed);
  let left = entries.reduce((sum, entry) => sum + sizeOf(entry), 0);
  return entries.filter((entry, index) => {
    const isKept = left <= MOST_LOG_CHARACTERS && entries.length - index <= MOST_ENTRIES;
    left -= sizeOf(entry);
    return isKept || open.has(entry);
  });
}

const isEdit = ({ kind, game, patch }: Record<string, unknown>) =>
  kind === "set-result" ? isRecord(game) : typeof kind === "string" && isPatch(patch ?? {});

/** A damaged log must not cost the event, so whatever is no entry is dropped. */
export function soundLog(value: unknown): Entry[] {
  const isEntry = (entry: unknown): entry is Entry =>
    isRecord(entry) &&
    typeof entry.id === "string" &&
    typeof entry.at === "number" &&
    Number.isFinite(new Date(entry.at).getTime()) &&
    Array.isArray(entry.continues ?? []) &&
    isListOfRecords(entry.edits) &&
    entry.edits.every(isEdit);
  return Array.isArray(value) ? value.filter(isEntry) : [];
}
