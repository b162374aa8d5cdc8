import { signal } from "@preact/signals";
import { competitors } from "../document/competitors";
import { attempt, type Intent } from "../document/edits";
import { hasPlayBegun } from "../document/event";
import type { EventDocument } from "../document/types";
import { current } from "./store";

export interface Proposal {
  before: EventDocument;
  /** With the late entrants, and not yet with their games. */
  after: EventDocument;
  onAgree?: (() => void) | undefined;
}

/** The late entry that waits for the organiser to agree. */
export const proposal = signal<Proposal | null>(null);

/** Holds back an edit that adds players to a schedule under way, and says whether it did. */
export function proposeIfLate(intent: Intent, onAgree?: () => void): boolean {
  const before = current.value.event;
  if (!before.draw || before.regulations.system === "swiss" || !hasPlayBegun(competitors(before)))
    return false;
  const after = attempt(before, [intent])?.event;
  if (!after || competitors(after).players.length <= competitors(before).players.length) return false;
  proposal.value = { before, after, onAgree };
  return true;
}
