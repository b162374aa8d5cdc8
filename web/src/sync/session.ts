/** One tab's hold on one event: its edits, their undo, and keeping in step with other tabs. */

import { type Change, isSame, replay } from "../document/merge";
import type { EventDocument } from "../document/types";
import { newId, type SavedEvent, type Shelf, type WriteFailure } from "./storage";

const UNDO_DEPTH = 200;
const WRITERS_KEPT = 8;
/** Browsers pass a write to other tabs with a delay, during which two writes can cross. */
const CROSSING_MS = 5000;

interface OwnChange extends Change {
  count: number;
  storedAt: number | null;
}

export class Session {
  id: string;
  event: EventDocument;
  updated = 0;
  failure: WriteFailure | null = null;
  /** The event has changes that exist only in this tab. */
  isUnstored = false;
  readonly past: Change[] = [];
  readonly future: Change[] = [];

  readonly #shelf: Shelf;
  readonly #writer = newId();
  #count = 0;
  #recent: OwnChange[] = [];
  #writers: Record<string, number> = {};
  #seenText: string | null = null;
  #lastGroup: string | undefined;

  /** `fallback` is shown while nothing is stored under `id`. */
  constructor(shelf: Shelf, id: string, fallback: EventDocument) {
    this.#shelf = shelf;
    this.id = id;
    this.event = fallback;
    this.failure = shelf.isBlocked() ? "blocked" : null;
    this.sync();
  }

  /** Consecutive edits of one `group`, such as the letters of a name, are undone together. */
  edit(change: (event: EventDocument) => EventDocument, group?: string): void {
    this.sync();
    const before = this.event;
    const after = change(before);
    if (after === before) return;
    const joins = group !== undefined && group === this.#lastGroup && this.past.at(-1)?.after === before;
    this.past.push({ before: (joins && this.past.pop()?.before) || before, after });
    if (this.past.length > UNDO_DEPTH) this.past.shift();
    this.future.length = 0;
    this.#lastGroup = group;
    this.#commit(after);
  }

  /** Completes the last edit, and is undone with it. */
  amend(change: (event: EventDocument) => EventDocument): void {
    this.sync();
    const last = this.past.at(-1);
    const after = change(this.event);
    if (last?.after === this.event) last.after = after;
    this.#commit(after);
  }

  /** False if another tab has since changed the same thing, which then stays as it is. */
  undo(): boolean {
    return this.#revert(this.past, this.future);
  }

  redo(): boolean {
    return this.#revert(this.future, this.past);
  }

  /** Takes in what other tabs have stored, and puts back this tab's changes that it lacks. */
  sync(): void {
    const text = this.#shelf.text(this.id);
    if (text === this.#seenText) return;
    this.#seenText = text;
    const saved = this.#shelf.read(this.id);
    if (saved && "document" in saved) this.#adopt(saved);
    else if (saved) this.#moveOn();
  }

  save(): void {
    const others = Object.entries(this.#writers).filter(([writer]) => writer !== this.#writer);
    const writers = Object.fromEntries([...others, [this.#writer, this.#count]].slice(-WRITERS_KEPT));
    const now = Date.now();
    this.failure = this.#shelf.write(this.id, { updated: now, writers, document: this.event });
    this.updated = now;
    this.isUnstored = this.failure !== null;
    if (this.isUnstored) return;
    this.#seenText = this.#shelf.text(this.id);
    for (const change of this.#recent) change.storedAt ??= now;
  }

  #revert(from: Change[], to: Change[]): boolean {
    this.sync();
    this.#lastGroup = undefined;
    const change = from.pop();
    if (!change) return true;
    const before = this.event;
    const after = replay({ before: change.after, after: change.before }, before);
    if (!after || (before !== change.after && isSame(after, before))) return false;
    to.push({ before, after });
    this.#commit(after);
    return true;
  }

  #commit(after: EventDocument): void {
    this.#recent = [...this.#atRisk(), { before: this.event, after, count: ++this.#count, storedAt: null }];
    this.event = after;
    this.save();
  }

  #atRisk(): OwnChange[] {
    return this.#recent.filter(({ storedAt }) => storedAt === null || Date.now() - storedAt < CROSSING_MS);
  }

  #adopt({ document, updated, writers }: SavedEvent): void {
    const missing = this.#atRisk().filter(({ count }) => count > (writers?.[this.#writer] ?? 0));
    const merged = missing.reduce<EventDocument | null>(
      (event, change) => event && replay(change, event),
      document,
    );
    if (!merged) {
      this.#moveOn();
      return;
    }
    this.#writers = writers ?? {};
    this.event = merged;
    this.updated = updated;
    if (missing.length) this.save();
  }

  /** What is stored under this id cannot be built on. It stays, and this tab's event gets an id of its own. */
  #moveOn(): void {
    this.id = newId();
    this.#seenText = null;
    if (this.updated) this.save();
  }
}
