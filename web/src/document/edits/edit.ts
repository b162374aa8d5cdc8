/** A named edit: plain data that says what it expects to replace, and so can be stored, inverted and replayed. */

import { competitors, isOfTeams, teamCode } from "../competitors";
import { cyclesOf, doubleSeats, isEvent, straysOf } from "../event";
import { findGame, meetingKey, resultOf, withResult } from "../games";
import { MIN_PLAYERS } from "../shape";
import type { EventDocument, Game, Result } from "../types";
import { fits, type Patch, patched, reversed } from "./patch";

/** Each has its words in view/history/messages.ts. */
export type RevisionKind =
  | "info"
  | "regulations"
  | "player"
  | "resize"
  | "cycles"
  | "add-players"
  | "remove-player"
  | "move-player"
  | "schedule"
  | "system"
  | "pairing-rules"
  | "check-in"
  | "attendance"
  | "bye"
  | "pair-round"
  | "change-pairs"
  | "take-back"
  | "postpone"
  | "drop-total"
  | "decide"
  | "drop-decision"
  | "prizes"
  | "categories"
  | "report"
  | "drop-stated"
  | "clear"
  | "example"
  | "competitors"
  | "team-rules"
  | "add-teams"
  | "roster"
  | "line-up"
  | "list-boards"
  | "clear-boards"
  | "match-result"
  | "go-back";

export interface ResultEdit {
  kind: "set-result";
  /** As it was listed, less its result. Both results have the side of `game.first` first. */
  game: Omit<Game, "result">;
  from: Result;
  to: Result;
}

export interface Revision {
  kind: RevisionKind;
  /** What its words need, such as a round or a name. */
  about?: string | number | undefined;
  /** The log leaves out one that is too big for it. */
  patch?: Patch;
}

export type Edit = ResultEdit | Revision;

/** All that an arbiter's key allows. */
export const isResult = ({ kind }: Edit): boolean =>
  ["set-result", "match-result", "list-boards"].includes(kind);

/** What a team event makes of an edit that lists a match's boards. */
const listing = (event: EventDocument, { kind, patch }: Revision) =>
  kind === "list-boards" && patch && teamCode.listing?.(event, patch);

/** The same document if the edit is already true of it, and null if it conflicts. */
export function apply(event: EventDocument, edit: Edit): EventDocument | null {
  if (edit.kind !== "set-result") {
    if (listing(event, edit) === "done") return event;
    if (edit.patch && fits(event, edit.patch)) return impose(event, edit);
    return edit.patch && fits(event, reversed(edit.patch)) ? event : null;
  }
  const { game, from, to } = edit;
  const isPairedAgain = game.round && findGame(event, game)?.round !== game.round;
  return !isPairedAgain && [from, to].includes(resultOf(event, game)) ? impose(event, edit) : null;
}

/** Applies the edit whatever it replaces. Null if the event has no place for it any more. */
export function impose(event: EventDocument, edit: Edit): EventDocument | null {
  if (edit.kind === "set-result")
    return hasPlaceFor(event, edit.game) ? withResult(event, edit.game, edit.to) : null;
  const listed = listing(event, edit);
  if (listed) return listed === "done" ? event : null;
  const revised = edit.patch && patched(event, edit.patch);
  // What the store would take for damaged is never made.
  if (!isEvent(revised)) return null;
  const faults = faultsOf(revised, event);
  return (faults && faults > faultsOf(event, event)) || isLeftTooSmall(event, revised) ? null : revised;
}

/** What two edits can bring about together, though each was sound where it was made. */
function faultsOf(event: EventDocument, { regulations }: EventDocument): number {
  const view = competitors(event);
  const ofTeams = isOfTeams(event) && teamCode.faults?.(event, regulations.scoring);
  return straysOf(view) + doubleSeats(view.games, view.byes) + (ofTeams || 0);
}

/** Each of two removals can leave enough rows, and both together too few. */
const isLeftTooSmall = (before: EventDocument, after: EventDocument) =>
  after.regulations.system === "round-robin" &&
  (after.teams ?? after.players).length < Math.min(MIN_PLAYERS, (before.teams ?? before.players).length);

function hasPlaceFor(event: EventDocument, game: ResultEdit["game"]): boolean {
  const listed = findGame(event, game);
  if (listed) return meetingKey(listed) === meetingKey(game);
  const { id, round, first, second, cycle = 1 } = game;
  return (
    !id &&
    !round &&
    cycle <= cyclesOf(event) &&
    event.players.filter((player) => player.id === first || player.id === second).length === 2 &&
    !event.totals?.some((total) => meetingKey(total) === meetingKey({ first, second }))
  );
}

const invert = (edit: Edit): Edit =>
  edit.kind === "set-result"
    ? { ...edit, from: edit.to, to: edit.from }
    : { ...edit, patch: edit.patch && reversed(edit.patch) };

export const invertAll = (edits: Edit[]): Edit[] => edits.map(invert).reverse();

/** All of them or, on a conflict, none. */
export const applyAll = (event: EventDocument, edits: Edit[]): EventDocument | null =>
  edits.reduce<EventDocument | null>((latest, edit) => latest && apply(latest, edit), event);
