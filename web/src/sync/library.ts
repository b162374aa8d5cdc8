/** All the saved events: copying, deleting, and the backup. */

import { setInfo } from "../document/edits";
import { isEvent, isNewerEvent } from "../document/event";
import { newId } from "../document/ids";
import type { EventDocument } from "../document/types";
import { isSame } from "../document/values";
import { type ListedEvent, newRecord, type Season } from "./records";
import { changeSeason, chosenEvents, isSeason, season as ownSeason, withEventIds } from "./season";
import { shelf } from "./storage";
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

export const liveEvents = (): ListedEvent[] => listEvents().filter(({ deleted }) => !deleted);

/** Returns its id. */
export function addEvent(event: EventDocument, updated = Date.now()): string {
  const id = newId();
  sessionOf(id, event).save(updated);
  return id;
}

const findCopy = (event: EventDocument, among: ListedEvent[]) => {
  const { document: wanted } = newRecord(event);
  return among.find(({ document }) => isSame(document, wanted));
};

/** Stores a copy from a share link, unless an earlier one is still unchanged. An original is never taken for it. */
export function openCopy(event: EventDocument): void {
  const earlier = liveEvents().filter(({ received }) => received);
  const copy = findCopy(event, earlier)?.id;
  if (copy) openSaved(copy);
  else {
    openAsNew(event);
    sessionOf(current.value.id).rewrite((saved) => ({ ...saved, received: true }));
  }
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
  const own = shelf.settings().season;
  const season = own && withEventIds(own, new Map(listed.map(({ id }, index) => [id, String(index)])));
  shelf.remember({ lastBackup: Date.now() });
  refresh();
  return JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, events, updated, season });
}

/** An event's id is its position in the file, by which the file's season names it. */
type BackedUp = Pick<ListedEvent, "id" | "document" | "updated">;

export type Backup = { events: BackedUp[]; damaged: number; season?: Season } | "newer" | "damaged";

export function readBackup({ format, version, events, updated, season }: Record<string, unknown>): Backup {
  if (format === BACKUP_FORMAT && Number(version) > BACKUP_VERSION) return "newer";
  if (format !== BACKUP_FORMAT || version !== BACKUP_VERSION || !Array.isArray(events)) return "damaged";
  if (events.some(isNewerEvent)) return "newer";
  // An early backup does not say when its events were changed.
  const timeOf = (index: number) =>
    Array.isArray(updated) && Number.isFinite(updated[index]) ? updated[index] : 0;
  const sound = events.flatMap((document, index) =>
    isEvent(document) ? { id: String(index), document, updated: timeOf(index) } : [],
  );
  const hasSeason = isSeason(season) && season.events.length > 0;
  return { events: sound, damaged: events.length - sound.length, ...(hasSeason && { season }) };
}

/** Whether this device has a season under way that differs from the backup's. It can keep only one. */
export function hasOtherSeason(events: BackedUp[], season: Season): boolean {
  const [present, own] = [liveEvents(), ownSeason.value];
  const ids = new Map(events.map(({ id, document }) => [id, findCopy(document, present)?.id ?? id]));
  const same = new Map(present.map(({ id }) => [id, id]));
  return chosenEvents(own, present).length > 0 && !isSame(withEventIds(season, ids), withEventIds(own, same));
}

/** Adds the events that are not here yet, under their own dates, and counts them. A season replaces ours. */
export function restore(events: BackedUp[], season?: Season): number {
  const present = liveEvents();
  const copies = events.map(({ document }) => findCopy(document, present)?.id);
  const ids = new Map(
    events.map(({ id, document, updated }, index) => [id, copies[index] ?? addEvent(document, updated)]),
  );
  if (season) changeSeason(withEventIds(season, ids));
  refresh();
  return copies.filter((copy) => !copy).length;
}
