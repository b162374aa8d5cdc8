/** The browser's storage: under which keys the records lie, and what is done when it fails. */

import { isNewerEvent } from "../document/event";
import { openConflicts } from "../document/log";
import {
  type ListedEvent,
  parseRecord,
  type SavedEvent,
  type Settings,
  STORE_VERSION,
  soundRecord,
} from "./records";

const SETTINGS_VERSION = 1;
const EVENT = "berger:event:";
const DAMAGED = "berger:damaged:";
const SETTINGS = "berger:settings";

/** Data that this release cannot open. It is never overwritten. */
export interface Unreadable {
  key: string;
  reason: "damaged" | "newer";
  text: string;
}

export type WriteFailure = "full" | "blocked";

const isQuotaError = (error: unknown) => (error as Error).name === "QuotaExceededError";

/** Any access may throw, even naming `localStorage`. */
export class Shelf {
  /** What reading has come across and could not open, by key. */
  readonly unreadable = new Map<string, Unreadable>();
  private readonly storage: () => Storage;

  constructor(storage: () => Storage) {
    this.storage = storage;
  }

  static isOurs = (key: string | null): boolean => key === null || key.startsWith("berger:");

  isBlocked(): boolean {
    try {
      this.storage().getItem(SETTINGS);
      return false;
    } catch {
      return true;
    }
  }

  text(id: string): string | null {
    return this.get(EVENT + id);
  }

  read(id: string): SavedEvent | Unreadable | null {
    const key = EVENT + id;
    const text = this.get(key);
    if (text === null) return null;
    const saved = parseRecord(text);
    if (Number(saved.version) > STORE_VERSION || isNewerEvent(saved.document)) {
      return this.note({ key, reason: "newer", text });
    }
    return soundRecord(saved) ?? this.setAside(key, text);
  }

  /** A history never crowds out an event: where there is no room, histories go, the oldest event's first. */
  write(id: string, saved: SavedEvent): WriteFailure | null {
    const put = (key: string, record: SavedEvent) =>
      this.set(EVENT + key, JSON.stringify({ ...record, version: STORE_VERSION }));
    const failure = put(id, saved);
    if (failure !== "full") return failure;
    for (const { id: other, ...record } of this.list().reverse()) {
      if (other === id || !record.log.length) continue;
      put(other, { ...record, log: openConflicts(record.log) });
      if (!put(id, saved)) return null;
    }
    return put(id, { ...saved, log: openConflicts(saved.log) });
  }

  erase(id: string): void {
    this.discard(EVENT + id);
  }

  discard(key: string): void {
    this.unreadable.delete(key);
    if (!this.isBlocked()) this.storage().removeItem(key);
  }

  /** The latest change comes first. */
  list(): ListedEvent[] {
    this.unreadable.clear();
    for (const key of this.keys(DAMAGED)) this.review(key);
    const events = this.keys(EVENT).flatMap((key) => {
      const id = key.slice(EVENT.length);
      const found = this.read(id);
      return found && "document" in found ? { ...found, id } : [];
    });
    return events.sort((a, b) => b.updated - a.updated);
  }

  settings(): Settings {
    const settings = parseRecord(this.get(SETTINGS));
    return settings.version === SETTINGS_VERSION ? settings : {};
  }

  /** Settings are a convenience, so failing to keep them is not reported. */
  remember(change: Settings): void {
    if (Number(parseRecord(this.get(SETTINGS)).version) > SETTINGS_VERSION) return;
    this.set(SETTINGS, JSON.stringify({ ...this.settings(), ...change, version: SETTINGS_VERSION }));
  }

  /** Without room for the copy, the text stays where it is. */
  private setAside(key: string, text: string): Unreadable {
    const aside = `${DAMAGED}${key.slice(EVENT.length)}:${Date.now()}`;
    if (this.set(aside, text)) return this.note({ key, reason: "damaged", text });
    this.discard(key);
    return this.note({ key: aside, reason: "damaged", text });
  }

  /** What was set aside by mistake comes back. */
  private review(key: string): void {
    const text = this.get(key) ?? "";
    const isBack = soundRecord(parseRecord(text)) && !this.set(key.replace(DAMAGED, EVENT), text);
    if (isBack) this.discard(key);
    else this.note({ key, reason: "damaged", text });
  }

  private note(found: Unreadable): Unreadable {
    this.unreadable.set(found.key, found);
    return found;
  }

  private keys(prefix: string): string[] {
    if (this.isBlocked()) return [];
    const storage = this.storage();
    const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
    return keys.filter((key) => key.startsWith(prefix));
  }

  private get(key: string): string | null {
    return this.isBlocked() ? null : this.storage().getItem(key);
  }

  private set(key: string, text: string): WriteFailure | null {
    try {
      this.storage().setItem(key, text);
      return null;
    } catch (error) {
      return isQuotaError(error) ? "full" : "blocked";
    }
  }
}

export const shelf = new Shelf(() => localStorage);
