/** The shapes of what the browser keeps. docs/storage.md describes the format. */

import { isEvent } from "../document/event";
import { type Entry, soundLog } from "../document/log";
import { type EventDocument, type Report, VERSION } from "../document/types";
import { isRecord } from "../document/values";
import type { Lang } from "../engine/protocol";

export const STORE_VERSION = 2;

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

/** Null if it is damaged. Version 1 is brought up to date. */
export function soundRecord(saved: Record<string, unknown>): SavedEvent | null {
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
