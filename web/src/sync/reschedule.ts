/** Having the engine make the schedule, or redo it after the field has changed. */

import { signal } from "@preact/signals";
import { answered, type Intent } from "../document/edits";
import type { Draw, EventDocument } from "../document/types";
import type { Message } from "../engine/protocol";
import { ask } from "./answers";
import { language } from "./language";
import { editCrosstable } from "./standings";
import { amend, current, edit } from "./store";

interface Outcome {
  /** The document that it is about: an undo or any later edit makes it stale. */
  event?: EventDocument;
  isPending?: boolean;
  notes?: string[];
  problems?: Message[];
}

/** What the last change did to the schedule. */
export const outcome = signal<Outcome>({});
language.subscribe(() => {
  if (!outcome.value.isPending) outcome.value = {};
});

/** Gives the engine's words on what happened, or "" if a later change took over. */
async function schedule(store: typeof amend, draw?: Draw): Promise<string> {
  const { id } = current.value;
  const pending = { isPending: true };
  outcome.value = pending;
  // A result entered while the engine works must not be overwritten, so then it is asked again.
  while (outcome.value === pending && current.value.id === id) {
    const { event } = current.value;
    if (!draw && !event.draw) break;
    const { value, problems } = await ask("papers.schedule", { event, draw });
    if (outcome.value !== pending || current.value.event !== event) continue;
    if (!value) {
      outcome.value = { event, problems };
      return problems.map(({ text }) => text).join(" ");
    }
    const isStored = store((latest) =>
      latest === event ? answered("schedule", event, value.event)(latest) : null,
    );
    if (isStored || current.value.event === event) {
      outcome.value = { event: current.value.event, notes: value.notes };
      return value.notes.join(" ");
    }
  }
  if (outcome.value === pending) outcome.value = {};
  return "";
}

/** Without a draw, the numbers stay. */
export const makeSchedule = (draw?: Draw): Promise<string> => schedule(edit, draw);

/** Completes the edit that changed the players or cycles, and is undone with it. */
export const reschedule = (): Promise<string> => schedule(amend);

/** An edit of the players, their numbers or the cycles, which a schedule then follows. */
export async function reshape(intent: Intent): Promise<string> {
  return editCrosstable(intent) ? reschedule() : "";
}
