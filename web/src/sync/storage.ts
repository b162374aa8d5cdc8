/** What the browser keeps, and under which keys. docs/storage.md describes the format. */

import { isEvent, isNewerEvent } from "../document/event";
import { type Entry, openConflicts, soundLog } from "../document/log";
import { type EventDocument, type Report, VERSION } from "../document/types";
import { isRecord } from "../document/values";
import type { Lang } from "../engine/protocol";

const STORE_VERSION = 2;
const SETTINGS_VERSION = 1;
const EVENT = "berger:event:";
const DAMAGED = "berger:damaged:";
const SETTINGS = "berger:settings";

export type Role = "organiser" | "arbiter";

/** Where an event is published, and what this device may do there. */
export interface Live {
  host: string;
  /** The host's own idea of its address, for links that are made on the host's computer. */
  address: string;
  id: string;
  key: string;
  role: Role;
  arbiterKey?: string | undefined;
  /** Of the host's revision that the document is built on. */
  tag: string;
}

export interface SavedEvent {
  /** Times are in milliseconds since 1970. This one is 0 if it is not known. */
  updated: number;
  deleted?: number;
  /** For each tab that wrote lately, how many of its changes the document holds. */
  writers?: Record<string, number>;
  document: EventDocument;
  log: Entry[];
  /** While it is present, every step made on this device is added to it, for sending elsewhere. */
  unsent?: Entry[];
  live?: Live;
  /** The secret of a publishing that has had no answer. With it the host gives the same event again. */
  attempt?: string;
  /** It began as a copy from a share link. */
  received?: true;
  /** The event as it came, until the engine has bound its play-offs to the ties that they settled then. */
  unbound?: EventDocument;
}

/** Version 2 of the event only adds keys to version 1. */
export function newRecord(event: EventDocument): SavedEvent {
  const document = event.version === VERSION ? event : { ...event, version: VERSION as typeof VERSION };
  const isUnbound = document.decisions?.some(({ ties }) => !ties);
  return { updated: 0, document, log: [], ...(isUnbound && { unbound: document }) };
}

export type ListedEvent = SavedEvent & { id: string };

export interface Settings {
  lang?: Lang;
  decimals?: boolean;
  lastOpened?: string;
  lastBackup?: number;
  /** The choices last made for a report. */
  report?: Report;
  season?: Season;
}

export interface SeasonEntry {
  event: string;
  player: number;
}

export interface Season {
  title: string;
  /** Their ids, in the order in which they were chosen. */
  events: string[];
  best: number | null;
  /** Null if the points scored are added up. */
  placePoints: string[] | null;
  answers: { entries: SeasonEntry[]; isSame: boolean }[];
}

/** Data that this release cannot open. It is never overwritten. */
export interface Unreadable {
  key: string;
  reason: "damaged" | "newer";
  text: string;
}

export type WriteFailure = "full" | "blocked";

const isQuotaError = (error: unknown) => (error as Error).name === "QuotaExceededError";

/** The browser's storage, where any access may throw, even naming `localStorage`. */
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

function soundRecord(saved: Record<string, unknown>): SavedEvent | null {
  const { version, updated, document, log } = saved;
  if ((version !== 1 && version !== STORE_VERSION) || !Number.isFinite(updated) || !isEvent(document))
    return null;
  const migrated = version === 1 && { ...newRecord(document), updated };
  return { ...saved, ...migrated, log: soundLog(log) } as SavedEvent;
}

/** Anything but a JSON object gives an empty one. */
export function parseRecord(text: string | null): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text ?? "");
    return isRecord(value) ? value : {};
  } catch {
    return {};
  }
}

export const shelf = new Shelf(() => localStorage);
