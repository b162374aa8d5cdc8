/** One tab's hold on one event: its edits, their undo, and keeping in step with other tabs. */

import { attempt, type Intent } from "../document/edits";
import { applyAll, type Edit } from "../document/edits/edit";
import { newId } from "../document/ids";
import { type Entry, entryOf, openConflicts, replay } from "../document/log";
import type { EventDocument } from "../document/types";
import { type Direction, UndoStack } from "../document/undo";
import { newRecord, type SavedEvent } from "./records";
import type { Shelf, Unreadable, WriteFailure } from "./storage";

const WRITERS_KEPT = 8;
/** Browsers pass a write to other tabs with a delay, during which two writes can cross. */
const CROSSING_MS = 5000;

interface OwnEntry {
  entry: Entry;
  count: number;
  storedAt: number | null;
}

type Overrule = (event: EventDocument, conflict: Entry) => Edit[] | null;

function withEntries(saved: SavedEvent, entries: Entry[]): SavedEvent {
  const { event, log } = replay({ event: saved.document, log: saved.log }, entries);
  const unbound = saved.unbound ?? newRecord(event).unbound;
  return { ...saved, document: event, log, unbound, unsent: saved.unsent && [...saved.unsent, ...entries] };
}

export class Session {
  id: string;
  saved: SavedEvent;
  failure: WriteFailure | null = null;
  /** The event has changes that exist only in this tab. */
  isUnstored = false;
  readonly stack = new UndoStack();

  private readonly shelf: Shelf;
  private readonly writer = newId();
  private count = 0;
  private recent: OwnEntry[] = [];
  private seenText: string | null = null;
  /** The step that the next edit may join. */
  private last: { id: string; group: string | undefined } | undefined;

  /** `fallback` is shown while nothing is stored under `id`. */
  constructor(shelf: Shelf, id: string, fallback: EventDocument) {
    this.shelf = shelf;
    this.id = id;
    this.saved = newRecord(fallback);
    this.failure = shelf.isBlocked() ? "blocked" : null;
    this.sync();
  }

  get event(): EventDocument {
    return this.saved.document;
  }

  /** False if nothing changed. Consecutive edits of one `group`, such as the letters of a name, are one step. */
  edit(intents: Intent[], group?: string): boolean {
    this.sync();
    const edits = attempt(this.event, intents)?.edits;
    if (!edits?.length) return false;
    const last = group !== undefined && group === this.last?.group && this.isLastOwn() && this.last;
    const entry = entryOf(edits, last ? { continues: [last.id] } : {});
    this.stack.add(edits, Boolean(last));
    this.commit(entry, group);
    if (last && this.saved.log.at(-1)?.edits.length === 0) {
      // The field is as it was before the typing.
      this.stack.steps.undo.pop();
      this.last = undefined;
    }
    return true;
  }

  /** Completes the last edit, and is undone with it. */
  amend(intent: Intent): boolean {
    this.sync();
    const edits = attempt(this.event, [intent])?.edits;
    if (!edits?.length) return false;
    this.stack.add(edits, this.last !== undefined);
    this.commit(entryOf(edits));
    return true;
  }

  /** False if the same thing has since been changed elsewhere. It then stays as it is. */
  step(direction: Direction): boolean {
    this.sync();
    const isDone = this.stack.take(direction, (edits) => {
      const after = applyAll(this.event, edits);
      if (!after || after === this.event) return false;
      this.commit(entryOf(edits, direction === "undo" ? { undoes: true } : {}));
      return true;
    });
    this.last = undefined;
    return isDone;
  }

  /** Closes a conflict, with the edits that `overrule` gives. Without it, the event stays as it is. */
  settle(id: string, overrule?: Overrule): void {
    this.sync();
    const conflict = openConflicts(this.saved.log).find((entry) => entry.id === id);
    const edits = conflict && (overrule ? overrule(this.event, conflict) : []);
    if (!edits) return;
    if (edits.length) this.stack.add(edits);
    this.commit(entryOf(edits, { settles: id }));
  }

  /** Changes the latest stored record outside the history and the undo. */
  rewrite(change: (saved: SavedEvent) => SavedEvent): void {
    this.sync();
    this.saved = change(this.saved);
    this.save(this.saved.updated);
  }

  /** Takes in what other tabs have stored, and replays this tab's steps that it lacks. */
  sync(): void {
    const text = this.shelf.text(this.id);
    if (text === this.seenText) return;
    this.seenText = text;
    const saved = this.shelf.read(this.id);
    if (saved && "document" in saved) this.adopt(saved);
    else if (saved) this.moveOn(saved);
  }

  save(updated = Date.now()): void {
    const others = Object.entries(this.saved.writers ?? {}).filter(([writer]) => writer !== this.writer);
    const writers = Object.fromEntries([...others, [this.writer, this.count]].slice(-WRITERS_KEPT));
    this.saved = { ...this.saved, updated, writers };
    this.failure = this.shelf.write(this.id, this.saved);
    this.isUnstored = this.failure !== null;
    if (this.isUnstored) return;
    this.seenText = this.shelf.text(this.id);
    for (const own of this.recent) own.storedAt ??= Date.now();
  }

  private isLastOwn(): boolean {
    return this.saved.log.at(-1)?.id === this.last?.id;
  }

  private commit(entry: Entry, group?: string): void {
    this.recent = [...this.atRisk(), { entry, count: ++this.count, storedAt: null }];
    this.last = { id: entry.id, group };
    // An event that another tab has deleted is evidently still in use.
    this.saved = { ...withEntries(this.saved, [entry]), deleted: undefined };
    this.save();
  }

  private atRisk(): OwnEntry[] {
    return this.recent.filter(({ storedAt }) => storedAt === null || Date.now() - storedAt < CROSSING_MS);
  }

  private adopt(saved: SavedEvent): void {
    const missing = this.atRisk().filter(({ count }) => count > (saved.writers?.[this.writer] ?? 0));
    this.saved = withEntries(
      saved,
      missing.map(({ entry }) => entry),
    );
    if (missing.length) this.save();
  }

  /** What is stored under this id cannot be built on. It stays, and this tab's event gets an id of its own. */
  private moveOn({ reason }: Unreadable): void {
    this.id = newId();
    this.seenText = null;
    // A newer release has built on all that was stored, so a copy would only be a stale twin.
    if (this.isUnstored || (reason === "damaged" && this.saved.updated)) this.save();
  }
}
