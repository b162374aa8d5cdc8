import { event as example } from "virtual:example";
import { hasResults } from "../document/event";
import { newId } from "../document/ids";
import type { EventDocument } from "../document/types";
import { isSame } from "../document/values";
import { newRecord, shelf } from "./storage";

/** Puts among the deleted events a copy of one that is about to be replaced, if it holds any work, and says if it is there. */
export function keepDiscarded(document: EventDocument): boolean {
  const holdsWork =
    hasResults(document) ||
    [...document.players, ...(document.teams ?? [])].some(({ name }) => name) ||
    document.shelved;
  if (!holdsWork || isSame(document, example)) return false;
  if (shelf.list().some((other) => other.deleted && isSame(other.document, document))) return true;
  return shelf.write(newId(), { ...newRecord(document), updated: Date.now(), deleted: Date.now() }) === null;
}
