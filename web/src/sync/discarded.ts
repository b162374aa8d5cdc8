import { event as example } from "virtual:example";
import { hasResults } from "../document/event";
import { newId } from "../document/ids";
import type { EventDocument } from "../document/types";
import { isSame } from "../document/values";
import { newRecord } from "./records";
import { shelf } from "./storage";
import { current } from "./store";

/** Puts among the deleted events a copy of the open one, which is about to be replaced, if it holds any work, and says if it is there. */
export function keepDiscarded(document: EventDocument): boolean {
  const holdsWork =
    hasResults(document) ||
    [...document.players, ...(document.teams ?? [])].some(({ name }) => name) ||
    document.shelved;
  if (!holdsWork || isSame(document, example)) return false;
  const earlier = shelf.list().find((other) => other.deleted && isSame(other.document, document))?.id;
  const [{ id }, copy] = [current.value, earlier ?? newId()];
  if (!earlier && shelf.write(copy, { ...newRecord(document), updated: Date.now(), deleted: Date.now() }))
    return false;
  // Or whatever is entered next would stand in for it in the season, unseen.
  if (shelf.settings().season) void import("./season").then(({ followCopy }) => followCopy(id, copy));
  return true;
}
