/** The event that this tab has open. Every change is stored before anything is told of it. */

import { signal } from "@preact/signals";
import { competitors } from "../document/competitors";
import type { Intent } from "../document/edits";
import { blankEvent } from "../document/event";
import { newId } from "../document/ids";
import type { Entry } from "../document/log";
import type { EventDocument } from "../document/types";
import type { Direction } from "../document/undo";
import type { Live, SavedEvent } from "./records";
import { Session } from "./session";
import { Shelf, shelf, type WriteFailure } from "./storage";

export interface OpenEvent {
  id: string;
  event: EventDocument;
  log: Entry[];
  live: Live | undefined;
  unsent: Entry[];
  /** A host may have taken the event, though its answer never came. */
  isUnanswered: boolean;
  /** When it was last stored, or 0. */
  updated: number;
  canUndo: boolean;
  canRedo: boolean;
  failure: WriteFailure | null;
}

/** Tabs that are opened before anything is stored share this event. */
const FIRST_ID = "first";

/** Kept for the life of the tab, so that undo and unstored events outlast a look at another event. */
export const sessions = new Map<string, Session>();

const usableIds = () => shelf.list().flatMap(({ id, deleted }) => (deleted ? [] : id));

/** A second window names its event in the address, as in "#/display?event=ID". */
const askedId = () => new URLSearchParams(location.hash.split("?")[1]).get("event");

/** The address names an event that this browser does not hold, so the open one must not stand in for it. */
export function isAskedEventGone(): boolean {
  const [asked, { id }] = [askedId(), current.value];
  return asked !== null && (asked !== id || Boolean(session.saved.deleted));
}

/** After a reload, the history entry says which event this very tab had open. */
function startingId(): string {
  const usable = usableIds();
  const wishes = [askedId(), history.state?.event, shelf.settings().lastOpened, usable[0]];
  return wishes.find((id) => usable.includes(id)) ?? (shelf.text(FIRST_ID) === null ? FIRST_ID : newId());
}

export function sessionOf(id: string, fallback = blankEvent()): Session {
  const found = sessions.get(id) ?? new Session(shelf, id, fallback);
  sessions.set(found.id, found);
  found.sync();
  return found;
}

let session = sessionOf(startingId());

function snapshot(): OpenEvent {
  const { id, event, saved, stack, failure } = session;
  const { undo, redo } = stack.steps;
  for (const [key, other] of sessions) if (other.id !== key) sessions.delete(key);
  sessions.set(id, session);
  return {
    id,
    event,
    log: saved.log,
    live: saved.live,
    unsent: saved.unsent ?? [],
    isUnanswered: Boolean(saved.attempt),
    updated: saved.updated,
    canUndo: undo.length > 0,
    canRedo: redo.length > 0,
    failure,
  };
}

/** Set anew whenever anything stored may have changed, the other events too. */
export const current = signal(snapshot());

const markHistory = () => history.replaceState({ ...history.state, event: session.id }, "");

function publish(): void {
  const isAnother = session.id !== current.value.id;
  current.value = snapshot();
  if (!isAnother) return;
  markHistory();
  shelf.remember({ lastOpened: session.id });
}

export const useEvent = (): EventDocument => current.value.event;

/** The same, but of a team event the view whose players are the teams. */
export const useCompetitors = (): EventDocument => competitors(useEvent());

let hasAskedToPersist = false;

/** Firefox asks the user, so the request waits until there is something to keep. */
function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => false);
  hasAskedToPersist = true;
}

/** One step, from document/edits. False if it changed nothing. Those of one `group` in a row are undone together. */
export function edit(intent: Intent | Intent[], group?: string): boolean {
  const isDone = session.edit([intent].flat(), group);
  publish();
  askToPersist();
  return isDone;
}

/** Like `edit`, but undone together with the edit before it. */
export function amend(intent: Intent): boolean {
  const isDone = session.amend(intent);
  publish();
  return isDone;
}

/** False if the step was dropped because the same thing has been changed elsewhere. */
export function step(direction: Direction): boolean {
  const isDone = session.step(direction);
  publish();
  return isDone;
}

/** What undo and redo would do in the open event, the next step last. */
export const steps = () => session.stack.steps;

export const settle: Session["settle"] = (id, overrule) => {
  session.settle(id, overrule);
  publish();
};

/** Changes an event's stored record outside the history and the undo. */
export function rewrite(id: string, change: (saved: SavedEvent) => SavedEvent): void {
  sessionOf(id).rewrite(change);
  publish();
}

export function openSaved(id: string): void {
  session = sessionOf(id);
  publish();
}

/** Stores the document as a new event and opens it. Nothing is overwritten. */
export function openAsNew(event: EventDocument): void {
  session = sessionOf(newId(), event);
  session.save();
  publish();
  askToPersist();
}

/** Takes in what changed on the shelf, and tries again to store what could not be. */
export function refresh(): void {
  for (const other of sessions.values()) {
    other.sync();
    if (other.isUnstored) other.save();
  }
  publish();
}

markHistory();
addEventListener("hashchange", () => {
  const id = askedId();
  if (id && usableIds().includes(id)) openSaved(id);
  markHistory();
});
addEventListener("storage", ({ key }) => Shelf.isOurs(key) && refresh());
// The next visit opens the event last looked at, whatever other tabs have opened since.
document.addEventListener("visibilitychange", () => {
  if (session.saved.updated) shelf.remember({ lastOpened: session.id });
});
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
addEventListener("beforeunload", (leaving) => {
  if (![...sessions.values()].some(({ isUnstored }) => isUnstored)) return;
  leaving.preventDefault();
  leaving.returnValue = true; // for Chrome before 119
});
