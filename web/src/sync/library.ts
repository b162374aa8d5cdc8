/** All the saved events: copying, deleting, and the backup. */

import { setInfo } from "../document/edits";
import { isEvent, isNewerEvent } from "../document/event";
import { newId } from "../document/ids";
import type { EventDocument } from "../document/types";
import { isSame } from "../document/values";
import { type ListedEvent, newRecord, shelf } from "./storage";
import { current, openAsNew, openSaved, refresh, sessionOf, sessions } from "./store";

export const BACKUP_FORMAT = "berger-backup";
const BACKUP_VERSION = 1;

/** With those that could not be stored and live only in this tab. */
export function listEvents(): ListedEvent[] {
  const unstored = [...sessions.values()]
    .filter(({ isUnstored }) => isUnstored)
    .map(({ id, saved }) => ({ ...saved, id }));
  return [...unstored, ...shelf.list().filter(({ id }) => !sessions.get(id)?.isUnstored)];
}

const liveEvents = () => listEvents().filter(({ deleted }) => !deleted);

export function addEvent(event: EventDocument, updated = Date.now()): void {
  sessionOf(newId(), event).save(updated);
}

const findCopy = (event: EventDocument, among = liveEvents()) => {
  const { document: wanted } = newRecord(event);
  return among.find(({ document }) => isSame(document, wanted));
};

/** Opens the stored event that is the same as this one, or else stores it. True if it was stored already. */
export function openCopy(event: EventDocument): boolean {
  const copy = findCopy(event);
  if (copy) openSaved(copy.id);
  else openAsNew(event);
  return copy !== undefined;
}

export function renameEvent(id: string, name: string): void {
  sessionOf(id).edit([setInfo({ name })]);
  refresh();
}

/** False if the storage refused. A deleted event stays stored until it is erased. */
export function markDeleted({ id, ...listed }: ListedEvent, isDeleted: boolean): boolean {
  const stored = sessions.get(id)?.isUnstored ? null : shelf.read(id);
  const saved = stored && "document" in stored ? stored : listed;
  if (shelf.write(id, { ...saved, deleted: isDeleted ? Date.now() : undefined })) return false;
  if (isDeleted) leave(id);
  refresh();
  return true;
}

export function eraseEvent(id: string): void {
  shelf.erase(id);
  leave(id);
  refresh();
}

function leave(id: string): void {
  sessions.delete(id);
  if (current.value.id === id) openSaved(liveEvents()[0]?.id ?? newId());
}

/** The text of the backup file. Making it counts as a backup. */
export function makeBackup(): string {
  const listed = liveEvents();
  const [events, updated] = [listed.map(({ document }) => document), listed.map(({ updated }) => updated)];
  shelf.remember({ lastBackup: Date.now() });
  refresh();
  return JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, events, updated });
}

type BackedUp = Pick<ListedEvent, "document" | "updated">;

export type Backup = { events: BackedUp[]; damaged: number } | "newer" | "damaged";

export function readBackup({ format, version, events, updated }: Record<string, unknown>): Backup {
  if (format === BACKUP_FORMAT && Number(version) > BACKUP_VERSION) return "newer";
  if (format !== BACKUP_FORMAT || version !== BACKUP_VERSION || !Array.isArray(events)) return "damaged";
  if (events.some(isNewerEvent)) return "newer";
  // An early backup does not say when its events were changed.
  const timeOf = (index: number) =>
    Array.isArray(updated) && Number.isFinite(updated[index]) ? updated[index] : 0;
  const sound = events.flatMap((document, index) =>
    isEvent(document) ? { document, updated: timeOf(index) } : [],
  );
  return { events: sound, damaged: events.length - sound.length };
}

/** Adds the events that are not here yet, under their own dates, and returns how many those were. */
export function restore(events: BackedUp[]): number {
  const present = liveEvents();
  const fresh = events.filter(({ document }) => !findCopy(document, present));
  for (const { document, updated } of fresh) addEvent(document, updated);
  refresh();
  return fresh.length;
}
